//! A visitor's connection, as the page's front end needs it.

use std::time::Instant;

use crate::front::page::{Event, PageInput, Socket};
use crate::server::event_queue::{Client, EventQueue, Kind};
use crate::server::input::Input;
use crate::server::link::{Arrival, Link};
use crate::server::page_messages::ToPage;
use crate::sync::Waker;

pub(super) struct PageSocket(EventQueue<Page>);

struct Page;

impl PageSocket {
    pub fn open(input: Input) -> Self {
        Page.probe(&input.link);
        Self(EventQueue::new(input, Page))
    }
}

impl Client for Page {
    type Event = Event;

    const QUIT: Event = Event::Quit;
    const WAKE: Event = Event::Wake;
    const FOCUS_LOST: Event = Event::Input(PageInput::Blur);

    fn stalled(is_stalled: bool) -> Event {
        Event::Stalled(is_stalled)
    }

    fn events_in(&mut self, arrival: Arrival, _: Instant) -> Vec<(Event, Kind)> {
        let event = |input: Option<PageInput>| match input {
            // A file has limits of its own.
            Some(part @ PageInput::File(_)) => (Event::Input(part), Kind::Input(0)),
            Some(input) => {
                let kind = Kind::Input(input.text_length());
                (Event::Input(input), kind)
            }
            None => (Event::Wake, Kind::Answer),
        };
        arrival.inputs.into_iter().map(event).collect()
    }

    fn probe(&mut self, link: &Link) {
        link.send(&ToPage::Probe.encode());
    }
}

impl Socket for PageSocket {
    fn next_event(&mut self, deadline: Option<Instant>, needs_link: bool) -> Option<Event> {
        self.0.watch.is_needed = needs_link;
        self.0.next(deadline)
    }

    fn is_ready(&self) -> bool {
        self.0.input.link.is_ready()
    }

    fn send(&mut self, lines: &[u8]) {
        self.0.input.link.send(lines);
    }

    fn waker(&self) -> Waker {
        self.0.input.link.waker()
    }
}
