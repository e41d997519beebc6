use std::collections::VecDeque;

use crate::{Message, Tone, Verdict};

/// How many messages a view carries. Scripts and line mode read them after every input.
const CAPACITY: usize = 16;

/// The latest things that happened, as values of your own type, numbered for the view.
///
/// ```
/// # use ficha_sdk::{Language, Messages, Tone, text};
/// let mut messages = Messages::new();
/// messages.push(30);
/// let language = Language::SPANISH;
/// let worded = messages.word(|points| (Tone::Good, text!(language, "{points} points", "{points} puntos")));
/// assert_eq!((worded[0].number, worded[0].text.as_str()), (1, "30 puntos"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Messages<T> {
    latest: VecDeque<(u32, T)>,
}

impl<T> Messages<T> {
    /// No messages yet.
    pub const fn new() -> Self {
        Self { latest: VecDeque::new() }
    }

    /// Adds a message, and forgets all but the last 16.
    pub fn push(&mut self, message: T) {
        let number = self.latest.back().map_or(1, |(last, _)| last.saturating_add(1));
        if self.latest.len() == CAPACITY {
            self.latest.pop_front();
        }
        self.latest.push_back((number, message));
    }

    /// Adds a message that says why an input is rejected, and gives that verdict.
    pub fn refuse(&mut self, reason: T) -> Verdict {
        self.push(reason);
        Verdict::Rejected
    }

    /// The latest message.
    pub fn last(&self) -> Option<&T> {
        self.latest.back().map(|(_, message)| message)
    }

    /// Puts the messages into words, for [`View::messages`](crate::View::messages).
    pub fn word(&self, mut word: impl FnMut(&T) -> (Tone, String)) -> Vec<Message> {
        let worded = self.latest.iter().map(|(number, message)| {
            let (tone, text) = word(message);
            Message { number: *number, text, tone }
        });
        worded.collect()
    }
}

impl<T> Default for Messages<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_rising_after_old_messages_are_forgotten() {
        let mut messages = Messages::new();
        (0..20).for_each(|event| messages.push(event));
        let worded = messages.word(|event| (Tone::Plain, event.to_string()));
        assert_eq!(worded.len(), CAPACITY);
        assert_eq!((worded[0].number, worded[0].text.as_str()), (5, "4"));
    }
}
