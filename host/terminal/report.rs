//! What a terminal said, before anything is inferred from it.

use terminput::{KeyCode, KeyEvent, MouseEvent};

use super::Reply;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Report {
    Key(KeyReport),
    Mouse(MouseEvent),
    Paste(String),
    FocusLost,
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct KeyReport {
    /// Its code is the character that it types, if it types one.
    pub event: KeyEvent,
    /// The key without Shift, by which its release is matched to its press.
    pub id: KeyCode,
    pub form: KeyForm,
    pub latin: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has all three")]
pub(super) enum KeyForm {
    /// Plain text or a control character.
    Text,
    /// An escape sequence, in which the kitty protocol marks repeats.
    Sequence,
    /// A record of the Windows console.
    Console,
}

impl Report {
    pub fn of(event: terminput::Event, form: KeyForm) -> Option<Self> {
        match event {
            terminput::Event::Key(event) => {
                Some(Self::Key(KeyReport { event, id: lower_case(event.code), form, latin: None }))
            }
            terminput::Event::Mouse(event) => Some(Self::Mouse(event)),
            terminput::Event::Paste(text) => Some(Self::Paste(text)),
            terminput::Event::FocusLost => Some(Self::FocusLost),
            terminput::Event::FocusGained | terminput::Event::Resize { .. } => None,
        }
    }
}

pub(super) fn lower_case(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
        other => other,
    }
}
