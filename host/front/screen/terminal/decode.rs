//! Turns the bytes that a terminal sends into events.

use std::collections::VecDeque;

use ratatui::layout::Position;
use terminput::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::contract::{Button, Key};
use crate::front::screen::event::{Event, Phase, Stroke};

const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;
const PASTE: &[u8] = b"\x1b[200~";
const ESCAPE: Event = Event::Key(Stroke::Escape, Phase::Press);

#[derive(Default)]
pub(super) struct Decoder {
    unfinished: Vec<u8>,
}

impl Decoder {
    /// Adds what `bytes` complete to `events`. An Esc at their end is the key, unless they were cut short.
    pub fn decode(&mut self, bytes: &[u8], is_cut_short: bool, events: &mut VecDeque<Event>) {
        // Ctrl-C by itself is the key, even within a paste whose end was lost.
        if bytes == [CTRL_C] {
            self.abandon(events);
        }
        for &byte in bytes {
            self.push(byte, events);
        }
        if self.unfinished == [ESC] && !is_cut_short {
            self.abandon(events);
        }
    }

    fn push(&mut self, byte: u8, events: &mut VecDeque<Event>) {
        // No other sequence holds these, so a broken one cannot swallow Ctrl-C.
        if (1..b' ').contains(&byte) && !self.unfinished.starts_with(PASTE) {
            self.abandon(events);
        }
        self.unfinished.push(byte);
        if self.unfinished == [ESC] {
            return;
        }
        match terminput::Event::parse_from(&self.unfinished) {
            Ok(None) => return,
            Ok(Some(event)) => {
                // Esc and a character that come together read as Alt and that character.
                let is_merged = self.unfinished[0] == ESC && !b"[O".contains(&self.unfinished[1]);
                events.extend(is_merged.then_some(ESCAPE).into_iter().chain(translate(event)));
            }
            Err(_) => {}
        }
        self.unfinished.clear();
    }

    fn abandon(&mut self, events: &mut VecDeque<Event>) {
        events.extend((self.unfinished == [ESC]).then_some(ESCAPE));
        self.unfinished.clear();
    }
}

fn translate(event: terminput::Event) -> Option<Event> {
    match event {
        terminput::Event::Key(event) => key(event),
        terminput::Event::Mouse(event) => mouse(event),
        terminput::Event::Paste(text) => Some(Event::Paste(text)),
        terminput::Event::FocusLost => Some(Event::FocusLost),
        terminput::Event::FocusGained | terminput::Event::Resize { .. } => None,
    }
}

fn key(key: KeyEvent) -> Option<Event> {
    let (phase, modifiers) = match key.kind {
        KeyEventKind::Press => (Phase::Press, key.modifiers),
        KeyEventKind::Repeat => (Phase::Repeat, key.modifiers),
        // A release counts whatever is held with it by then, or the key would stay down.
        KeyEventKind::Release => (Phase::Release, KeyModifiers::NONE),
    };
    Some(Event::Key(stroke(key.code, modifiers)?, phase))
}

fn mouse(mouse: MouseEvent) -> Option<Event> {
    let position = Position::new(mouse.column, mouse.row);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Event::ButtonDown(position, Button::Primary),
        MouseEventKind::Down(MouseButton::Right) => Event::ButtonDown(position, Button::Secondary),
        MouseEventKind::Down(MouseButton::Middle) => Event::ButtonDown(position, Button::Middle),
        MouseEventKind::Up(_) => Event::ButtonUp(position),
        MouseEventKind::Scroll(ScrollDirection::Up) => Event::Scroll(-1),
        MouseEventKind::Scroll(ScrollDirection::Down) => Event::Scroll(1),
        _ => return None,
    })
}

fn stroke(code: KeyCode, modifiers: KeyModifiers) -> Option<Stroke> {
    Some(match code {
        KeyCode::Char(letter) if modifiers.contains(KeyModifiers::CTRL) => {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LEFT: Event = Event::Key(Stroke::Key(Key::Left), Phase::Press);
    const QUIT: Event = Event::Key(Stroke::Quit, Phase::Press);

    fn typed(character: char) -> Event {
        Event::Key(Stroke::Character(character), Phase::Press)
    }

    /// Each part is one read, and all but the last were cut short.
    fn decode(parts: &[&[u8]]) -> Vec<Event> {
        let (mut decoder, mut events) = (Decoder::default(), VecDeque::new());
        for (at, part) in parts.iter().enumerate() {
            decoder.decode(part, at + 1 < parts.len(), &mut events);
        }
        events.into()
    }

    #[test]
    fn esc_counts_whatever_comes_with_it() {
        assert_eq!(decode(&[b"\x1b"]), [ESCAPE]);
        assert_eq!(decode(&[b"\x1b\x1b"]), [ESCAPE, ESCAPE]);
        assert_eq!(decode(&[b"\x1b\x1b[D"]), [ESCAPE, LEFT]);
        assert_eq!(decode(&["\x1bñ".as_bytes()]), [ESCAPE, typed('ñ')]);
        assert_eq!(decode(&[b"\x1b\x03"]), [ESCAPE, QUIT]);
    }

    #[test]
    fn a_sequence_may_be_cut_anywhere() {
        let bytes = "\x1b[Dñ\x1b[200~a\x03\r\x1b[201~\x1b[<0;3;2M".as_bytes();
        let click = Event::ButtonDown(Position::new(2, 1), Button::Primary);
        let expected = [LEFT, typed('ñ'), Event::Paste("a\x03\r".into()), click];
        for at in 0..=bytes.len() {
            assert_eq!(decode(&[&bytes[..at], &bytes[at..]]), expected, "cut at {at}");
        }
    }

    #[test]
    fn an_old_mouse_report_types_nothing_and_a_lost_paste_can_be_left() {
        let click = Event::ButtonDown(Position::new(94, 15), Button::Primary);
        assert_eq!(decode(&[b"\x1b[M\x20\x7f0"]), [click]);
        assert_eq!(decode(&[b"\x1b[200~abc", b"\x03"]), [QUIT]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_noise_swallows_ctrl_c(
            noise in prop::string::bytes_regex(r"(?s-u)(\x1b[\[O]?[<?]?[0-9;:]{0,9}.?|.){0,6}").unwrap(),
        ) {
            prop_assert_eq!(decode(&[&noise, b"a\x03"]).pop(), Some(QUIT));
        }
    }
}
