//! A visitor's terminal, as the full screen needs it.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Size;

use crate::front::screen::Surface;
use crate::look::{Capabilities, Look};
use crate::render::{AnsiWriter, CellWriter};
use crate::server::event_queue::{Client, EventQueue};
use crate::server::input::Input;
use crate::server::link::{Arrival, Link};
use crate::sync::Waker;
use crate::terminal::{Console, Event, EventDecoder, Queries, screen_modes};

/// Dropping it gives the terminal back.
pub(super) struct TerminalScreen {
    events: EventQueue,
    keys: KeyDecoder,
    writer: AnsiWriter<Frames>,
}

struct KeyDecoder {
    decoder: EventDecoder,
    queries: Queries,
}

struct Frames(Arc<Link>);

impl TerminalScreen {
    pub fn open(input: Input, window: (u32, u32), terminal: Capabilities, look: Look) -> Self {
        let opening =
            screen_modes::enter(terminal.has_mouse) + &screen_modes::queries(terminal, look);
        input.link.send(opening.as_bytes());
        // One byte more shows that a paste is too long.
        let longest_paste = input.visit.online.settings.paste_bytes().saturating_add(1);
        let decoder = EventDecoder::new(Instant::now(), longest_paste);
        Self {
            writer: AnsiWriter::new(Frames(Arc::clone(&input.link))),
            keys: KeyDecoder { decoder, queries: Queries::new(true) },
            events: EventQueue::new(input, window),
        }
    }
}

impl Client for KeyDecoder {
    fn deadline(&self) -> Option<Instant> {
        self.decoder.deadline()
    }

    fn probe(&mut self, link: &Link) {
        self.queries.note_asked();
        link.send(screen_modes::QUERY_ATTRIBUTES.as_bytes());
    }

    fn events_in(&mut self, Arrival { bytes, .. }: Arrival, now: Instant) -> Vec<Event> {
        let events = match self.decoder.deadline() {
            _ if !bytes.is_empty() => self.decoder.feed(&bytes, now),
            Some(deadline) if deadline <= now => self.decoder.expire(now),
            _ => Vec::new(),
        };
        events.iter().for_each(|event| self.queries.note(event));
        events
    }
}

impl Surface for TerminalScreen {
    fn watch_link(&mut self, is_needed: bool) {
        self.events.watch.is_needed = is_needed;
    }
}

impl Console for TerminalScreen {
    fn size(&self) -> Size {
        self.events.size
    }

    fn cell_pixels(&self) -> Option<Size> {
        self.events.input.link.cell_pixels()
    }

    fn answers_queries(&self) -> bool {
        self.keys.queries.has_answered()
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        &mut self.writer
    }

    fn is_ready(&self) -> bool {
        self.events.input.link.is_ready()
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.events.next(deadline, &mut self.keys)
    }

    fn waker(&self) -> Waker {
        self.events.input.link.waker()
    }
}

impl Drop for TerminalScreen {
    fn drop(&mut self) {
        let link = Arc::clone(&self.events.input.link);
        link.send(screen_modes::leave().as_bytes());
        let ask = || {
            link.send(screen_modes::QUERY_ATTRIBUTES.as_bytes());
            true
        };
        let Some(deadline) = self.keys.queries.ask_again(ask) else { return };
        while self.keys.queries.is_due(deadline) {
            let arrival = link.receive(Some(deadline), true);
            if arrival.is_hung_up {
                return;
            }
            self.keys.events_in(arrival, Instant::now());
        }
    }
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
