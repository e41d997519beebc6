//! A full screen's events and its size, within the server's limits.

use std::collections::VecDeque;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::input::Input;
use super::link::{Arrival, Link};
use super::link_watch::LinkWatch;
use super::rate::RateLimit;
use crate::sync::soonest;
use crate::terminal::{Event, Stroke};
use crate::text::phrase;

/// Events beyond the rate wait their turn, for up to this many seconds.
const BACKLOG_SECONDS: u64 = 3;

pub(super) struct EventQueue {
    pub input: Input,
    pub size: Size,
    pub watch: LinkWatch,
    waiting: VecDeque<Event>,
    rate: RateLimit,
}

/// What differs between a terminal and a page.
pub(super) trait Client {
    /// When it gives up waiting for the rest of a sequence.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn events_in(&mut self, arrival: Arrival, now: Instant) -> Vec<Event>;

    /// Asks for a sign of life, which comes as a terminal's device attributes.
    fn probe(&mut self, link: &Link);
}

impl EventQueue {
    pub fn new(input: Input, window: (u32, u32)) -> Self {
        let rate = RateLimit::new(input.visit.online.settings.events_per_second, Instant::now());
        let mut queue = Self {
            input,
            size: Size::ZERO,
            watch: LinkWatch::new(Instant::now()),
            waiting: VecDeque::new(),
            rate,
        };
        queue.resize(window);
        queue
    }

    /// As [`Console::next_event`](crate::terminal::Console::next_event).
    pub fn next(&mut self, deadline: Option<Instant>, client: &mut dyn Client) -> Option<Event> {
        loop {
            let now = Instant::now();
            let turn = (!self.waiting.is_empty()).then(|| self.rate.held_until(now).unwrap_or(now));
            let until = soonest([deadline, turn, client.deadline(), self.watch.wake_at()]);
            let Some(arrival) = self.input.receive(until, true) else { return Some(Event::Quit) };
            let (now, window, is_woken) = (Instant::now(), arrival.window, arrival.is_woken);
            for event in client.events_in(arrival, now) {
                self.hear(event);
            }
            let was_stalled = self.watch.is_stalled();
            if self.watch.advance(now) {
                client.probe(&self.input.link);
            }
            if !was_stalled && self.watch.is_stalled() {
                self.waiting = [Event::Stalled(true)].into();
            }
            if let Some(window) = window {
                self.resize(window);
                // It counts as input, since each costs a whole frame.
                self.waiting.retain(|event| *event != Event::Resize);
                self.waiting.push_front(Event::Resize);
            }
            let event = self.take_waiting(now).or(is_woken.then_some(Event::Wake));
            if event.is_some() || deadline.is_some_and(|at| at <= now) {
                return event;
            }
        }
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

    /// What was typed during a stall is dropped, as it was meant for a screen that has gone.
    fn hear(&mut self, event: Event) {
        let is_answer = event.is_device_attributes();
        let was_stalled = self.watch.is_stalled();
        let is_wanted = match event {
            // The first also says what the terminal can show.
            _ if is_answer => !self.watch.has_answered(),
            Event::Reply(_) => true,
            _ => !was_stalled || event.press() == Some(Stroke::Quit),
        };
        self.watch.hear(is_answer);
        if was_stalled && !self.watch.is_stalled() {
            self.waiting.push_back(Event::Stalled(false));
        } else if is_wanted {
            self.admit(event);
        }
    }

    fn admit(&mut self, event: Event) {
        let (visit, settings) = (&self.input.visit, &self.input.visit.online.settings);
        let backlog = self.waiting.len() as u64;
        if matches!(&event, Event::Paste(text) if text.len() > settings.paste_bytes()) {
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

    fn take_waiting(&mut self, now: Instant) -> Option<Event> {
        let event = self.waiting.pop_front_if(|_| self.rate.held_until(now).is_none())?;
        self.rate.count(1, now);
        Some(event)
    }
}
