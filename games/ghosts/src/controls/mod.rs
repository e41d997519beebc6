//! Turns keys, clicks and typed lines into moves.

mod pointing;
mod state;
mod typing;

use ficha_sdk::prelude::*;

use crate::rules::{Match, Side};
pub use state::{Controls, Notice, Question};

/// The id of the main board.
pub const BOARD: &str = "castle";

/// The id of the action that the host's Resign presses, after a confirmation of its own.
pub const RESIGN: &str = "resign";

impl Controls {
    pub fn input(&mut self, game: &mut Match, side: Side, input: Input<'_>) -> Verdict {
        if game.ending().is_some() {
            return Verdict::Rejected;
        }
        if let Input::Press(action) = input
            && let Some(direction) = Direction::from_id(action)
        {
            return self.move_cursor(side, direction);
        }
        let is_cancel = matches!(
            input,
            Input::Press("cancel") | Input::Click { button: Button::Secondary, .. }
        );
        let is_undo = matches!(input, Input::Line(line) if typing::is_undo(line));
        if (is_undo || is_cancel)
            && let Some(verdict) = self.take_back(game, side)
        {
            return verdict;
        }
        match input {
            Input::Press(RESIGN) => self.resign(game, side),
            Input::Press(_) | Input::Line(_) | Input::Click { .. } if side != game.turn() => {
                self.notices.refuse(Notice::OutOfTurn(game.turn()))
            }
            Input::Line(line) => self.read(game, line),
            Input::Press("select") => self.select(game),
            Input::Press("peek") => self.peek(game),
            _ if is_cancel => self.cancel(),
            Input::Click { board: BOARD, position, button: Button::Primary } => {
                self.click(game, position)
            }
            _ => Verdict::Rejected,
        }
    }
}
