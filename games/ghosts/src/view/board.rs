//! What each cell of the castle shows to one viewer.

use ficha_sdk::prelude::*;

use super::tiles::{self, Appearance, Figure, Mark};
use crate::controls::{BOARD, Controls};
use crate::rules::{CELLS, Cell, Match, SIZE, Side};

/// For how many ticks a captured ghost bursts, after it has shown its face.
const BURST_TICKS: u8 = 6;

pub fn draw(game: &Match, controls: &Controls, viewer: Option<Side>) -> Board {
    let drawer = BoardDrawer { game, controls, viewer };
    let appearance = |position| {
        Cell::at(position).map_or_else(Appearance::default, |cell| drawer.appearance(cell))
    };
    Board::draw(BOARD, SIZE.into(), SIZE.into(), appearance, tiles::tile)
        .cell_width(tiles::CELL_WIDTH)
        .labels((1..=SIZE).rev(), 1..=SIZE)
        .focus(drawer.focus())
}

/// What decides each cell's tile, by the cell's index.
pub fn appearances(game: &Match, controls: &Controls, viewer: Option<Side>) -> [Appearance; CELLS] {
    let drawer = BoardDrawer { game, controls, viewer };
    let mut cells = [Appearance::default(); CELLS];
    Cell::all().for_each(|cell| cells[cell.index()] = drawer.appearance(cell));
    cells
}

struct BoardDrawer<'a> {
    game: &'a Match,
    controls: &'a Controls,
    viewer: Option<Side>,
}

impl BoardDrawer<'_> {
    fn focus(&self) -> Focus {
        let shared = self.game.unplaced().is_none().then_some(self.game.turn());
        match self.viewer.or(shared).filter(|_| self.game.ending().is_none()) {
            Some(side) => Focus::Cursor(self.controls.cursor(side).position()),
            None => Focus::Nowhere,
        }
    }

    fn appearance(&self, cell: Cell) -> Appearance {
        let ghost = match self.controls.shown_ending(self.game) {
            Some(_) => self.game.revealed_at(cell),
            None => self.game.ghost_at(cell, self.viewer),
        };
        let exit = Side::BOTH.into_iter().find(|side| side.goals().contains(&cell));
        let figure = match (ghost, exit) {
            (Some(ghost), _) => Figure::Ghost(ghost.side, ghost.kind),
            (None, Some(side)) => Figure::Exit(side),
            (None, None) => Figure::Floor,
        };
        let shaded = (cell.row() + cell.column()).is_multiple_of(2);
        Appearance { figure, shaded, mark: self.choice(cell).or_else(|| self.last_move(cell)) }
    }

    /// Marks what the player has chosen, and what they may choose next.
    fn choice(&self, cell: Cell) -> Option<Mark> {
        let game = self.game;
        if game.unplaced().is_some() {
            // The cells that are still free would tell others which have been taken.
            let placing = self.viewer == Some(game.turn()) && game.ending().is_none();
            return (placing && game.check_placement(cell).is_ok()).then_some(Mark::Target);
        }
        match self.controls.selected()? {
            from if from == cell => Some(Mark::Selected),
            from => game.check_move(from, cell).is_ok().then_some(Mark::Target),
        }
    }

    fn last_move(&self, cell: Cell) -> Option<Mark> {
        let last = self.game.last_move()?;
        if cell == last.from {
            let way = Direction::ALL.into_iter().find(|&way| cell.step(way) == Some(last.to))?;
            return Some(Mark::Trail { side: last.side, way, captured: last.captured.is_some() });
        }
        (cell == last.to).then(|| match (self.controls.flash(), last.captured) {
            (0, _) => Mark::Arrived,
            (_, None) => Mark::FinalMove,
            (..=BURST_TICKS, Some(_)) => Mark::Burst,
            (_, Some(kind)) => Mark::Revealed(last.side.other(), kind),
        })
    }
}
