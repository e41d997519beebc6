//! The page's keys and clicks as a terminal's events.

use ratatui_core::layout::Position;

use crate::contract::{Button, Key};
use crate::server::page_messages::{FromPage, KeyPhase, MouseButton};
use crate::terminal::{Click, Event, KeyEvent, Phase, Reply, Stroke};

/// As `KeyboardEvent.key` names them. The page keeps F5 for the browser, and sends it only from a button.
const NAMES: [(&str, Stroke); 17] = [
    ("ArrowUp", Stroke::Key(Key::Up)),
    ("ArrowDown", Stroke::Key(Key::Down)),
    ("ArrowLeft", Stroke::Key(Key::Left)),
    ("ArrowRight", Stroke::Key(Key::Right)),
    ("Enter", Stroke::Key(Key::Enter)),
    ("Tab", Stroke::Key(Key::Tab)),
    ("Backspace", Stroke::Key(Key::Backspace)),
    ("Delete", Stroke::Key(Key::Delete)),
    ("Home", Stroke::Key(Key::Home)),
    ("End", Stroke::Key(Key::End)),
    ("PageUp", Stroke::Key(Key::PageUp)),
    ("PageDown", Stroke::Key(Key::PageDown)),
    ("Escape", Stroke::Escape),
    ("F1", Stroke::Help),
    ("F2", Stroke::Hint),
    ("F3", Stroke::Rewind),
    ("F5", Stroke::Restart),
];

pub(super) fn events_of(message: FromPage) -> Vec<Event> {
    let key = |stroke, phase, release_follows| {
        Event::Key(KeyEvent { stroke, phase, release_follows, latin: None })
    };
    match message {
        FromPage::Key { key: name, phase } => {
            let phase = match phase {
                KeyPhase::Press => Phase::Press,
                KeyPhase::Repeat => Phase::Repeat,
                KeyPhase::Release => Phase::Release,
            };
            stroke_named(&name).map(|stroke| key(stroke, phase, true)).into_iter().collect()
        }
        FromPage::Text { text } => {
            text.chars().filter_map(typing).map(|stroke| key(stroke, Phase::Press, false)).collect()
        }
        FromPage::Paste { text } => vec![Event::Paste(text)],
        FromPage::Line { text } => vec![
            key(Stroke::ClearLine, Phase::Press, true),
            Event::Paste(text),
            key(Stroke::Key(Key::Enter), Phase::Press, true),
        ],
        FromPage::Down { column, row, button, double } => {
            let button = match button {
                MouseButton::Primary => Button::Primary,
                MouseButton::Secondary => Button::Secondary,
                MouseButton::Middle => Button::Middle,
            };
            let position = Position::new(column, row);
            vec![Event::ButtonDown(Click { position, button, is_double: double })]
        }
        FromPage::Up { column, row } => vec![Event::ButtonUp(Position::new(column, row))],
        FromPage::Scroll { rows } => vec![Event::Scroll(rows.into())],
        FromPage::Blur => vec![Event::FocusLost],
        // A terminal answers a probe with its device attributes.
        FromPage::Echo => vec![Event::Reply(Reply::DeviceAttributes { has_sixel: false })],
        FromPage::Back => vec![Event::Back],
        FromPage::Open(_) | FromPage::Window(_) | FromPage::Ping => Vec::new(),
    }
}

/// What the page sends for `stroke`.
pub(super) fn name_of(stroke: Stroke) -> Option<String> {
    match stroke {
        Stroke::Character(character) | Stroke::Key(Key::Character(character)) => {
            Some(character.into())
        }
        Stroke::Key(Key::Space) => Some(" ".into()),
        _ => NAMES.iter().find(|(_, known)| *known == stroke).map(|(name, _)| (*name).into()),
    }
}

fn stroke_named(name: &str) -> Option<Stroke> {
    let named = NAMES.iter().find(|(known, _)| *known == name);
    named.map(|(_, stroke)| *stroke).or_else(|| typing(name.parse().ok()?))
}

fn typing(character: char) -> Option<Stroke> {
    (!character.is_control()).then_some(Stroke::Character(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_sends_the_key_that_it_stands_for() {
        for key in [Key::Left, Key::Space, Key::Tab, Key::Character('ñ')] {
            let sent = stroke_named(&name_of(Stroke::Key(key)).unwrap());
            assert_eq!(sent.and_then(Stroke::key), Some(key));
        }
    }

    #[test]
    fn a_key_that_ficha_lacks_means_nothing() {
        for name in ["", "Shift", "Dead", "F4", "\x1b", "\x03"] {
            assert_eq!(stroke_named(name), None, "{name:?}");
        }
    }
}
