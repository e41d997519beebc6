//! Tests of the whole game, played as the host plays it.

mod computer;
mod master;
mod moves;
mod page;
mod pointing;
mod privacy;
mod random_play;
mod reveal;
mod rules;
mod scene;
mod taking_back;
mod typing;

use ficha_sdk::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::Ghosts;
use crate::rules::Cell;

type Table = ficha_sdk::testing::Table<Ghosts>;

const DIFFICULTIES: [&str; 3] = ["normal", "expert", "genius"];
const PLACEMENTS: [&str; 2] = ["random", "manual"];

/// The first side to move, next to a good enemy above and a bad one to the right.
const SKIRMISH: [&str; 6] = [".gb...", "......", "..g...", ".BGb..", "......", ".G..B."];

/// Patito against Pollito, in Spanish, with the opening messages read.
fn start(mode: &str, seed: u64, difficulty: &str, placement: &str) -> Table {
    let settings = [("difficulty", difficulty), ("placement", placement)];
    let mut setup = Table::setup(mode, seed, &settings);
    setup.players[0].name = "Patito".into();
    setup.players[1].name = "Pollito".into();
    let mut table = Table::from_setup(&setup);
    table.language = Language::SPANISH;
    table.messages();
    table
}

/// A duel placed by hand that has come to this picture; see `Match::arrange`.
fn arranged(picture: [&str; 6]) -> Table {
    let mut table = start("duel", 0, "normal", "manual");
    table.game.game.arrange(picture);
    table
}

/// Types lines, none of which may be refused.
#[track_caller]
fn type_all<'a>(table: &mut Table, lines: impl IntoIterator<Item = &'a str>) {
    for line in lines {
        assert_ne!(table.line(line), Verdict::Rejected, "{line}: {:?}", table.messages());
    }
}

/// Types a line that must be refused, and gives the reason.
#[track_caller]
fn refusal(table: &mut Table, line: &str) -> String {
    table.messages();
    assert_eq!(table.line(line), Verdict::Rejected, "{line}");
    table.messages().concat()
}

fn cell(row: i64, column: i64) -> Cell {
    Cell::new(row, column).unwrap()
}

fn typed(cell: Cell) -> String {
    format!("{} {}", cell.row(), cell.column())
}

/// The tile at a row and column as players count them.
fn tile(table: &Table, row: i64, column: i64) -> Tile {
    table.view().board.tile(cell(row, column).position()).unwrap().clone()
}

fn click(table: &mut Table, row: i64, column: i64) -> Verdict {
    let Position { row, column } = cell(row, column).position();
    table.click(row, column)
}

fn prompt(table: &Table) -> String {
    table.view().prompt.unwrap().text
}

fn counts(table: &Table) -> [i64; 4] {
    ["good1", "bad1", "good2", "bad2"].map(|id| table.stat(id))
}

/// Places a ghost or moves one, with every legal choice equally likely.
fn play_at_random(table: &mut Table, rng: &mut Rng) {
    let game = &table.game.game;
    let choices: Vec<Vec<Cell>> = if game.unplaced().is_some() {
        Cell::all().filter(|&cell| game.check_placement(cell).is_ok()).map(|at| vec![at]).collect()
    } else {
        let own = Cell::all().filter(|&from| game.check_ghost(from).is_ok());
        let steps =
            own.flat_map(|from| Direction::ALL.map(|way| Some(vec![from, from.step(way)?])));
        steps.flatten().filter(|step| game.check_move(step[0], step[1]).is_ok()).collect()
    };
    let seat = game.turn().seat();
    for &cell in choices.choose(rng).unwrap() {
        assert_ne!(table.game.input(seat, Input::Line(&typed(cell))), Verdict::Rejected);
    }
}

/// Scenes and figures have no `PartialEq`, so they are compared in writing.
fn written(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
