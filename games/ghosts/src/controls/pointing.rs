//! Playing by cursor and mouse.

use ficha_sdk::{Direction, Position, Verdict};

use super::state::{Controls, Notice};
use crate::rules::{Cell, Match, Placement, Refusal, Side};

impl Controls {
    /// Each side has its own cursor, which it may move while it waits.
    pub(super) fn move_cursor(&mut self, side: Side, direction: Direction) -> Verdict {
        let Some(next) = self.cursor(side).step(direction) else { return Verdict::Rejected };
        self.cursors[side.index()] = next;
        Verdict::Accepted
    }

    pub(super) fn select(&mut self, game: &mut Match) -> Verdict {
        let cell = self.cursor(game.turn());
        if self.selected == Some(cell) && !self.resigning {
            self.cancel()
        } else {
            self.point(game, cell)
        }
    }

    /// A click on the selected ghost leaves it selected, as that is how a drag begins.
    pub(super) fn click(&mut self, game: &mut Match, position: Position) -> Verdict {
        match Cell::at(position) {
            Some(cell) => self.point(game, cell),
            None => self.notices.refuse(Notice::Refused(Refusal::OffTheBoard)),
        }
    }

    pub(super) fn cancel(&mut self) -> Verdict {
        if !self.has_partial_answer() {
            return Verdict::Rejected;
        }
        self.clear_answer();
        Verdict::Accepted
    }

    pub(super) fn peek(&mut self, game: &Match) -> Verdict {
        if game.options().placement == Placement::Random {
            return self.notices.refuse(Notice::NothingToPeekAt);
        }
        if game.unplaced().is_some() {
            return Verdict::Rejected;
        }
        self.peeking = !self.peeking;
        Verdict::Accepted
    }

    /// Unlike typing, pointing can go straight to another ghost or destination, so it needs no menu.
    fn point(&mut self, game: &mut Match, cell: Cell) -> Verdict {
        if self.resigning {
            return self.notices.refuse(Notice::NeitherYesNorNo);
        }
        self.typed.clear();
        let changes_ghost = self.selected.is_some() && game.check_ghost(cell).is_ok();
        let chosen = if changes_ghost { self.pick_up(game, cell) } else { self.choose(game, cell) };
        chosen.unwrap_or_else(|refusal| self.notices.refuse(Notice::Refused(refusal)))
    }
}
