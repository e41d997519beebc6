//! What the full screen hears of the world.

use crossterm::event::{
    self as terminal, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use crate::contract::{Button, Key};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Key(Stroke, Phase),
    ButtonDown(Position, Button),
    ButtonUp(Position),
    /// The wheel, by this many rows.
    Scroll(isize),
    Paste(String),
    Resize(Size),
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

    pub(super) fn from_terminal(event: terminal::Event) -> Option<Self> {
        Some(match event {
            terminal::Event::Key(key) => {
                let phase = match key.kind {
                    KeyEventKind::Press => Phase::Press,
                    KeyEventKind::Repeat => Phase::Repeat,
                    KeyEventKind::Release => Phase::Release,
                };
                // A release counts whatever is held with it by then, or the key would stay down.
                let modifiers =
                    if phase == Phase::Release { KeyModifiers::NONE } else { key.modifiers };
                Self::Key(stroke(key.code, modifiers)?, phase)
            }
            terminal::Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => {
                        Self::ButtonDown(position, Button::Primary)
                    }
                    MouseEventKind::Down(MouseButton::Right) => {
                        Self::ButtonDown(position, Button::Secondary)
                    }
                    MouseEventKind::Down(MouseButton::Middle) => {
                        Self::ButtonDown(position, Button::Middle)
                    }
                    MouseEventKind::Up(_) => Self::ButtonUp(position),
                    MouseEventKind::ScrollUp => Self::Scroll(-1),
                    MouseEventKind::ScrollDown => Self::Scroll(1),
                    _ => return None,
                }
            }
            terminal::Event::Paste(text) => Self::Paste(text),
            terminal::Event::Resize(columns, rows) => Self::Resize(Size::new(columns, rows)),
            terminal::Event::FocusLost => Self::FocusLost,
            terminal::Event::FocusGained => return None,
        })
    }
}

fn stroke(code: KeyCode, modifiers: KeyModifiers) -> Option<Stroke> {
    Some(match code {
        KeyCode::Char(letter) if modifiers.contains(KeyModifiers::CONTROL) => {
            match letter.to_ascii_lowercase() {
                'b' => Stroke::Rewind,
                'c' => Stroke::Quit,
                'g' => Stroke::Hint,
                // What some terminals send for Backspace and Enter.
                'h' => Stroke::Key(Key::Backspace),
                'j' | 'm' => Stroke::Key(Key::Enter),
                'l' => Stroke::Redraw,
                'r' => Stroke::Restart,
                'u' => Stroke::ClearLine,
                'z' => Stroke::Suspend,
                _ => return None,
            }
        }
        KeyCode::Char(character) if !character.is_control() => Stroke::Character(character),
        KeyCode::Esc => Stroke::Escape,
        KeyCode::F(1) => Stroke::Help,
        KeyCode::F(2) => Stroke::Hint,
        KeyCode::F(3) => Stroke::Rewind,
        KeyCode::F(4) => Stroke::Console,
        KeyCode::F(5) => Stroke::Restart,
        KeyCode::Up => Stroke::Key(Key::Up),
        KeyCode::Down => Stroke::Key(Key::Down),
        KeyCode::Left => Stroke::Key(Key::Left),
        KeyCode::Right => Stroke::Key(Key::Right),
        KeyCode::Enter => Stroke::Key(Key::Enter),
        KeyCode::Tab => Stroke::Key(Key::Tab),
        KeyCode::Backspace => Stroke::Key(Key::Backspace),
        KeyCode::Delete => Stroke::Key(Key::Delete),
        KeyCode::Home => Stroke::Key(Key::Home),
        KeyCode::End => Stroke::Key(Key::End),
        KeyCode::PageUp => Stroke::Key(Key::PageUp),
        KeyCode::PageDown => Stroke::Key(Key::PageDown),
        _ => return None,
    })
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
