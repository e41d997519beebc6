//! The rules of every mode. They do not depend on the terminal, the clock or the language.

pub mod advanced;
pub mod basic;
pub mod clear;
pub mod field;
pub mod grid;
pub mod modern;
pub mod notice;
pub mod piece;

use advanced::Advanced;
use basic::Basic;
use field::Field;
use modern::Modern;

#[derive(Debug)]
pub enum Match {
    Basic(Basic),
    Advanced(Advanced),
    /// Marathon or sprint.
    Modern(Modern),
}

impl Match {
    pub fn field(&self) -> &Field {
        match self {
            Self::Basic(game) => &game.field,
            Self::Advanced(game) => &game.field,
            Self::Modern(game) => &game.field,
        }
    }
}
