//! The server's half of the browser's front end: a session's model goes out as JSON, and the page's input comes
//! back as commands. `docs/browser-protocol.md` has the messages.
//!
//! The other half is the page in `server/web/page`, which lays everything out, glides the figures and repeats held keys.

mod app;
mod dropping;
mod input;
mod media;
mod messages;
mod telling;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use app::{Event, Socket, run};
pub(crate) use input::PageInput;
pub(crate) use messages::write_line;
pub(crate) use views::whole_view;
