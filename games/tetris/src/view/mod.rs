//! What each mode shows.

mod callout;
mod canvas;
mod solo;
mod tiles;
mod two_wells;
mod versus;
mod well;

use ficha_sdk::prelude::*;

use crate::rules::Match;

pub use two_wells::OWN_WELL_COLUMN;

const MAIN_BOARD: &str = "well";

pub fn view(game: &Match, seat: Option<Seat>, language: Language) -> View {
    match game {
        Match::Basic(game) => solo::basic(game, language),
        Match::Advanced(game) => solo::advanced(game, language),
        Match::Modern(game) => solo::modern(game, language),
        Match::Versus(game) => versus::view(game, seat, language),
    }
}
