//! The legal moves that bots choose among.

use super::*;
use crate::rules::Side;

/// Enough for random moves to end a match that has no limit of its own.
const MOST_MOVES: usize = 5_000;

fn labels(table: &Table, seat: Seat) -> Vec<String> {
    table.game.legal_moves(seat).into_iter().map(|legal| legal.label).collect()
}

/// Makes a random listed move. Returns whether there was one.
fn make_any(table: &mut Table, rng: &mut Rng) -> bool {
    let turn = table.game.game.turn();
    assert_eq!(table.game.legal_moves(turn.other().seat()), []);
    let moves = table.game.legal_moves(turn.seat());
    let Some(legal) = moves.choose(rng) else { return false };
    for input in legal.plan.inputs() {
        assert_ne!(table.game.input(turn.seat(), input), Verdict::Rejected, "{}", legal.label);
    }
    true
}

#[test]
fn random_moves_are_accepted_to_the_end_in_every_mode() {
    let mut rng = Rng::seed_from_u64(1);
    for mode in ["duel", "computer"] {
        for difficulty in DIFFICULTIES {
            for placement in PLACEMENTS {
                let mut table = start(mode, rng.random(), difficulty, placement);
                let ran_out = (0..MOST_MOVES).any(|_| !make_any(&mut table, &mut rng));
                assert!(ran_out && table.game.game.ending().is_some(), "{mode} {difficulty}");
            }
        }
    }
}

#[test]
fn the_opening_lists_every_step_or_every_free_home_cell() {
    let steps = [
        "1 2 to 1 1",
        "1 5 to 1 6",
        "2 2 to 2 1",
        "2 2 to 3 2",
        "2 3 to 3 3",
        "2 4 to 3 4",
        "2 5 to 2 6",
        "2 5 to 3 5",
    ];
    let places = ["1 2", "1 3", "1 4", "1 5", "2 1", "2 2", "2 3", "2 4", "2 5", "2 6"];
    for (placement, expected) in [("random", &steps[..]), ("manual", &places[..])] {
        let mut listed = labels(&start("duel", 1, "normal", placement), 0);
        listed.sort();
        assert_eq!(listed, expected);
    }
}

#[test]
fn a_move_that_was_half_made_is_begun_afresh() {
    for begun in ["2", "2 2", "2 2 3"] {
        let mut table = start("duel", 1, "normal", "random");
        table.line(begun);
        assert!(make_any(&mut table, &mut Rng::seed_from_u64(1)));
        assert_eq!(table.stat("moves"), 1);
    }
}

#[test]
fn shuffling_the_kinds_changes_no_list() {
    let lists = |table: &Table| Side::BOTH.map(|side| table.game.legal_moves(side.seat()));
    let mut rng = Rng::seed_from_u64(1);
    for placement in PLACEMENTS {
        let mut table = start("duel", 1, "normal", placement);
        for _ in 0..100 {
            let before = lists(&table);
            for side in Side::BOTH {
                table.game.game.shuffle_kinds(side, &mut rng);
            }
            assert_eq!(lists(&table), before);
            make_any(&mut table, &mut rng);
        }
    }
}
