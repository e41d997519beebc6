//! The line being typed at a prompt.

use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::contract::{Key, LONGEST_LINE};
use crate::render::Field;
use crate::terminal::{Event, Stroke};
use crate::text::clean_line;

#[derive(Default)]
pub(super) struct Editor(Input);

impl Editor {
    pub fn with_text(text: &str) -> Self {
        Self(Input::new(text.into()))
    }

    /// The text, or for a secret a dot for each character.
    pub fn field(&self, is_secret: bool) -> Field {
        let text = self.0.value();
        let cursor = text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at);
        let shown = |part: &str| {
            if is_secret { "•".repeat(part.graphemes(true).count()) } else { part.into() }
        };
        Field { before: shown(&text[..cursor]), after: shown(&text[cursor..]) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.value().is_empty()
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn take(&mut self) -> String {
        self.0.value_and_reset()
    }

    /// Types, pastes, deletes or moves the cursor, if that is what `event` asks.
    pub fn edit(&mut self, event: &Event) {
        match (event, event.stroke()) {
            (Event::Paste(text), _) => self.insert(text.trim_end_matches(['\r', '\n'])),
            (_, Some(Stroke::Character(character))) => self.insert(&character.to_string()),
            (_, stroke) => _ = stroke.and_then(request).map(|request| self.0.handle(request)),
        }
    }

    /// Whether `stroke` moves the cursor or deletes.
    pub fn takes(stroke: Stroke) -> bool {
        request(stroke).is_some()
    }

    fn insert(&mut self, text: &str) {
        for character in clean_line(text).chars() {
            if self.0.value().len() + character.len_utf8() <= LONGEST_LINE {
                self.0.handle(InputRequest::InsertChar(character));
            }
        }
    }
}

fn request(stroke: Stroke) -> Option<InputRequest> {
    Some(match stroke {
        Stroke::Key(Key::Left) => InputRequest::GoToPrevChar,
        Stroke::Key(Key::Right) => InputRequest::GoToNextChar,
        Stroke::Key(Key::Home) | Stroke::LineStart => InputRequest::GoToStart,
        Stroke::Key(Key::End) | Stroke::LineEnd => InputRequest::GoToEnd,
        Stroke::Key(Key::Backspace) => InputRequest::DeletePrevChar,
        Stroke::Key(Key::Delete) => InputRequest::DeleteNextChar,
        Stroke::DeleteWord => InputRequest::DeletePrevWord,
        Stroke::ClearLine => InputRequest::DeleteLine,
        _ => return None,
    })
}
