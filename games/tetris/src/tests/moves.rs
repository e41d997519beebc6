//! The legal moves that bots choose among.

use std::collections::HashSet;

use ficha_sdk::bot::{Decision, Step};

use super::*;
use crate::rules::modern::queue::Bag;

/// Far more than random moves can place.
const MOST_PIECES: usize = 200;

/// Carries out a move, and returns its last step.
fn make(table: &mut Table, seat: Seat, legal: &LegalMove) -> Step {
    let Decision::Steps(mut steps) = legal.plan.clone().into() else { panic!("a plan is steps") };
    let mut inputs = legal.plan.inputs();
    for step in &steps {
        match step {
            // The other well goes on meanwhile, and may end the match.
            Step::Send(_) if !table.game.rules.can_act(seat) => {}
            Step::Send(_) => {
                let verdict = table.game.input(seat, inputs.next().unwrap());
                assert_ne!(verdict, Verdict::Rejected, "{} in {:#?}", legal.label, table.picture());
            }
            Step::Wait(ticks) => table.tick(*ticks),
        }
    }
    steps.pop().unwrap()
}

fn labelled(table: &Table, label: &str) -> LegalMove {
    table.game.legal_moves(0).into_iter().find(|legal| legal.label == label).unwrap()
}

/// Has the last seat make random moves, and checks each, until the match ends.
fn play_at_random(mut table: Table, seed: u64) {
    let seat = Seat::from(matches!(table.game.rules, Match::Versus(_)));
    let mut rng = Rng::seed_from_u64(seed);
    table.seat = Some(seat);
    for _ in 0..MOST_PIECES {
        let moves = table.game.legal_moves(seat);
        let Some(legal) = moves.choose(&mut rng) else { break };
        let labels: HashSet<_> = moves.iter().map(|legal| &legal.label).collect();
        assert_eq!(labels.len(), moves.len());
        let pieces = table.stat("pieces");
        assert!(matches!(make(&mut table, seat, legal), Step::Wait(1..)));
        assert!(table.outcome().is_some() || table.stat("pieces") == pieces + 1);
    }
    assert!(table.outcome().is_some());
    assert_eq!(table.game.legal_moves(seat), []);
}

#[test]
fn random_moves_are_accepted_to_the_end_in_every_mode() {
    for (seed, mode) in (0..14).zip(MODES.into_iter().cycle()) {
        play_at_random(Table::start(mode, seed), seed);
    }
}

#[test]
fn at_any_speed_each_move_locks_the_piece_in_its_cells() {
    for level in [1, 8, 11, 13, 15, 20] {
        let (mut table, mut rng) = (at_level("marathon", level), Rng::seed_from_u64(level.into()));
        while let Some(legal) = table.game.legal_moves(0).choose(&mut rng) {
            assert!(!legal.plan.cells.is_empty());
            let lines = table.field().lines;
            make(&mut table, 0, legal);
            let is_last = |cell: &Position| {
                let block = table.field().block(cell.row as i8, cell.column as i8);
                block.is_some_and(|block| block.is_last)
            };
            if table.field().lines == lines && table.field().ending.is_none() {
                assert!(legal.plan.cells.iter().all(is_last), "level {level}: {}", legal.label);
            }
        }
    }
}

#[test]
fn an_empty_well_lists_each_resting_place_once() {
    for (kind, places) in Kind::ALL.into_iter().zip([17, 34, 34, 9, 17, 34, 17]) {
        let mut by_commands = Table::start("advanced", 1);
        by_commands.advanced().piece = Piece::new(kind);
        let mut real_time = marathon(&[], kind);
        real_time.modern().may_hold = false;
        for table in [by_commands, real_time] {
            let moves = table.game.legal_moves(0);
            let cells: HashSet<_> = moves.iter().map(|legal| &legal.plan.cells).collect();
            assert_eq!((moves.len(), cells.len()), (places, places), "{kind:?}");
        }
    }
}

#[test]
fn a_hold_comes_with_a_place_for_the_other_piece() {
    let mut table = marathon(&[], Kind::T);
    table.modern().held = Some(Kind::O);
    assert_eq!(table.game.legal_moves(0).len(), 34 + 9);
    let legal = labelled(&table, "hold 0 18 0");
    make(&mut table, 0, &legal);
    assert_eq!(table.find("locked"), [(18, 0), (18, 1), (19, 0), (19, 1)]);
    assert_eq!(table.modern().held, Some(Kind::T));
}

#[test]
fn a_tuck_is_accepted_when_gravity_outruns_the_soft_drop() {
    let mut table = at_level("marathon", 14);
    table.modern().field.fill_bottom_rows(&["####......", "..........", ".........."]);
    table.spawn(Kind::O);
    let legal = labelled(&table, "0 18 0");
    make(&mut table, 0, &legal);
    assert!(table.field().block(19, 0).is_some());
}

#[test]
fn a_slot_that_a_spin_reaches_is_taken_with_one() {
    let mut table = marathon(&["####......", "###...####", "####.#####"], Kind::T);
    let legal = labelled(&table, "2 18 3");
    make(&mut table, 0, &legal);
    assert!(table.stat("score") >= 1200);
}

#[test]
fn with_two_wells_the_cells_are_in_the_seat_s_own() {
    let table = Table::start("versus", 1);
    for seat in [0, 1] {
        let cells = table.game.legal_moves(seat).into_iter().flat_map(|legal| legal.plan.cells);
        let columns: HashSet<_> = cells.map(|cell| cell.column).collect();
        assert_eq!(columns, (4..14).collect());
    }
    assert_eq!(table.game.legal_moves(2), []);
}

#[test]
fn nothing_is_listed_while_a_hard_drop_would_not_count() {
    let mut table = at_level("marathon", 20);
    while table.field().pieces == 0 {
        table.tick(1);
    }
    assert_eq!(table.game.legal_moves(0), []);
    let ticks = table.modern().ticks_until_drop();
    table.tick(ticks);
    assert_ne!(table.game.legal_moves(0), []);
}

#[test]
fn they_do_not_depend_on_the_pieces_that_are_not_on_show() {
    let (table, mut other) = (Table::start("marathon", 1), Table::start("marathon", 1));
    other.modern().queue.bag = Bag::new(Rng::seed_from_u64(2));
    assert_eq!(table.game.legal_moves(0), other.game.legal_moves(0));

    let (table, mut other) = (Table::start("advanced", 1), Table::start("advanced", 1));
    other.advanced().rng = Rng::seed_from_u64(2);
    assert_eq!(table.game.legal_moves(0), other.game.legal_moves(0));

    // The simulation shows no piece until it has a count.
    for seed in 0..6 {
        assert_eq!(labelled(&Table::start("basic", seed), "next").plan.cells, []);
    }
}
