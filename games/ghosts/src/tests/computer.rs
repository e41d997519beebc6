//! The computer player.

use super::*;
use crate::rules::{Ending, Kind, Side};

const EASY: u8 = 0;
pub const MEDIUM: u8 = 1;
pub const HARD: u8 = 2;
pub const MASTER: u8 = 3;

/// The cells that the player to move would choose.
pub fn choice(table: &Table, strength: u8, seed: u64) -> Vec<Cell> {
    let seat = table.game.game.turn().seat();
    let plan = table.game.suggest(seat, strength, &mut Rng::seed_from_u64(seed));
    plan.cells.into_iter().filter_map(Cell::at).collect()
}

/// How many of `games` a strength wins, in each seat by turns. With no `rival` it plays a random mover.
pub fn wins(strength: u8, rival: Option<u8>, games: u64) -> usize {
    let won = |&seed: &u64| {
        let side = Side::BOTH[usize::from(seed % 2 == 1)];
        let mut table = start("computer", seed, "normal", "manual");
        let mut rng = Rng::seed_from_u64(seed);
        while table.game.game.ending().is_none() {
            let turn = table.game.game.turn();
            let Some(player) = (if turn == side { Some(strength) } else { rival }) else {
                play_at_random(&mut table, &mut rng);
                continue;
            };
            for at in choice(&table, player, rng.random()) {
                let verdict = table.game.input(turn.seat(), Input::Line(&typed(at)));
                assert_ne!(verdict, Verdict::Rejected);
            }
        }
        matches!(table.game.game.ending(), Some(Ending::Won(winner, _)) if winner == side)
    };
    (0..games).filter(won).count()
}

#[test]
fn it_plays_both_seats_from_placement_to_the_end_with_any_settings() {
    for (difficulty, placement) in DIFFICULTIES.iter().flat_map(|d| PLACEMENTS.map(|p| (d, p))) {
        let mut table = start("computer", 3, difficulty, placement);
        for decision in 0..316 {
            let strength = match decision % 8 {
                2 | 5 if decision < 40 => MASTER,
                7 => HARD,
                _ => MEDIUM,
            };
            assert_eq!(table.outcome().is_none(), table.auto(strength, decision));
            assert!(
                !table.view().messages.iter().any(|message| {
                    message.tone == Tone::Bad && !message.text.contains("COMIDO")
                })
            );
        }
        assert!(table.outcome().is_some(), "{difficulty} {placement}");
    }
}

#[test]
fn it_has_nothing_to_do_out_of_turn() {
    let table = arranged(SKIRMISH);
    for seat in [1, 2] {
        assert_eq!(table.game.suggest(seat, HARD, &mut Rng::seed_from_u64(1)), Plan::new());
    }
}

#[test]
fn it_makes_the_move_it_points_at_whatever_the_player_had_begun() {
    for begun in [&[][..], &["3"], &["1 5"], &["1 5", "6 6"], &["1 5", "-1 -1"]] {
        let mut table = arranged(SKIRMISH);
        begun.iter().for_each(|line| _ = table.line(line));
        let pointed = choice(&table, MEDIUM, 1);
        table.auto(MEDIUM, 1);
        let played = table.game.game.last_move().unwrap();
        assert_eq!(pointed, [played.from, played.to], "{begun:?}");
    }
}

#[test]
fn it_may_place_either_kind_in_any_home_cell() {
    let placed = |seed: u64| {
        let mut table = start("computer", 1, "normal", "manual");
        (0..16).for_each(|ghost| _ = table.auto(HARD, 16 * seed + ghost));
        table
    };
    let tables: Vec<_> = (0..20).map(placed).collect();
    for at in Cell::all().filter(|at| [1, 2, 5, 6].contains(&at.row()) && !at.is_exit()) {
        for kind in [Kind::Good, Kind::Bad] {
            assert!(tables.iter().any(|table| table.game.game.kind_at(at) == Some(kind)));
        }
    }
}

#[test]
fn every_strength_takes_an_exit_with_the_ghost_that_it_knows_is_good() {
    let table = arranged(["..gb..", "B....G", "......", "......", "......", "......"]);
    for strength in [EASY, MEDIUM, HARD, MASTER, u8::MAX] {
        assert_eq!(choice(&table, strength, 1), [cell(5, 6), cell(6, 6)]);
    }
}

#[test]
fn it_captures_a_ghost_that_is_about_to_leave() {
    let table = arranged([".ggb..", "..bb..", "......", "......", "gB....", "...GB."]);
    for strength in [MEDIUM, HARD, MASTER] {
        assert_eq!(choice(&table, strength, 1), [cell(2, 2), cell(2, 1)]);
    }
}

#[test]
fn it_spares_a_last_bad_ghost_that_gave_itself_away_at_an_exit() {
    let mut table = arranged(["..gg..", "......", "......", "...G..", "b.....", "..B..."]);
    type_all(&mut table, ["1 3", "1 2", "2 1", "1 1", "3 4", "3 5", "1 1", "2 1"]);
    type_all(&mut table, ["1 2", "2 2", "6 3", "6 2"]);
    for (strength, seed) in [EASY, MEDIUM, HARD, MASTER].into_iter().zip(0..) {
        assert_ne!(choice(&table, strength, seed)[1], cell(2, 1));
    }
}

#[test]
fn even_the_weakest_beats_a_random_mover() {
    assert!(wins(EASY, None, 40) >= 36);
}

#[test]
fn medium_beats_easy() {
    assert!(wins(MEDIUM, Some(EASY), 40) >= 30);
}
