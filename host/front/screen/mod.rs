//! The full screen: draws a session's model in character cells, and turns keys and clicks into its commands.

mod animation;
mod app;
mod context;
mod editor;
mod match_frame;
mod menu;
mod play;
mod progress;
mod replay;
mod session_screen;
mod surface;
#[cfg(test)]
mod tests;

pub(crate) use app::{Screen, run_lobby, run_on_this_terminal};
pub(crate) use context::{SMALLEST_WINDOW, ScreenContext};
pub(crate) use progress::draw_progress;
pub(crate) use session_screen::SessionScreen;
pub(crate) use surface::Surface;
