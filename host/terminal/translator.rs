//! Turns a terminal's reports into events.

use std::time::{Duration, Instant};

use crossterm::event::KeyboardEnhancementFlags as Flags;
use ratatui_core::layout::Position;
use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use super::key_tracker::{KeyTracker, Releases};
use super::report::Report;
use super::{Click, Event, Reply};
use crate::contract::Button;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

#[derive(Default)]
pub(super) struct Translator {
    keys: KeyTracker,
    /// The last single click, and when it came.
    clicked: Option<(Click, Instant)>,
}

impl Translator {
    /// `now` is when the report arrived.
    pub fn translate(&mut self, report: Report, now: Instant) -> Option<Event> {
        match report {
            Report::Key(key) => self.keys.track(key, now).map(Event::Key),
            Report::Mouse(mouse) => self.mouse(mouse, now),
            Report::Paste(text) => Some(Event::Paste(text)),
            Report::FocusLost => {
                self.keys.forget_keys_down();
                Some(Event::FocusLost)
            }
            Report::Reply(reply) => {
                if let Reply::KeyboardFlags(flags) = reply {
                    self.keys.expect(releases_under(Flags::from_bits_truncate(flags)));
                }
                Some(Event::Reply(reply))
            }
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, now: Instant) -> Option<Event> {
        let position = Position::new(mouse.column, mouse.row);
        let button = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Button::Primary,
            MouseEventKind::Down(MouseButton::Right) => Button::Secondary,
            MouseEventKind::Down(MouseButton::Middle) => Button::Middle,
            MouseEventKind::Up(MouseButton::Left) => return Some(Event::ButtonUp(position)),
            MouseEventKind::Scroll(ScrollDirection::Up) => return Some(Event::Scroll(-1)),
            MouseEventKind::Scroll(ScrollDirection::Down) => return Some(Event::Scroll(1)),
            _ => return None,
        };
        let single = Click { position, button, is_double: false };
        let last = self.clicked.take();
        let is_double = last.is_some_and(|(last, at)| last == single && now - at < DOUBLE_CLICK);
        if !is_double {
            self.clicked = Some((single, now));
        }
        Some(Event::ButtonDown(Click { is_double, ..single }))
    }
}

fn releases_under(flags: Flags) -> Releases {
    if !flags.contains(Flags::REPORT_EVENT_TYPES) {
        Releases::None
    } else if flags.contains(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES) {
        Releases::All
    } else {
        Releases::Special
    }
}
