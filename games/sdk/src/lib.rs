//! Write a game for ficha: implement [`Game`], call [`export_game!`], and test it with `cargo test`.
//!
//! A game is a deterministic state machine. The host owns time, the seed, the terminal and storage, and
//! gives every game saves, replays and rewind in return.
//!
//! ```
//! use ficha_sdk::prelude::*;
//!
//! struct Lamp {
//!     lit: bool,
//! }
//!
//! impl Game for Lamp {
//!     fn describe(language: Language) -> Manifest {
//!         let switch = Action::new("switch", language.pick("Switch", "Encender")).key(Key::Space);
//!         Manifest::new("lamp", language.pick("Lamp", "Lámpara"))
//!             .mode(Mode::turn_based("plain", "Normal").action(switch))
//!     }
//!
//!     fn start(_setup: &Setup) -> Result<Self, StartError> {
//!         Ok(Self { lit: false })
//!     }
//!
//!     fn input(&mut self, _seat: Seat, input: Input<'_>) -> Verdict {
//!         match input {
//!             Input::Press("switch") => self.lit = !self.lit,
//!             _ => return Verdict::Rejected,
//!         }
//!         Verdict::Moved
//!     }
//!
//!     fn view(&self, _seat: Option<Seat>, _language: Language) -> View {
//!         let tile = |lit| match lit {
//!             true => Tile::new("on", "●", "O").colour(Hue::Yellow),
//!             false => Tile::new("off", "○", "."),
//!         };
//!         View::new(Board::draw("room", 1, 1, |_| self.lit, tile))
//!     }
//! }
//!
//! export_game!(Lamp);
//!
//! let mut table = ficha_sdk::testing::Table::<Lamp>::start("plain", 1);
//! table.press("switch");
//! assert_eq!(table.tiles(), [["on"]]);
//! ```

mod bindings;
mod board;
pub mod bot;
mod dice;
mod direction;
mod export;
mod extras;
mod game;
mod input;
mod language;
mod manifest;
pub mod media;
mod messages;
mod plan;
mod setup;
mod style;
pub mod testing;
pub mod typed;
mod view;

pub use rand;

pub use bindings::types::*;
pub use dice::Dice;
pub use direction::Direction;
pub use export::log;
pub use game::Game;
pub use input::Input;
pub use language::Language;
pub use messages::Messages;
pub use setup::Rng;

/// Everything that a game usually needs.
pub mod prelude {
    pub use rand::seq::{IndexedRandom as _, IteratorRandom as _, SliceRandom as _};
    pub use rand::{RngExt as _, SeedableRng as _};

    pub use crate::bindings::types::*;
    pub use crate::{Dice, Direction, Game, Input, Language, Messages, Rng, export_game, text};
}

/// What [`export_game!`] expands to. Not for use by hand.
#[doc(hidden)]
pub mod __private {
    pub use wit_bindgen;

    pub use crate::bindings::{generated, generated_for_bots};
    pub use crate::bot::exports::{BotSlot, ExportedBot};
    pub use crate::export::{Exported, Slot};
}
