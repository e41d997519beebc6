//! Which of a game's messages have yet to be printed for one client. A view holds only the last few, old and new alike.

use std::collections::BTreeMap;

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
}

/// Whether a message is taken again when another viewer is told it in other words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Retell {
    Never,
    InOtherWords,
}

impl Inbox {
    pub fn new(most_kept: usize) -> Self {
        let (seen, taken, told, oldest_told, before_turn) = Default::default();
        Self { most_kept, seen, taken, told, oldest_told, before_turn }
    }

    /// Takes in a view's messages.
    pub fn gather(&mut self, messages: &[Message]) {
        let known = self.newest();
        self.seen.extend(messages.iter().filter(|message| Some(message.number) > known).cloned());
        if self.seen.len() > self.most_kept {
            let dropped = self.seen.drain(..self.seen.len() - self.most_kept / 2).len();
            self.taken = self.taken.saturating_sub(dropped);
        }
    }

    /// Another seat, or another language, may have other messages and must not get the last viewer's.
    pub fn change_viewer(&mut self, messages: &[Message]) {
        (self.seen, self.taken) = (Vec::new(), 0);
        self.gather(messages);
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
        inbox.gather(&messages(&[1]));
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[1]));
        inbox.begin_turn();
        inbox.gather(&messages(&[1, 3]));
        inbox.change_viewer(&messages(&[1, 2]));
        assert_eq!(inbox.latest(), messages(&[2]));
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[2]));
        inbox.change_viewer(&messages(&[1, 3]));
        assert_eq!(inbox.take_unread(Retell::Never), messages(&[3]));
    }
}
