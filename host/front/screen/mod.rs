//! The full screen: a stack of layers, of which the top one has the keys and is drawn.

mod app;
mod editor;
pub(crate) mod layer;
mod lobby;
mod match_frame;
mod play;
pub(crate) mod progress;
mod replay;
#[cfg(test)]
mod tests;

pub(crate) use app::{run_for_visit, run_on_this_terminal};
pub(crate) use lobby::LobbyScreen;
pub(crate) use play::MatchScreen;
pub(crate) use replay::ReplayScreen;
