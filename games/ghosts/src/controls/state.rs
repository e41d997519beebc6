//! The state of the dialogue: the question being asked, the cursors and the notices.

use ficha_sdk::prelude::*;
use ficha_sdk::typed::{Mistake, Numbers};

use crate::rules::{Cell, Ending, Kind, Match, Move, Placement, Refusal, Side, Unplaced};

/// How many ticks a capture, or the move that ends the match, is shown for.
const FLASH_TICKS: u8 = 21;

/// What the player whose turn it is must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Placement(Unplaced),
    Ghost,
    Destination(Cell),
    /// After a bad destination: another one, or another ghost?
    Retry,
    Resignation,
}

/// Something to tell the players. Everyone reads all of it, so it never holds a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    PlacedAtRandom,
    PlacedAll(Side),
    Moved(Move),
    /// This side captured a ghost of this kind.
    Captured(Side, Kind),
    Refused(Refusal),
    Mistyped(Mistake),
    /// A mistake that is not quoted, as `2.3` would show where a ghost was meant to go.
    MistypedInSecret,
    NeitherOption,
    NeitherYesNorNo,
    NothingToPeekAt,
    OutOfTurn(Side),
}

#[derive(Debug)]
pub struct Controls {
    pub(super) cursors: [Cell; 2],
    pub(super) selected: Option<Cell>,
    pub(super) retrying: bool,
    pub(super) resigning: bool,
    pub(super) peeking: bool,
    pub(super) typed: Numbers,
    pub(super) flash: u8,
    pub(super) notices: Messages<Notice>,
}

impl Controls {
    pub fn new(game: &Match) -> Self {
        let mut notices = Messages::new();
        if game.options().placement == Placement::Random {
            notices.push(Notice::PlacedAtRandom);
        }
        Self {
            cursors: Side::BOTH.map(|side| first_cursor(game, side)),
            selected: None,
            retrying: false,
            resigning: false,
            peeking: false,
            typed: Numbers::new(),
            flash: 0,
            notices,
        }
    }

    pub const fn tick(&mut self) {
        self.flash = self.flash.saturating_sub(1);
    }

    pub fn question(&self, game: &Match) -> Question {
        match (game.unplaced(), self.selected) {
            _ if self.resigning => Question::Resignation,
            (Some(ghost), _) => Question::Placement(ghost),
            (None, None) => Question::Ghost,
            (None, Some(_)) if self.retrying => Question::Retry,
            (None, Some(from)) => Question::Destination(from),
        }
    }

    /// Whether the player has begun an answer, which `cancel` would forget.
    pub fn has_partial_answer(&self) -> bool {
        self.selected.is_some() || self.resigning || self.typed_row().is_some()
    }

    /// A row that was typed without its column.
    pub fn typed_row(&self) -> Option<i64> {
        self.typed.so_far().first().copied()
    }

    pub const fn cursor(&self, side: Side) -> Cell {
        self.cursors[side.index()]
    }

    pub const fn selected(&self) -> Option<Cell> {
        self.selected
    }

    pub const fn is_peeking(&self) -> bool {
        self.peeking
    }

    /// The ticks for which the last move will go on being shown.
    pub const fn flash(&self) -> u8 {
        self.flash
    }

    /// How the match ended, once its last move has been shown.
    pub fn shown_ending(&self, game: &Match) -> Option<Ending> {
        game.ending().filter(|_| self.flash == 0)
    }

    pub const fn notices(&self) -> &Messages<Notice> {
        &self.notices
    }

    /// Takes a cell as the answer to the question, however it was chosen.
    pub(super) fn choose(&mut self, game: &mut Match, cell: Cell) -> Result<Verdict, Refusal> {
        match self.selected {
            _ if game.unplaced().is_some() => self.place(game, cell),
            None => self.pick_up(game, cell),
            Some(from) => self.play(game, from, cell),
        }
    }

    fn place(&mut self, game: &mut Match, cell: Cell) -> Result<Verdict, Refusal> {
        let side = game.turn();
        game.place(cell)?;
        self.cursors[side.index()] = cell;
        if game.turn() != side {
            // Left where it is, the cursor would point at the last ghost placed: a bad one.
            self.cursors[side.index()] = first_cursor(game, side);
            self.notices.push(Notice::PlacedAll(side));
        }
        Ok(Verdict::Moved)
    }

    /// `None` if there is nothing to take back, or if an answer has been begun.
    pub(super) fn take_back(&mut self, game: &mut Match, side: Side) -> Option<Verdict> {
        if self.has_partial_answer() {
            return None;
        }
        self.cursors[side.index()] = game.take_back(side)?;
        self.peeking = false;
        Some(Verdict::Moved)
    }

    pub(super) fn pick_up(&mut self, game: &Match, cell: Cell) -> Result<Verdict, Refusal> {
        game.check_ghost(cell)?;
        self.cursors[game.turn().index()] = cell;
        (self.selected, self.retrying, self.flash) = (Some(cell), false, 0);
        Ok(Verdict::Accepted)
    }

    fn play(&mut self, game: &mut Match, from: Cell, to: Cell) -> Result<Verdict, Refusal> {
        let played = game.play(from, to)?;
        self.cursors[played.side.index()] = to;
        self.clear_answer();
        self.peeking = false;
        self.notices.push(Notice::Moved(played));
        if let Some(kind) = played.captured {
            self.notices.push(Notice::Captured(played.side, kind));
        }
        if played.captured.is_some() || game.ending().is_some() {
            self.flash = FLASH_TICKS;
        }
        Ok(Verdict::Moved)
    }

    pub(super) fn resign(&mut self, game: &mut Match, side: Side) -> Verdict {
        game.resign(side);
        self.clear_answer();
        self.flash = 0;
        Verdict::Moved
    }

    pub(super) fn clear_answer(&mut self) {
        (self.selected, self.retrying, self.resigning) = (None, false, false);
        self.typed.clear();
    }
}

/// Where a side's cursor starts: on one of its ghosts, chosen from what everyone can see.
fn first_cursor(game: &Match, side: Side) -> Cell {
    let is_own = |cell: &Cell| game.ghost_at(*cell, None).is_some_and(|ghost| ghost.side == side);
    let own = Cell::all().filter(is_own);
    own.min_by_key(|cell| cell.distance(side.front())).unwrap_or(side.front())
}
