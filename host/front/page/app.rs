//! The loop: tell the page what has changed, sleep until an event or a deadline, handle, update.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::dropping::Dropping;
use super::input::PageInput;
use super::telling::Teller;
use crate::lobby::{Lobby, Next};
use crate::session::{Command, Model, Senses, Session};
use crate::sync::{Waker, soonest};

/// Under a flood of events, the page still hears this often.
const LONGEST_BATCH: Duration = Duration::from_millis(8);
/// While the session is busy, input beyond this is dropped.
const MOST_HELD_BACK: usize = 1024;

#[derive(Debug, PartialEq)]
pub(crate) enum Event {
    Input(PageInput),
    /// The connection has stalled, or with `false` has recovered.
    Stalled(bool),
    Wake,
    Quit,
}

/// The connection to one page.
pub(crate) trait Socket {
    /// Sleeps until an event or `deadline`. With `needs_link`, it checks that the player can still be heard.
    fn next_event(&mut self, deadline: Option<Instant>, needs_link: bool) -> Option<Event>;

    /// Whether all that was sent has gone. If not, an event comes once it has.
    fn is_ready(&self) -> bool;

    fn send(&mut self, lines: &[u8]);

    fn waker(&self) -> Waker;
}

struct App {
    session: Session,
    model: Option<Model>,
    teller: Teller,
    held_back: VecDeque<PageInput>,
    dropping: Dropping,
    now: Instant,
}

/// Runs a session until the visitor leaves. `lobby` has already decided to do `first`.
pub(crate) fn run(socket: &mut dyn Socket, lobby: Lobby, first: Next) {
    let now = Instant::now();
    let teller = Teller::new(lobby.hosting().invitation().site, now);
    let session = Session::new(lobby, first, socket.waker());
    let mut app = App {
        session,
        model: None,
        teller,
        held_back: VecDeque::new(),
        dropping: Dropping::default(),
        now,
    };
    app.update();
    while let Some(model) = &app.model {
        if !app.session.is_busy() && socket.is_ready() {
            socket.send(&app.teller.tell(&mut app.session, model, app.now));
        }
        if std::mem::take(&mut app.dropping.wants_more) {
            socket.send(b"{\"type\":\"more\"}\n");
        }
        let mut next =
            app.next_event(socket, soonest([app.session.wake_at(), app.dropping.deadline()]));
        // Time passes first, so that each input lands on the tick at which it came.
        app.update();
        let (began, mut is_first) = (app.now, true);
        while let Some(event) = next.take() {
            if event == Event::Quit {
                return;
            }
            // A later event may bring a wake-up that came after the last update, and would otherwise be lost.
            if app.handle(event) || !is_first {
                app.update();
            }
            is_first = false;
            if app.now - began < LONGEST_BATCH {
                next = app.next_event(socket, Some(began));
            }
        }
    }
}

impl App {
    fn update(&mut self) {
        self.now = Instant::now();
        let hears = self.session.player().config.volume.0 > 0;
        self.session.set_senses(Senses { sees_pictures: true, hears });
        self.dropping.update(self.now);
        self.session.update(self.now);
        self.model = self.session.model();
        self.teller.follow(&mut self.session, self.model.as_ref());
    }

    /// A wake-up, if input that was held back can now be handled.
    fn next_event(&self, socket: &mut dyn Socket, deadline: Option<Instant>) -> Option<Event> {
        if !self.held_back.is_empty() && !self.session.is_busy() {
            return Some(Event::Wake);
        }
        let needs_link = matches!(&self.model, Some(Model::Match(page)) if page.needs_link);
        socket.next_event(deadline, needs_link)
    }

    /// Returns true if the session has been sent anything.
    fn handle(&mut self, event: Event) -> bool {
        match event {
            Event::Stalled(is_stalled) => {
                self.held_back.clear();
                self.session.send(Command::SetStalled(is_stalled));
                return true;
            }
            Event::Input(input) if self.held_back.len() < MOST_HELD_BACK => {
                self.held_back.push_back(input);
            }
            _ => {}
        }
        let Some(input) = self.held_back.pop_front_if(|_| !self.session.is_busy()) else {
            return false;
        };
        if let PageInput::File(part) = &input {
            self.dropping.take(part, &mut self.session);
            return true;
        }
        let Some(model) = &self.model else { return false };
        for command in input.commands(model, self.teller.question(), self.session.is_nested()) {
            self.session.send(command);
        }
        true
    }
}
