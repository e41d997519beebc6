//! The legal moves of every mode, played as a bot plays them.

use ficha_sdk::bot::{Decision, Step};
use ficha_sdk::prelude::*;

use crate::PacMan;

type Table = ficha_sdk::testing::Table<PacMan>;

const MODES: [&str; 3] = ["classic", "arcade", "deluxe"];
/// Far more than a random walk survives.
const MOST_DECISIONS: usize = 5_000;

fn carry_out(table: &mut Table, plan: &Plan) {
    let Decision::Steps(steps) = plan.clone().into() else { panic!("a plan is steps") };
    assert!(matches!(steps.last(), Some(Step::Wait(1..))), "it ends with no wait");
    let mut inputs = plan.inputs();
    for step in steps {
        match step {
            Step::Send(_) => assert_ne!(table.send(inputs.next().unwrap()), Verdict::Rejected),
            Step::Wait(ticks) => table.tick(ticks),
        }
    }
}

fn hero(board: &Board) -> Position {
    let Focus::Follow(cell) = board.focus else { panic!("the view does not follow him") };
    cell
}

/// The ways that the board shows to be open. A step off one side comes out at the other.
fn open_ways(board: &Board) -> Vec<(String, Vec<Position>)> {
    let from = hero(board);
    let across = Position::new(from.row, board.width - 1 - from.column);
    let open = |way: Direction| {
        let next = from.step(way, board.width, board.height).unwrap_or(across);
        let is_shut = ["wall", "door"].contains(&&*board.tile(next)?.id);
        (!is_shut).then(|| (way.id().into(), vec![next]))
    };
    Direction::ALL.into_iter().filter_map(open).collect()
}

#[test]
fn the_start_lists_every_open_way_whatever_the_seed() {
    for mode in MODES {
        let table = Table::start(mode, 1);
        let moves = table.game.legal_moves(0);
        assert_eq!(moves, Table::start(mode, 2).game.legal_moves(0));
        let listed: Vec<_> =
            moves.into_iter().map(|legal| (legal.label, legal.plan.cells)).collect();
        assert_eq!(listed, open_ways(&table.view().board));
        assert_eq!(table.game.legal_moves(1), []);
    }
}

#[test]
fn random_moves_take_one_step_each_until_the_match_ends() {
    for (seed, mode) in (0..9).zip(MODES.into_iter().cycle()) {
        let (mut table, mut rng) = (Table::start(mode, seed), Rng::seed_from_u64(seed));
        let has_ended = (0..MOST_DECISIONS).any(|_| {
            match table.game.legal_moves(0).choose(&mut rng) {
                Some(legal) => step(&mut table, legal),
                None => {
                    assert_eq!(table.press("up"), Verdict::Rejected, "he can be steered");
                    table.tick(1);
                }
            }
            table.outcome().is_some()
        });
        assert!(has_ended, "{mode}");
        assert_eq!(table.game.legal_moves(0), []);
    }
}

fn step(table: &mut Table, legal: &LegalMove) {
    table.messages();
    carry_out(table, &legal.plan);
    // Meeting a ghost may stop him short, and always gives a message.
    if table.messages().is_empty() {
        assert_eq!(legal.plan.cells, [hero(&table.view().board)]);
    }
}
