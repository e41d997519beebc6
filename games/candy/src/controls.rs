//! Turns typed lines, keys and clicks into moves.

use ficha_sdk::prelude::*;
use ficha_sdk::typed::Numbers;

use crate::animation::Animation;
use crate::notation;
use crate::notice::Notice;
use crate::rules::{Round, SIDE, Swap};

/// The board's id.
pub const BOARD: &str = "candies";
/// The action that picks up the candy under the cursor, or puts it down.
pub const PICK: &str = "pick";
/// The action that cancels a half-entered move.
pub const CANCEL: &str = "cancel";

/// A game, with the move that its player is in the middle of.
#[derive(Debug)]
pub struct Controls {
    pub round: Round,
    pub cursor: Position,
    /// Whether the candy under the cursor is picked up.
    pub holding: bool,
    pub typed: Numbers,
    pub notices: Messages<Notice>,
    pub animation: Animation,
}

impl Controls {
    pub fn new(round: Round) -> Self {
        Self {
            round,
            cursor: Position::new(SIDE / 2, SIDE / 2),
            holding: false,
            typed: Numbers::new(),
            notices: Messages::new(),
            animation: Animation::default(),
        }
    }

    pub fn input(&mut self, input: Input<'_>) -> Verdict {
        if self.round.is_over() {
            return Verdict::Rejected;
        }
        match input {
            Input::Line(line) => self.read(line),
            Input::Press(PICK) => self.pick(self.cursor),
            Input::Click { board: BOARD, position, button: Button::Primary }
                if position.is_within(SIDE, SIDE) =>
            {
                self.pick(position)
            }
            Input::Press(CANCEL) | Input::Click { button: Button::Secondary, .. } => self.cancel(),
            Input::Press(action) => {
                Direction::from_id(action).map_or(Verdict::Rejected, |way| self.step(way))
            }
            _ => Verdict::Rejected,
        }
    }

    fn read(&mut self, line: &str) -> Verdict {
        self.animation.skip();
        self.holding = false;
        match self.typed.read(line) {
            Ok(None) => Verdict::Accepted,
            Ok(Some(notation::STOP)) => {
                self.round.stop();
                Verdict::Moved
            }
            Ok(Some(numbers)) => match notation::read(numbers) {
                Ok(swap) => self.play(swap),
                Err(error) => self.notices.refuse(Notice::SwapError(error)),
            },
            Err(mistake) => self.notices.refuse(Notice::Mistake(mistake)),
        }
    }

    fn pick(&mut self, cell: Position) -> Verdict {
        // The player must see the candy that they hold, not one that is still falling past.
        self.animation.skip();
        self.typed.clear();
        if let Some(swap) = Swap::between(self.cursor, cell).filter(|_| self.holding) {
            return self.play(swap);
        }
        self.holding = !(self.holding && cell == self.cursor);
        self.cursor = cell;
        Verdict::Accepted
    }

    fn step(&mut self, way: Direction) -> Verdict {
        match Swap::towards(self.cursor, way) {
            None => Verdict::Rejected,
            Some(swap) if self.holding => self.play(swap),
            Some(swap) => {
                [_, self.cursor] = swap.cells();
                Verdict::Accepted
            }
        }
    }

    fn cancel(&mut self) -> Verdict {
        if !self.holding && self.typed.so_far().is_empty() {
            return Verdict::Rejected;
        }
        self.holding = false;
        self.typed.clear();
        Verdict::Accepted
    }

    fn play(&mut self, swap: Swap) -> Verdict {
        self.holding = false;
        let before = self.round.grid;
        let Some(report) = self.round.play(swap) else {
            self.animation = Animation::of_refusal(&before, swap);
            return self.notices.refuse(Notice::NoBlock);
        };
        [_, self.cursor] = swap.cells();
        let notices = Notice::of_move(&report, &self.round);
        self.animation = Animation::of_move(&before, swap, &report, notices.len());
        for notice in notices {
            self.notices.push(notice);
        }
        Verdict::Moved
    }
}
