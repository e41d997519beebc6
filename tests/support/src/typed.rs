//! Line mode through a pipe.

use crate::{Home, Ran};

/// The lines of `answers`, which has `|` between them.
pub fn lines(answers: &str) -> String {
    answers.replace('|', "\n") + "\n"
}

impl Home {
    /// Runs `ficha` with the words of `arguments`, and types the [`lines`] of `answers`.
    pub fn answer(&self, arguments: &str, answers: &str) -> Ran {
        self.run(&arguments.split_whitespace().collect::<Vec<_>>(), lines(answers))
    }
}

/// Fails unless `text` has each of `parts`, in that order.
#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("{part:?} is missing, or out of order, in:\n{text}")
        };
        rest = after;
    }
}
