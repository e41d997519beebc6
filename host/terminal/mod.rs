//! This process's terminal, on crossterm, and what any terminal sends turned into events.
//!
//! Input takes two steps. A [`Report`](report::Report) is what the terminal said: on Unix the `decoder` finds
//! them in its bytes, and on Windows crossterm reads them from the console. The `translator` then makes
//! an [`Event`] of each, in which a key is known to be a press, a repeat or a release.

mod auto_repeat;
mod console;
mod decoder;
mod device;
mod event;
mod event_decoder;
mod key_tracker;
mod layouts;
mod local;
mod queries;
mod receipts;
mod report;
pub(crate) mod screen_modes;
mod sequence;
mod stroke;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod translator;
#[cfg(windows)]
mod winapi_writer;

pub(crate) use auto_repeat::{LONGEST_REPEAT_DELAY, LONGEST_REPEAT_INTERVAL};
pub(crate) use console::{Console, cell_pixels};
pub(crate) use event::{Click, Event, KeyEvent, Phase, Reply};
pub(crate) use event_decoder::EventDecoder;
pub(crate) use layouts::latin_key;
pub(crate) use local::{LocalTerminal, with_local_terminal};
pub(crate) use queries::Queries;
pub(crate) use receipts::Receipts;
pub(crate) use stroke::Stroke;
