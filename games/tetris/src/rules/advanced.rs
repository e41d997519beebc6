//! The game by commands: a piece appears in the top left corner and moves only when told to.

use ficha_sdk::Rng;
use ficha_sdk::rand::RngExt;

use super::event::Event;
use super::field::{Ending, Field};
use super::grid::Grid;
use super::notice::Refusal;
use super::piece::{Kind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Left,
    Right,
    Down,
    Rotate,
    Drop,
    Quit,
}

/// What a command does to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Moves(Piece),
    Places(Piece),
    Quits,
}

impl Command {
    pub fn effect(self, grid: &Grid, piece: Piece) -> Result<Effect, Refusal> {
        let move_to = |piece, refusal| grid.if_fits(piece).map(Effect::Moves).ok_or(refusal);
        match self {
            Self::Left => move_to(piece.shifted(0, -1), Refusal::BlockedLeft),
            Self::Right => move_to(piece.shifted(0, 1), Refusal::BlockedRight),
            Self::Down => {
                let lower = grid.if_fits(piece.shifted(1, 0)).unwrap_or(piece);
                Ok(if grid.supports(lower) { Effect::Places(lower) } else { Effect::Moves(lower) })
            }
            Self::Rotate => {
                let states = match piece.kind {
                    Kind::O => return Err(Refusal::SquareDoesNotTurn),
                    kind => kind.distinct_turns(),
                };
                let turns = (piece.turns + states - 1) % states;
                move_to(Piece { turns, ..piece }, Refusal::NoRoomToTurn)
            }
            Self::Drop => Ok(Effect::Places(grid.dropped(piece))),
            Self::Quit => Ok(Effect::Quits),
        }
    }
}

#[derive(Debug)]
pub struct Advanced {
    pub field: Field,
    pub piece: Piece,
    pub rng: Rng,
}

impl Advanced {
    pub fn new(mut rng: Rng) -> Self {
        Self { field: Field::default(), piece: random_piece(&mut rng), rng }
    }

    pub fn apply(&mut self, command: Command) -> Result<Effect, Refusal> {
        let effect = command.effect(self.field.grid(), self.piece)?;
        match effect {
            Effect::Moves(piece) => {
                self.piece = piece;
                self.field.events.push(match command {
                    Command::Rotate => Event::Turned,
                    Command::Down => Event::Lowered,
                    _ => Event::Shifted,
                });
            }
            Effect::Places(piece) => {
                self.field.events.push(match command {
                    Command::Drop => Event::Dropped { piece, rows: piece.row - self.piece.row },
                    _ => Event::Settled(piece),
                });
                self.field.place_and_score(piece);
                self.piece = random_piece(&mut self.rng);
                if !self.field.grid().fits(self.piece) {
                    self.field.top_out();
                }
            }
            Effect::Quits => self.field.ending = Some(Ending::Quit),
        }
        Ok(effect)
    }
}

fn random_piece(rng: &mut Rng) -> Piece {
    Piece::new(Kind::ALL[usize::from(rng.random_range(0..Kind::ALL.len() as u8))])
}
