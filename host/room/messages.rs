//! Which of a game's messages are new to one client. A view holds only the last few, old and new alike.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::contract::Message;

pub(crate) struct Inbox {
    most_kept: usize,
    /// What the present viewer has seen, oldest first, and how many of those have been taken.
    seen: Vec<Message>,
    taken: usize,
    /// By number, the words in which each message has been taken by any viewer.
    told: BTreeMap<u32, Vec<String>>,
    /// Older messages are never taken.
    oldest_told: u32,
    /// The newest number when the client last acted.
    before_turn: Option<u32>,
    /// The first message of the last turn that brought any, until that expires.
    first_new: Option<u32>,
    expires_at: Option<Instant>,
}

/// Whether a message is taken again when another viewer is told it in other words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Retell {
    Never,
    InOtherWords,
}

impl Inbox {
    pub fn new(most_kept: usize) -> Self {
        let (seen, taken, told, oldest_told, before_turn, first_new, expires_at) =
            Default::default();
        Self { most_kept, seen, taken, told, oldest_told, before_turn, first_new, expires_at }
    }

    /// Takes in a view's messages. Any that are new stop being so at `expires_at`.
    pub fn gather(&mut self, messages: &[Message], expires_at: Option<Instant>) {
        let known = self.newest();
        self.seen.extend(messages.iter().filter(|message| Some(message.number) > known).cloned());
        if self.newest() > known.max(self.before_turn) {
            let after_turn = self.before_turn.map(|number| number + 1);
            self.first_new =
                self.first_new.map_or(self.newest(), |first| after_turn.max(Some(first)));
            self.expires_at = expires_at;
        }
        if self.seen.len() > self.most_kept {
            let dropped = self.seen.drain(..self.seen.len() - self.most_kept / 2).len();
            self.taken = self.taken.saturating_sub(dropped);
        }
    }

    /// Another seat, or another language, may have other messages and must not get the last viewer's.
    pub fn change_viewer(&mut self, messages: &[Message]) {
        (self.seen, self.taken) = (Vec::new(), 0);
        self.gather(messages, self.expires_at);
    }

    /// Of the messages so far, only the last will be taken.
    pub fn skip_history(&mut self) {
        self.oldest_told = self.newest().unwrap_or(0);
    }

    /// The client is about to act.
    pub fn begin_turn(&mut self) {
        self.before_turn = self.before_turn.max(self.newest());
    }

    /// Those that have come since the client last acted.
    pub fn latest(&self) -> &[Message] {
        &self.seen[self.seen.partition_point(|message| Some(message.number) <= self.before_turn)..]
    }

    /// Those that have not been taken yet.
    pub fn take_unread(&mut self, retell: Retell) -> Vec<Message> {
        let mut unread = self.seen[std::mem::replace(&mut self.taken, self.seen.len())..].to_vec();
        unread.retain(|message| {
            let told = self.told.entry(message.number).or_default();
            let is_new =
                told.is_empty() || retell == Retell::InOtherWords && !told.contains(&message.text);
            told.extend(is_new.then(|| message.text.clone()));
            is_new && message.number >= self.oldest_told
        });
        while self.told.len() > self.most_kept {
            self.told.pop_first();
        }
        unread
    }

    /// The number from which a screen shows messages as new.
    pub(super) fn first_new(&self) -> u32 {
        self.first_new.unwrap_or(0)
    }

    pub(super) fn expires_at(&self) -> Option<Instant> {
        self.expires_at
    }

    pub(super) fn expire(&mut self, now: Instant) {
        if self.expires_at.take_if(|expires_at| *expires_at <= now).is_some() {
            self.first_new = self.newest().map(|newest| newest.saturating_add(1));
        }
    }

    fn newest(&self) -> Option<u32> {
        self.seen.last().map(|message| message.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Tone;

    fn messages(numbers: &[u32]) -> Vec<Message> {
        let message = |&number| Message { number, text: String::new(), tone: Tone::Plain };
        numbers.iter().map(message).collect()
    }

    #[test]
    fn a_seat_gets_its_own_messages_and_never_those_gathered_for_another() {
        let mut inbox = Inbox::new(100);
        inbox.gather(&messages(&[1]), None);
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[1]));
        inbox.begin_turn();
        inbox.gather(&messages(&[1, 3]), None);
        inbox.change_viewer(&messages(&[1, 2]));
        assert_eq!(inbox.latest(), messages(&[2]));
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[2]));
        inbox.change_viewer(&messages(&[1, 3]));
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[3]));
    }
}
