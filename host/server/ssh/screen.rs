//! A visitor's terminal, as the full screen needs it.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Size;

use crate::front::screen::Surface;
use crate::look::{Capabilities, Look};
use crate::online::Visit;
use crate::render::{AnsiWriter, CellWriter};
use crate::server::event_queue::{Client, EventQueue, Kind};
use crate::server::input::Input;
use crate::server::link::{Arrival, Link};
use crate::sync::Waker;
use crate::terminal::{Console, Event, EventDecoder, Queries, Stroke, screen_modes};
use crate::text::phrase;

/// Dropping it gives the terminal back.
pub(super) struct TerminalScreen {
    events: EventQueue<RemoteTerminal>,
    writer: AnsiWriter<Frames>,
}

struct RemoteTerminal {
    visit: Visit,
    size: Size,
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
        let (visit, queries) = (input.visit.clone(), Queries::new(true));
        let remote = RemoteTerminal { size: allowed_size(window, &visit), visit, decoder, queries };
        Self {
            writer: AnsiWriter::new(Frames(Arc::clone(&input.link))),
            events: EventQueue::new(input, remote),
        }
    }
}

impl Client for RemoteTerminal {
    type Event = Event;

    const QUIT: Event = Event::Quit;
    const WAKE: Event = Event::Wake;
    const FOCUS_LOST: Event = Event::FocusLost;

    fn stalled(is_stalled: bool) -> Event {
        Event::Stalled(is_stalled)
    }

    fn deadline(&self) -> Option<Instant> {
        self.decoder.deadline()
    }

    fn probe(&mut self, link: &Link) {
        self.queries.note_asked();
        link.send(screen_modes::QUERY_ATTRIBUTES.as_bytes());
    }

    fn events_in(
        &mut self,
        Arrival { bytes, window, .. }: Arrival,
        now: Instant,
    ) -> Vec<(Event, Kind)> {
        let mut events = match self.decoder.deadline() {
            _ if !bytes.is_empty() => self.decoder.feed(&bytes, now),
            Some(deadline) if deadline <= now => self.decoder.expire(now),
            _ => Vec::new(),
        };
        events.iter().for_each(|event| self.queries.note(event));
        if let Some(window) = window {
            self.size = allowed_size(window, &self.visit);
            events.push(Event::Resize);
        }
        events.into_iter().map(with_kind).collect()
    }
}

fn with_kind(event: Event) -> (Event, Kind) {
    let kind = match &event {
        _ if event.is_device_attributes() => Kind::Answer,
        _ if event.press() == Some(Stroke::Quit) => Kind::Quit,
        Event::Reply(_) => Kind::Reply,
        Event::Resize => Kind::Resize,
        Event::Paste(text) => Kind::Input(text.len()),
        _ => Kind::Input(0),
    };
    (event, kind)
}

/// The visitor is told if the server draws less than their window holds.
fn allowed_size((columns, rows): (u32, u32), visit: &Visit) -> Size {
    let (most_columns, most_rows) = (visit.online.settings.columns, visit.online.settings.rows);
    if u64::from(columns) > most_columns || u64::from(rows) > most_rows {
        visit.tell(phrase!("limit-window", columns = most_columns, rows = most_rows));
    }
    let fit = |length: u32, most: u64| u16::try_from(most.min(length.into())).unwrap_or(u16::MAX);
    // A client whose own input is no terminal knows no size.
    let (columns, rows) = if columns == 0 || rows == 0 { (80, 24) } else { (columns, rows) };
    Size::new(fit(columns, most_columns), fit(rows, most_rows))
}

impl Surface for TerminalScreen {
    fn watch_link(&mut self, is_needed: bool) {
        self.events.watch.is_needed = is_needed;
    }
}

impl Console for TerminalScreen {
    fn size(&self) -> Size {
        self.events.client.size
    }

    fn cell_pixels(&self) -> Option<Size> {
        self.events.input.link.cell_pixels()
    }

    fn answers_queries(&self) -> bool {
        self.events.client.queries.has_answered()
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        &mut self.writer
    }

    fn is_ready(&self) -> bool {
        self.events.input.link.is_ready()
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.events.next(deadline)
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
        let Some(deadline) = self.events.client.queries.ask_again(ask) else { return };
        while self.events.client.queries.is_due(deadline) {
            let arrival = link.receive(Some(deadline), true);
            if arrival.is_hung_up {
                return;
            }
            self.events.client.events_in(arrival, Instant::now());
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
