//! The full screen: a stack of layers, of which the top one has the keys and is drawn.

mod app;
mod clock;
mod dev;
mod editor;
mod job;
mod layer;
mod live;
mod lobby;
mod playing;
mod viewer;
mod waiting;

use crate::author::Project;
use crate::catalog::Game;
use crate::error::Result;
use crate::host::Host;
use crate::lobby::{Lobby, Next};
use crate::look::{Capabilities, Look};
use crate::play::Opening;
use crate::recording::Recording;
use crate::terminal::with_local_terminal;

/// What the full screen opens on.
#[expect(clippy::large_enum_variant, reason = "there is one in a run")]
pub(crate) enum Start {
    /// The lobby, and what it has already decided to do.
    Lobby(Lobby, Next),
    Watch(Game, Recording),
    /// A game under development, rebuilt whenever it is saved.
    Dev(Project, Opening),
}

pub(crate) fn run_on_this_terminal(
    host: &mut Host,
    terminal: Capabilities,
    start: Start,
) -> Result<()> {
    let look = Look::new(terminal, host.config.appearance);
    with_local_terminal(look, |console| app::run(host, terminal, start, console))
}
