//! What the full screen is told.

use ratatui_core::layout::{Position, Size};

use super::Stroke;
use crate::contract::{Button, Key};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Key(KeyEvent),
    ButtonDown(Click),
    /// The primary button came up.
    ButtonUp(Position),
    /// The wheel, by this many rows.
    Scroll(isize),
    Paste(String),
    Reply(Reply),
    Resize,
    /// The window is no longer in front, so releases will not be reported.
    FocusLost,
    /// A visitor's connection has stalled, or with `false` has recovered.
    Stalled(bool),
    /// Work on another thread has something to report.
    Wake,
    /// A signal asks the program to stop, or has continued it.
    Suspend,
    Continued,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyEvent {
    pub stroke: Stroke,
    pub phase: Phase,
    /// Whether the terminal will report this key's release.
    pub release_follows: bool,
    /// The letter that a US layout has on this key, if the terminal says.
    pub latin: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub position: Position,
    pub button: Button,
    /// Whether it is the second of a double click.
    pub is_double: bool,
}

/// The terminal's answer to one of the queries that are sent as the full screen opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// The flags of the kitty keyboard protocol that are in force.
    KeyboardFlags(u8),
    /// Whether characters of ambiguous width take two columns.
    AmbiguousIsWide(bool),
    Background([u8; 3]),
    HasKittyGraphics,
    CellPixels(Size),
    /// It has taken in all that was sent before the query.
    Ready,
    /// Terminals answer in order, and all of them answer this query, so it marks the end of what they had
    /// to send.
    DeviceAttributes {
        has_sixel: bool,
    },
}

impl Event {
    pub fn is_device_attributes(&self) -> bool {
        matches!(self, Self::Reply(Reply::DeviceAttributes { .. }))
    }

    /// The key that went down, or that repeats as in any text field. What must happen once does not repeat.
    pub fn stroke(&self) -> Option<Stroke> {
        let &Self::Key(KeyEvent { stroke, phase, .. }) = self else { return None };
        match phase {
            Phase::Press => Some(stroke),
            Phase::Repeat if stroke.repeats() => Some(stroke),
            Phase::Repeat | Phase::Release => None,
        }
    }

    /// The key that went down, and not its repeats.
    pub fn press(&self) -> Option<Stroke> {
        match *self {
            Self::Key(KeyEvent { stroke, phase: Phase::Press, .. }) => Some(stroke),
            _ => None,
        }
    }

    /// [`stroke`](Self::stroke) as a game's key.
    pub fn key(&self) -> Option<Key> {
        self.stroke()?.key()
    }

    /// How far it moves through a list, in rows.
    pub fn travel(&self, page: isize) -> Option<isize> {
        if let Self::Scroll(rows) = self {
            return Some(*rows);
        }
        match self.stroke()? {
            Stroke::Key(Key::Up) | Stroke::BackTab => Some(-1),
            Stroke::Key(Key::Down | Key::Tab) => Some(1),
            Stroke::Key(Key::PageUp) => Some(-page),
            Stroke::Key(Key::PageDown) => Some(page),
            Stroke::Key(Key::Home) => Some(-isize::MAX),
            Stroke::Key(Key::End) => Some(isize::MAX),
            _ => None,
        }
    }

    /// Where it moves the selection among `count` things. A single press of a key wraps round; the wheel,
    /// a held key and a longer step stop at the end.
    pub fn moved_selection(&self, selected: usize, count: usize, page: isize) -> Option<usize> {
        let (rows, last) = (self.travel(page)?, count.saturating_sub(1));
        Some(match (rows, self.press()) {
            (1, Some(_)) if selected == last => 0,
            (-1, Some(_)) if selected == 0 => last,
            _ => selected.saturating_add_signed(rows).min(last),
        })
    }

    /// A click of the primary button.
    pub fn click(&self) -> Option<Click> {
        match *self {
            Self::ButtonDown(click) if click.button == Button::Primary => Some(click),
            _ => None,
        }
    }
}
