//! The rules of every mode. They do not depend on the terminal, the clock or the language.

pub mod advanced;
pub mod basic;
pub mod clear;
pub mod event;
pub mod field;
pub mod garbage;
pub mod grid;
pub mod modern;
pub mod notice;
pub mod piece;
pub mod scoring;
pub mod versus;

use ficha_sdk::Seat;

use advanced::Advanced;
use basic::Basic;
use modern::Modern;
use versus::{SEATS, Versus};

#[derive(Debug)]
pub enum Match {
    Basic(Basic),
    Advanced(Advanced),
    /// Marathon, sprint or ultra.
    Modern(Modern),
    /// Against a person or the computer.
    Versus(Box<Versus>),
}

impl Match {
    pub fn can_act(&self, seat: Seat) -> bool {
        match self {
            Self::Basic(Basic { field, .. }) | Self::Advanced(Advanced { field, .. }) => {
                seat == 0 && field.ending.is_none()
            }
            Self::Modern(game) => seat == 0 && !game.is_over(),
            Self::Versus(game) => SEATS.contains(&seat) && !game.is_over(),
        }
    }
}
