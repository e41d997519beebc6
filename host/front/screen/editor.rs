//! The line being typed at a prompt.

use unicode_segmentation::UnicodeSegmentation;

use super::draw::{ACCENT, Line};
use super::event::{Event, Stroke};
use crate::contract::{Emphasis, Hue, Key, LONGEST_LINE, Style};
use crate::text::{clean_line, width};

#[derive(Default)]
pub(super) struct Editor {
    text: String,
}

impl Editor {
    /// The text, or for a secret a dot for each character.
    pub fn shown(&self, is_secret: bool) -> String {
        if is_secret { "•".repeat(self.text.graphemes(true).count()) } else { self.text.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// Types, pastes or deletes. Returns whether the event was one of those.
    pub fn edit(&mut self, event: &Event) -> bool {
        match (event, event.stroke()) {
            (Event::Paste(text), _) => clean_line(text.trim_end_matches(['\r', '\n']))
                .chars()
                .for_each(|one| self.push(one)),
            (_, Some(Stroke::Character(character))) => self.push(character),
            (_, Some(Stroke::ClearLine)) => self.text.clear(),
            (_, Some(Stroke::Key(Key::Backspace))) => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(at, _)| at));
            }
            _ => return false,
        }
        true
    }

    fn push(&mut self, character: char) {
        let typed = clean_line(character);
        if self.text.len() + typed.len() <= LONGEST_LINE {
            self.text.push_str(&typed);
        }
    }
}

/// The end of `typed` that fits in `columns`, between a mark and a caret.
pub(super) fn field(typed: &str, columns: u16) -> Line {
    let mut room = usize::from(columns).saturating_sub(3);
    let fitting = typed.grapheme_indices(true).rev().take_while(|(_, symbol)| {
        room.checked_sub(width(symbol)).map(|left| room = left).is_some()
    });
    let start = fitting.last().map_or(typed.len(), |(at, _)| at);
    let caret =
        Style { emphasis: Emphasis { reverse: true, ..Emphasis::default() }, ..Hue::Muted.into() };
    Line::of("› ", ACCENT).and(&typed[start..], Hue::Ink).and(" ", caret)
}
