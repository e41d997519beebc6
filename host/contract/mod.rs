//! The `ficha:game` contract as the host sees it, whatever version a game was built against.
//!
//! The names follow the WIT, which documents each of them. Values that came from a game have been
//! cleaned and checked: their text is safe to print, and their sizes and indexes agree.
#![allow(missing_docs)]

mod board;
pub(crate) mod bot;
mod extras;
mod input;
mod key;
mod manifest;
pub(crate) mod media;
mod setup;
mod style;
pub(crate) mod validate;
mod view;

pub use board::{Board, Focus, Place, Sprite, Tile};
pub use input::{Button, Input, Plan, Position, Seat, Step, Verdict};
pub use key::Key;
pub use manifest::{
    Action, Binding, Choice, Manifest, Mode, Ranking, Seats, Setting, SettingKind, Timing, Trigger,
};
pub use setup::{Player, SettingValue, Setup};
pub use style::{Colour, Emphasis, Hue, Style};
pub use view::{
    Finish, Message, Outcome, Pace, Panel, Prompt, PromptKind, Span, Standing, Stat, StatValue,
    Tone, View,
};

pub(crate) use extras::{FollowUp, LARGEST_SCALE, LONGEST_PROGRESS, Preferences};
pub(crate) use input::LONGEST_LINE;
pub(crate) use setup::StartError;
