//! A visitor's terminal, as the full screen needs it.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::input::Input;
use super::link::Link;
use super::rate::RateLimit;
use crate::look::{Capabilities, Charset, Look};
use crate::render::{AnsiWriter, CellWriter};
use crate::sync::{Waker, soonest};
use crate::terminal::{Console, Event, EventDecoder, Queries, Stroke, screen_modes};
use crate::text::phrase;

/// Events beyond the rate wait their turn, for up to this many seconds.
const BACKLOG_SECONDS: u64 = 3;

/// Dropping it gives the terminal back.
pub(super) struct RemoteScreen {
    input: Input,
    writer: AnsiWriter<Frames>,
    size: Size,
    decoder: EventDecoder,
    queries: Queries,
    waiting: VecDeque<Event>,
    rate: RateLimit,
}

struct Frames(Arc<Link>);

impl RemoteScreen {
    pub fn open(input: Input, window: (u32, u32), terminal: Capabilities, look: Look) -> Self {
        let opening = screen_modes::enter(terminal.has_mouse)
            + &screen_modes::queries(look.charset == Charset::Unicode);
        input.link.send(opening.as_bytes());
        let (settings, now) = (&input.visit.online.settings, Instant::now());
        let mut screen = Self {
            writer: AnsiWriter::new(Frames(Arc::clone(&input.link))),
            size: Size::ZERO,
            // One byte more shows that a paste is too long.
            decoder: EventDecoder::new(now, paste_bytes(settings.paste_kib).saturating_add(1)),
            queries: Queries::new(true),
            waiting: VecDeque::new(),
            rate: RateLimit::new(settings.events_per_second, now),
            input,
        };
        screen.resize(window);
        screen
    }

    fn resize(&mut self, (columns, rows): (u32, u32)) {
        let visit = &self.input.visit;
        let (most_columns, most_rows) = (visit.online.settings.columns, visit.online.settings.rows);
        if u64::from(columns) > most_columns || u64::from(rows) > most_rows {
            visit.tell(phrase!("limit-window", columns = most_columns, rows = most_rows));
        }
        let fit =
            |length: u32, most: u64| u16::try_from(most.min(length.into())).unwrap_or(u16::MAX);
        // A client whose own input is no terminal knows no size.
        let (columns, rows) = if columns == 0 || rows == 0 { (80, 24) } else { (columns, rows) };
        self.size = Size::new(fit(columns, most_columns), fit(rows, most_rows));
    }

    fn admit(&mut self, event: Event) {
        self.queries.note(&event);
        let (visit, settings) = (&self.input.visit, &self.input.visit.online.settings);
        let backlog = self.waiting.len() as u64;
        if matches!(&event, Event::Paste(text) if text.len() > paste_bytes(settings.paste_kib)) {
            visit.tell(phrase!("limit-paste", limit = settings.paste_kib));
        } else if event.press() == Some(Stroke::Quit) && backlog > settings.events_per_second {
            self.waiting = [event].into();
        } else if backlog < settings.events_per_second * (1 + BACKLOG_SECONDS) {
            self.waiting.push_back(event);
        } else {
            visit.tell(phrase!("limit-events", limit = settings.events_per_second));
            // The release of a key that is down may be among those dropped.
            if self.waiting.back() != Some(&Event::FocusLost) {
                self.waiting.push_back(Event::FocusLost);
            }
        }
    }

    fn decode(&mut self, bytes: &[u8], now: Instant) {
        let events = match self.decoder.deadline() {
            _ if !bytes.is_empty() => self.decoder.feed(bytes, now),
            Some(deadline) if deadline <= now => self.decoder.expire(now),
            _ => return,
        };
        events.into_iter().for_each(|event| self.admit(event));
    }

    fn take_waiting(&mut self, now: Instant) -> Option<Event> {
        let event = self.waiting.pop_front_if(|_| self.rate.held_until(now).is_none())?;
        self.rate.count(1, now);
        Some(event)
    }
}

impl Console for RemoteScreen {
    fn size(&self) -> Size {
        self.size
    }

    fn writer(&mut self) -> &mut dyn CellWriter {
        &mut self.writer
    }

    fn is_ready(&self) -> bool {
        self.input.link.is_ready()
    }

    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event> {
        loop {
            let now = Instant::now();
            let turn = (!self.waiting.is_empty()).then(|| self.rate.held_until(now).unwrap_or(now));
            let until = soonest([deadline, turn, self.decoder.deadline()]);
            let Some(arrival) = self.input.receive(until, true) else { return Some(Event::Quit) };
            let now = Instant::now();
            self.decode(&arrival.bytes, now);
            if let Some(window) = arrival.window {
                self.resize(window);
                // It counts as input, since each costs a whole frame.
                self.waiting.retain(|event| *event != Event::Resize);
                self.waiting.push_front(Event::Resize);
            }
            let event = self.take_waiting(now).or(arrival.is_woken.then_some(Event::Wake));
            if event.is_some() || deadline.is_some_and(|at| at <= now) {
                return event;
            }
        }
    }

    fn waker(&self) -> Waker {
        self.input.link.waker()
    }
}

impl Drop for RemoteScreen {
    fn drop(&mut self) {
        let link = Arc::clone(&self.input.link);
        link.send(screen_modes::leave().as_bytes());
        let ask = || {
            link.send(screen_modes::QUERY_ATTRIBUTES.as_bytes());
            true
        };
        let Some(deadline) = self.queries.ask_again(ask) else { return };
        while self.queries.is_due(deadline) {
            let arrival = link.receive(Some(deadline), true);
            if arrival.is_hung_up {
                return;
            }
            self.decoder
                .feed(&arrival.bytes, Instant::now())
                .iter()
                .for_each(|event| self.queries.note(event));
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

fn paste_bytes(kib: u64) -> usize {
    usize::try_from(kib * 1024).unwrap_or(usize::MAX)
}
