//! The loop itself, on a socket that chooses when its wake-ups come.

use std::sync::mpsc::{Receiver, Sender, channel};

use ficha_test_support::{assert_has, patience};

use super::*;
use crate::front::page::{Event, Socket, run};
use crate::online::tests::caller;

const ROOM: &str = "/room/r?game=probe&mode=cards";

/// A rival takes the free seat just after an update, so that the wake-up for it is the second event of a batch.
struct Racing<'a> {
    club: &'a Club,
    wakes: (Sender<()>, Receiver<()>),
    has_begun_batch: bool,
    rival: Option<Tab>,
    sent: String,
}

impl Socket for Racing<'_> {
    fn next_event(&mut self, deadline: Option<Instant>, _: bool) -> Option<Event> {
        let wait = deadline.map_or(patience(), |at| at.saturating_duration_since(Instant::now()));
        if self.sent.contains("secret of 1") {
            return Some(Event::Quit);
        }
        if !self.sent.contains("(free)") || self.rival.is_some() {
            let event = self.wakes.1.recv_timeout(wait).ok().map(|()| Event::Wake);
            return event.or(deadline.is_none().then_some(Event::Quit));
        }
        if std::mem::replace(&mut self.has_begun_batch, true) {
            self.rival.insert(Tab::open(self.club, "rival", ROOM)).fill("Take the seat");
            self.wakes.1.try_iter().for_each(drop);
        }
        Some(Event::Wake)
    }

    fn is_ready(&self) -> bool {
        true
    }

    fn send(&mut self, lines: &[u8]) {
        self.sent += str::from_utf8(lines).unwrap();
    }

    fn waker(&self) -> Waker {
        let sender = self.wakes.0.clone();
        Waker::new(move || sender.send(()).unwrap_or_default())
    }
}

#[test]
fn a_wake_up_in_the_middle_of_a_batch_is_not_lost() {
    let club = Club::with_guests(&["probe"]);
    let (has_begun_batch, rival, sent) = Default::default();
    let mut socket = Racing { club: &club, wakes: channel(), has_begun_batch, rival, sent };
    let visit = Visit::begin(&club.online, caller(Some("opener")), &socket.waker());
    let mut lobby = lobby_of(&visit);
    let first = lobby.open_address(Address::parse(ROOM).unwrap());
    run(&mut socket, lobby, first);
    assert_has(&socket.sent, "secret of 1");
}
