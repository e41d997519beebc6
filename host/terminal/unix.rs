//! A Unix terminal: its modes, the queries that it is sent, and reading its bytes.
//!
//! crossterm's own reader is not used here: it spins on a terminal that has gone, and cannot be given the
//! bytes of a network connection.

use std::io::{self, Read, Write};
use std::time::Instant;

use super::device::Output;
use super::{Event, EventDecoder, screen_modes};
use crate::look::{Capabilities, Look};
use crate::platform;
use crate::render::{AnsiWriter, CellWriter};
use crate::sync::time_until;

/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 16 * 1024;

pub(super) fn enter_full_screen(has_mouse: bool) -> io::Result<()> {
    platform::stdout().write_all(screen_modes::enter(has_mouse).as_bytes())
}

pub(super) fn leave_full_screen() -> io::Result<()> {
    platform::stdout().write_all(screen_modes::leave().as_bytes())
}

/// Asks for each [`Reply`](super::Reply), and waits for none. Returns whether it asked.
pub(super) fn query_abilities(terminal: Capabilities, look: Look) -> io::Result<bool> {
    platform::stdout().write_all(screen_modes::queries(terminal, look).as_bytes()).map(|()| true)
}

/// Returns whether it asked.
pub(super) fn query_attributes() -> io::Result<bool> {
    platform::stdout().write_all(screen_modes::QUERY_ATTRIBUTES.as_bytes()).map(|()| true)
}

pub(super) fn cell_writer(output: Output) -> Box<dyn CellWriter> {
    Box::new(AnsiWriter::new(output))
}

/// Returns once the terminal is gone.
pub(super) fn read_events(deliver: &mut dyn FnMut(Event)) -> io::Result<()> {
    let mut decoder = EventDecoder::new(Instant::now(), LONGEST_PASTE);
    let (mut input, mut bytes) = (platform::stdin(), [0; 4096]);
    loop {
        let timeout = time_until(decoder.deadline());
        let events = if timeout.is_none() || input.wait_for_input(timeout)? {
            match input.read(&mut bytes)? {
                0 => return Ok(()),
                length => decoder.feed(&bytes[..length], Instant::now()),
            }
        } else {
            decoder.expire(Instant::now())
        };
        events.into_iter().for_each(&mut *deliver);
    }
}
