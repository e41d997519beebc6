//! What a key or a chord means.

use terminput::{KeyCode, KeyModifiers};

use super::layouts::latin_key;
use crate::contract::Key;

/// All but the first two are the host's own, and no game can claim them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// As typed, in its own case. The space bar is one too.
    Character(char),
    Key(Key),
    Escape,
    BackTab,
    Help,
    Hint,
    Rewind,
    Console,
    Restart,
    Mute,
    LineStart,
    LineEnd,
    DeleteWord,
    ClearLine,
    Redraw,
    Suspend,
    Quit,
}

impl Stroke {
    /// `None` for a key or a chord that means nothing here. It never counts as the bare key.
    pub(super) fn of(code: KeyCode, modifiers: KeyModifiers) -> Option<Self> {
        let has_shift = modifiers.contains(KeyModifiers::SHIFT);
        match (code, modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Backspace, KeyModifiers::CTRL | KeyModifiers::ALT) => Some(Self::DeleteWord),
            (KeyCode::Tab, KeyModifiers::NONE) if has_shift => Some(Self::BackTab),
            (KeyCode::F(_), KeyModifiers::NONE) if has_shift => None,
            (_, KeyModifiers::NONE) => Self::bare(code),
            // With Shift it is the terminal's own, such as copy.
            (KeyCode::Char(letter), KeyModifiers::CTRL) if !has_shift => Self::with_control(letter),
            _ => None,
        }
    }

    fn bare(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Char(character) if !character.is_control() => Self::Character(character),
            KeyCode::Esc => Self::Escape,
            KeyCode::F(1) => Self::Help,
            KeyCode::F(2) => Self::Hint,
            KeyCode::F(3) => Self::Rewind,
            KeyCode::F(4) => Self::Console,
            KeyCode::F(5) => Self::Restart,
            KeyCode::F(6) => Self::Mute,
            KeyCode::Up => Self::Key(Key::Up),
            KeyCode::Down => Self::Key(Key::Down),
            KeyCode::Left => Self::Key(Key::Left),
            KeyCode::Right => Self::Key(Key::Right),
            KeyCode::Enter => Self::Key(Key::Enter),
            KeyCode::Tab => Self::Key(Key::Tab),
            KeyCode::Backspace => Self::Key(Key::Backspace),
            KeyCode::Delete => Self::Key(Key::Delete),
            KeyCode::Home => Self::Key(Key::Home),
            KeyCode::End => Self::Key(Key::End),
            KeyCode::PageUp => Self::Key(Key::PageUp),
            KeyCode::PageDown => Self::Key(Key::PageDown),
            _ => return None,
        })
    }

    fn with_control(letter: char) -> Option<Self> {
        let letter = letter.to_lowercase().next()?;
        Some(match latin_key(letter).unwrap_or(letter) {
            'a' => Self::LineStart,
            'b' => Self::Rewind,
            'c' => Self::Quit,
            'e' => Self::LineEnd,
            'g' => Self::Hint,
            'l' => Self::Redraw,
            'n' => Self::Mute,
            'r' => Self::Restart,
            'u' => Self::ClearLine,
            'w' => Self::DeleteWord,
            'z' => Self::Suspend,
            // Without the kitty protocol, these are the very bytes of the keys.
            'h' => Self::Key(Key::Backspace),
            'i' => Self::Key(Key::Tab),
            'j' | 'm' => Self::Key(Key::Enter),
            '[' => Self::Escape,
            _ => return None,
        })
    }

    /// The key as a game may claim it.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Character(character) => Some(Key::typing(character)),
            Self::Key(key) => Some(key),
            _ => None,
        }
    }

    /// Whether holding it does it again in a text field or a list.
    pub(super) fn repeats(self) -> bool {
        match self {
            Self::Key(key) => key != Key::Enter,
            Self::Character(_) | Self::BackTab | Self::DeleteWord | Self::Rewind => true,
            _ => false,
        }
    }
}
