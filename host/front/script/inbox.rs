use std::collections::BTreeSet;

use crate::contract::Message;

/// The most messages kept for the next `view`, in a script that seldom asks for one.
const MOST_KEPT: usize = 10_000;

/// The messages that the script's viewer has seen. A view holds only the last few.
#[derive(Default)]
pub(super) struct Inbox {
    seen: Vec<Message>,
    /// The numbers of those that a `view` has printed.
    reported: BTreeSet<u32>,
    /// The newest number before the last command that changed the match.
    before_latest: Option<u32>,
}

impl Inbox {
    pub fn gather(&mut self, tail: &[Message]) {
        let newest = self.newest();
        self.seen.extend(tail.iter().filter(|message| Some(message.number) > newest).cloned());
        if self.seen.len() > MOST_KEPT {
            self.seen.drain(..MOST_KEPT / 2);
            self.reported = self.reported.split_off(&self.seen[0].number);
        }
    }

    /// Another seat, or another language, may have other messages and must not get these.
    pub fn change_viewer(&mut self, tail: &[Message]) {
        self.seen = tail.into();
    }

    pub fn begin_change(&mut self) {
        self.before_latest = self.before_latest.max(self.newest());
    }

    /// Those that the last command to change the match brought.
    pub fn latest(&self) -> &[Message] {
        &self.seen
            [self.seen.partition_point(|message| Some(message.number) <= self.before_latest)..]
    }

    /// Those that no `view` has printed yet.
    pub fn take_unread(&mut self) -> Vec<Message> {
        self.seen.iter().filter(|message| self.reported.insert(message.number)).cloned().collect()
    }

    fn newest(&self) -> Option<u32> {
        self.seen.last().map(|message| message.number)
    }
}
