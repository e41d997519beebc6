//! What the full screen hears of the world.

use ratatui::layout::Position;

use crate::contract::{Button, Key};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Key(Stroke, Phase),
    ButtonDown(Position, Button),
    ButtonUp(Position),
    /// The wheel, by this many rows.
    Scroll(isize),
    Paste(String),
    Resize,
    /// The window is no longer in front, so releases will not be heard.
    FocusLost,
    /// Work on another thread has something to report.
    Wake,
    /// A signal asks the program to step aside, or has brought it back.
    Suspend,
    Continued,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Press,
    Repeat,
    Release,
}

/// The keys whose releases the terminal has been seen to report. Nothing is taken on trust, as a release
/// that never came would leave its key down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Releases {
    None,
    /// Arrows and the like.
    Special,
    Characters,
}

impl Releases {
    pub fn shown_by(event: &Event) -> Self {
        match event {
            Event::Key(Stroke::Character(_), Phase::Release) => Self::Characters,
            Event::Key(_, Phase::Release) => Self::Special,
            _ => Self::None,
        }
    }

    /// None ever comes for Enter, Tab or Backspace, and a character typed with Shift or a dead key is
    /// released under another name.
    pub fn include(self, key: Key) -> bool {
        match key {
            Key::Enter | Key::Tab | Key::Backspace => false,
            Key::Character(character) if !character.is_ascii_lowercase() => false,
            Key::Character(_) | Key::Space => self == Self::Characters,
            _ => self >= Self::Special,
        }
    }
}

/// A key. All but the first two are the host's own, a set that is frozen so that games can rely on the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    /// As typed, in its own case. The space bar is one too.
    Character(char),
    Key(Key),
    Escape,
    Help,
    Hint,
    Rewind,
    Console,
    Restart,
    ClearLine,
    Redraw,
    Suspend,
    Quit,
}

impl Stroke {
    /// The key as a game may claim it.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Character(character) => Some(Key::typing(character)),
            Self::Key(key) => Some(key),
            _ => None,
        }
    }
}

impl Event {
    /// The key that went down, or that repeats as in any text field. What must happen once does not repeat.
    pub fn stroke(&self) -> Option<Stroke> {
        match *self {
            Self::Key(
                Stroke::Escape
                | Stroke::Help
                | Stroke::Hint
                | Stroke::Restart
                | Stroke::Key(Key::Enter),
                Phase::Repeat,
            ) => None,
            Self::Key(stroke, Phase::Press | Phase::Repeat) => Some(stroke),
            _ => None,
        }
    }

    /// [`stroke`](Self::stroke) as a game's key.
    pub fn key(&self) -> Option<Key> {
        self.stroke()?.key()
    }

    /// How far it moves through a list, in rows.
    pub fn travel(&self, page: isize) -> Option<isize> {
        match (self, self.key()) {
            (Self::Scroll(rows), _) => Some(*rows),
            (_, Some(Key::Up)) => Some(-1),
            (_, Some(Key::Down | Key::Tab)) => Some(1),
            (_, Some(Key::PageUp)) => Some(-page),
            (_, Some(Key::PageDown)) => Some(page),
            (_, Some(Key::Home)) => Some(-isize::MAX),
            (_, Some(Key::End)) => Some(isize::MAX),
            _ => None,
        }
    }

    pub fn click(&self) -> Option<Position> {
        match *self {
            Self::ButtonDown(position, Button::Primary) => Some(position),
            _ => None,
        }
    }
}

/// Moves a selection among `count` things. A single step wraps round; a longer one stops at the end.
pub(super) fn travelled(selected: usize, rows: isize, count: usize) -> usize {
    match (rows, count) {
        (_, 0) => 0,
        (1, _) => (selected + 1) % count,
        (-1, _) => (selected + count - 1) % count,
        _ => selected.saturating_add_signed(rows).min(count - 1),
    }
}
