//! The full screen: draws a session's model in character cells, and turns keys and clicks into its commands.

mod animation;
mod app;
mod context;
mod editor;
mod match_frame;
mod menu;
mod outline;
mod play;
mod progress;
mod replay;
mod session_screen;
#[cfg(test)]
mod tests;

pub(crate) use app::{Screen, run_lobby, run_on_this_terminal};
pub(crate) use context::{SMALLEST_WINDOW, ScreenContext};
pub(crate) use outline::{Device, LabelledKey, Outline, Surface};
pub(crate) use progress::draw_progress;
pub(crate) use session_screen::SessionScreen;
