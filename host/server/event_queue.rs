//! A terminal's or a page's events, within the server's limits.

use std::collections::VecDeque;
use std::time::Instant;

use super::input::Input;
use super::link::{Arrival, Link};
use super::link_watch::LinkWatch;
use super::rate::RateLimit;
use crate::sync::soonest;
use crate::text::phrase;

/// Events beyond the rate wait their turn, for up to this many seconds.
const BACKLOG_SECONDS: u64 = 3;

pub(super) struct EventQueue<C: Client> {
    pub input: Input,
    pub client: C,
    pub watch: LinkWatch,
    waiting: VecDeque<C::Event>,
    rate: RateLimit,
}

/// What differs between a terminal and a page.
pub(super) trait Client {
    type Event: PartialEq;

    const QUIT: Self::Event;
    const WAKE: Self::Event;
    /// It lets go of every key.
    const FOCUS_LOST: Self::Event;

    fn stalled(is_stalled: bool) -> Self::Event;

    /// When it gives up waiting for the rest of a sequence.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn events_in(&mut self, arrival: Arrival, now: Instant) -> Vec<(Self::Event, Kind)>;

    /// Asks for a sign of life.
    fn probe(&mut self, link: &Link);
}

/// What the queue needs to know of an event.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The answer to a probe. The first is passed on, as a terminal's also says what it can show.
    Answer,
    /// Any other reply of a terminal's.
    Reply,
    /// Only the newest counts. It waits its turn like input, since each costs a whole frame.
    Resize,
    Quit,
    /// With the bytes of its text, if it has any.
    Input(usize),
}

impl<C: Client> EventQueue<C> {
    pub fn new(input: Input, client: C) -> Self {
        let now = Instant::now();
        let rate = RateLimit::new(input.visit.online.settings.events_per_second, now);
        Self { input, client, watch: LinkWatch::new(now), waiting: VecDeque::new(), rate }
    }

    /// Sleeps until an event or `deadline`.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<C::Event> {
        loop {
            let now = Instant::now();
            let turn = (!self.waiting.is_empty()).then(|| self.rate.held_until(now).unwrap_or(now));
            let until = soonest([deadline, turn, self.client.deadline(), self.watch.wake_at()]);
            let Some(arrival) = self.input.receive(until, true) else { return Some(C::QUIT) };
            let (now, is_woken, mut resize) = (Instant::now(), arrival.is_woken, None);
            for (event, kind) in self.client.events_in(arrival, now) {
                match kind {
                    Kind::Resize => resize = Some(event),
                    _ => self.hear(event, kind),
                }
            }
            let was_stalled = self.watch.is_stalled();
            if self.watch.advance(now) {
                self.client.probe(&self.input.link);
            }
            if !was_stalled && self.watch.is_stalled() {
                self.waiting = [C::stalled(true)].into();
            }
            if let Some(resize) = resize {
                self.waiting.retain(|event| *event != resize);
                self.waiting.push_front(resize);
            }
            let event = self.take_waiting(now).or(is_woken.then_some(C::WAKE));
            if event.is_some() || deadline.is_some_and(|at| at <= now) {
                return event;
            }
        }
    }

    /// What was typed during a stall is dropped, as it was meant for a screen that has gone.
    fn hear(&mut self, event: C::Event, kind: Kind) {
        let was_stalled = self.watch.is_stalled();
        let is_wanted = match kind {
            Kind::Answer => !self.watch.has_answered(),
            Kind::Input(_) => !was_stalled,
            Kind::Reply | Kind::Resize | Kind::Quit => true,
        };
        self.watch.hear(kind == Kind::Answer);
        if was_stalled && !self.watch.is_stalled() {
            self.waiting.push_back(C::stalled(false));
        } else if is_wanted {
            self.admit(event, kind);
        }
    }

    fn admit(&mut self, event: C::Event, kind: Kind) {
        let (visit, settings) = (&self.input.visit, &self.input.visit.online.settings);
        let backlog = self.waiting.len() as u64;
        if matches!(kind, Kind::Input(length) if length > settings.paste_bytes()) {
            visit.tell(phrase!("limit-paste", limit = settings.paste_kib));
        } else if kind == Kind::Quit && backlog > settings.events_per_second {
            self.waiting = [event].into();
        } else if backlog < settings.events_per_second * (1 + BACKLOG_SECONDS) {
            self.waiting.push_back(event);
        } else {
            visit.tell(phrase!("limit-events", limit = settings.events_per_second));
            // The release of a key that is down may be among those dropped.
            if self.waiting.back() != Some(&C::FOCUS_LOST) {
                self.waiting.push_back(C::FOCUS_LOST);
            }
        }
    }

    fn take_waiting(&mut self, now: Instant) -> Option<C::Event> {
        let event = self.waiting.pop_front_if(|_| self.rate.held_until(now).is_none())?;
        self.rate.count(1, now);
        Some(event)
    }
}
