//! The game is tested as the host plays it: inputs in, views out.

mod advanced;
mod basic;
mod computer;
mod media;
mod modern;
mod moves;
mod page;
mod properties;
mod quiet_time;
mod rotation;
mod scoring;
mod ultra;
mod versus;

use ficha_sdk::prelude::*;

use crate::Tetris;
use crate::computer::modern::decide;
use crate::computer::modern::player::Player;
use crate::rules::Match;
use crate::rules::advanced::Advanced;
use crate::rules::basic::Basic;
use crate::rules::field::Field;
use crate::rules::modern::Modern;
use crate::rules::modern::falling::{Falling, spawn_position};
use crate::rules::piece::{Kind, Piece};
use crate::rules::versus::Versus;

type Table = ficha_sdk::testing::Table<Tetris>;

const MODES: [&str; 7] = ["basic", "advanced", "marathon", "sprint", "versus", "computer", "ultra"];

/// Helpers that set up a position and read the board.
trait TableExt {
    fn basic(&mut self) -> &mut Basic;
    fn advanced(&mut self) -> &mut Advanced;
    fn modern(&mut self) -> &mut Modern;
    fn versus(&mut self) -> &mut Versus;
    /// The field of a mode for one.
    fn field(&self) -> &Field;
    /// The row and column of each tile with this id, whatever its suffix.
    fn find(&self, id: &str) -> Vec<(usize, usize)>;
    /// The board, a character a cell: `#` locked, `@` last, `o` falling and `:` shadow.
    fn sketch(&self) -> Vec<String>;
    fn press_all(&mut self, actions: &str);
    fn panel(&self, id: &str) -> Vec<String>;

    fn top(&self, rows: usize) -> Vec<String> {
        self.sketch()[..rows].to_vec()
    }

    fn bottom(&self, rows: usize) -> Vec<String> {
        self.sketch()[20 - rows..].to_vec()
    }

    /// Replaces the falling piece of a real-time mode with a new one.
    fn spawn(&mut self, kind: Kind) {
        self.modern().falling = Falling::new(spawn_position(kind));
    }
}

impl TableExt for Table {
    fn basic(&mut self) -> &mut Basic {
        let Match::Basic(game) = &mut self.game.rules else { panic!("not the basic mode") };
        game
    }

    fn advanced(&mut self) -> &mut Advanced {
        let Match::Advanced(game) = &mut self.game.rules else { panic!("not the advanced mode") };
        game
    }

    fn modern(&mut self) -> &mut Modern {
        let Match::Modern(game) = &mut self.game.rules else { panic!("not a real-time mode") };
        game
    }

    fn versus(&mut self) -> &mut Versus {
        let Match::Versus(game) = &mut self.game.rules else { panic!("not a mode for two") };
        game
    }

    fn field(&self) -> &Field {
        match &self.game.rules {
            Match::Basic(game) => &game.field,
            Match::Advanced(game) => &game.field,
            Match::Modern(game) => &game.field,
            Match::Versus(_) => panic!("not a mode for one"),
        }
    }

    fn find(&self, id: &str) -> Vec<(usize, usize)> {
        let tiles = self.tiles().concat();
        let found = (0..).zip(&tiles).filter(|(_, tile)| base(tile) == id);
        found.map(|(index, _)| (index / 10, index % 10)).collect()
    }

    fn sketch(&self) -> Vec<String> {
        sketch(&self.view().board)
    }

    fn press_all(&mut self, actions: &str) {
        for action in actions.split(' ') {
            assert_ne!(self.press(action), Verdict::Rejected, "{action} in {:#?}", self.picture());
        }
    }

    fn panel(&self, id: &str) -> Vec<String> {
        let panel = self.view().panels.into_iter().find(|panel| panel.id == id).unwrap();
        panel.lines.iter().map(|line| line.iter().map(|span| &*span.text).collect()).collect()
    }
}

fn base(id: &str) -> &str {
    id.split_once('-').map_or(id, |(base, _)| base)
}

fn sketch(board: &Board) -> Vec<String> {
    let mark = |&cell: &u16| match base(&board.palette[usize::from(cell)].id) {
        "empty" => '.',
        "locked" => '#',
        "last" => '@',
        "falling" => 'o',
        "shadow" => ':',
        other => panic!("unknown tile {other}"),
    };
    board.cells.chunks(board.width.into()).map(|row| row.iter().map(mark).collect()).collect()
}

fn at_level(mode: &str, level: u8) -> Table {
    Table::from_setup(&Table::setup(mode, 1, &[("level", &level.to_string())]))
}

/// A marathon with these bottom rows and a new piece of this kind.
fn marathon(stack: &[&str], kind: Kind) -> Table {
    let mut table = Table::start("marathon", 1);
    table.modern().field.fill_bottom_rows(stack);
    table.spawn(kind);
    table
}

/// Has `player` place one piece, `late` ticks after it decides. Returns where it meant the piece to land.
fn play(game: &mut Modern, player: &Player, late: u32) -> Piece {
    let decision = decide(game, player, &mut Rng::seed_from_u64(0));
    (0..late).for_each(|_| game.tick());
    for press in decision.presses {
        game.apply(press.control);
        (0..press.wait).for_each(|_| game.tick());
    }
    decision.landing
}

/// The same player with a search small enough to run hundreds of times in a debug build.
fn hasty(player: Player) -> Player {
    Player { depth: player.depth.min(3), width: player.width.min(3), ..player }
}

/// Checks that `draw` gives each of `kinds` about equally often, and no other.
fn assert_uniform(kinds: &[Kind], draw: impl FnMut(u64) -> Kind) {
    let drawn: Vec<Kind> = (0..200 * kinds.len() as u64).map(draw).collect();
    for kind in Kind::ALL {
        let times = drawn.iter().filter(|&&drawn| drawn == kind).count();
        let expected = if kinds.contains(&kind) { 150..=250 } else { 0..=0 };
        assert!(expected.contains(&times), "{kind:?} came {times} times");
    }
}
