//! What each mode shows.

pub mod callout;
mod canvas;
mod solo;
pub mod tiles;
pub mod two_wells;
mod versus;
mod well;

use ficha_sdk::prelude::*;

use crate::rules::Match;

const MAIN_BOARD: &str = "well";
pub const HOLD_BOARD: &str = "hold";
pub const NEXT_BOARD: &str = "next";

pub fn view(game: &Match, seat: Option<Seat>, language: Language) -> View {
    match game {
        Match::Basic(game) => solo::basic(game, language),
        Match::Advanced(game) => solo::advanced(game, language),
        Match::Modern(game) => solo::modern(game, language),
        Match::Versus(game) => versus::view(game, seat, language),
    }
}
