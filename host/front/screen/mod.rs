//! The full screen: a stack of layers, of which the top one has the keys and is drawn.
//!
//! [`app::run`] is handed a console. Only `terminal` knows that it is this process's own.

mod app;
mod clock;
mod dev;
mod draw;
mod editor;
mod event;
mod job;
mod layer;
mod live;
mod lobby;
mod playing;
mod stage;
mod terminal;
mod viewer;
mod waiting;

pub(crate) use stage::smallest_size;
pub(crate) use terminal::run_on_this_terminal;

use crate::author::Project;
use crate::catalog::Game;
use crate::lobby::{Lobby, Next};
use crate::play::Opening;
use crate::recording::Recording;

/// What the full screen opens on.
#[expect(clippy::large_enum_variant, reason = "there is one in a run")]
pub(crate) enum Start {
    /// The lobby, and what it has already decided to do.
    Lobby(Lobby, Next),
    Watch(Game, Recording),
    /// A game under development, rebuilt whenever it is saved.
    Dev(Project, Opening),
}
