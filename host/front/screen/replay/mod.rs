//! A replay on the full screen: its keys, and its bar.

mod draw;

use std::sync::Arc;

use ratatui_core::layout::Rect;

use super::animation::Animation;
use super::match_frame::panel_scroll;
use crate::contract::Key;
use crate::render::view::Drawn;
use crate::session::{Command, ReplayCommand, ReplayPage};
use crate::terminal::{Event, Stroke};

pub(super) struct ReplayScreen {
    pub page: Arc<ReplayPage>,
    pub animation: Animation,
    placed: Drawn,
    /// How far the panels are scrolled.
    scroll: isize,
    /// Where the bar was drawn.
    bar: Rect,
}

impl ReplayScreen {
    pub fn new(page: &Arc<ReplayPage>) -> Self {
        Self {
            page: Arc::clone(page),
            animation: Animation::default(),
            placed: Drawn::default(),
            scroll: 0,
            bar: Rect::ZERO,
        }
    }

    pub fn show(&mut self, page: &Arc<ReplayPage>) {
        let last = std::mem::replace(&mut self.page, Arc::clone(page));
        if last.seeking.is_some() || last.viewer != page.viewer {
            self.animation.cut();
        }
    }

    pub fn handle(&mut self, event: &Event) -> Vec<Command> {
        if let Some(rows) = panel_scroll(event) {
            self.scroll = self.placed.scrolled(self.scroll, rows);
        }
        let is_repeat = event.press().is_none();
        match (event.stroke(), event.click()) {
            (Some(Stroke::Escape), _) if self.page.seeking.is_some() => vec![Command::Cancel],
            (Some(Stroke::Escape | Stroke::Character('q' | 'Q')), _) if !is_repeat => {
                vec![Command::Leave]
            }
            // A held key must not switch something on and off again and again.
            (Some(Stroke::Character(' ' | 'p' | 'P' | 'e' | 'E')), _) if is_repeat => Vec::new(),
            (Some(stroke), _) => {
                let command =
                    stroke.key().and_then(|key| self.command_for(key)).map(Command::Replay);
                [Command::ClearNotices].into_iter().chain(command).collect()
            }
            (_, Some(click)) if self.bar.contains(click.position) => {
                let (along, whole) = (click.position.x - self.bar.x, self.bar.width.max(2) - 1);
                let time = self.page.length * u64::from(along) / u64::from(whole);
                vec![Command::Replay(ReplayCommand::Seek(time))]
            }
            _ => Vec::new(),
        }
    }

    fn command_for(&self, key: Key) -> Option<ReplayCommand> {
        Some(match key {
            Key::Space | Key::Enter | Key::Character('p') => ReplayCommand::TogglePause,
            Key::Character(step @ (',' | '.')) => ReplayCommand::Step { forward: step == '.' },
            Key::Left | Key::Right => ReplayCommand::Skip { forward: key == Key::Right },
            Key::Home => ReplayCommand::Seek(0),
            Key::End => ReplayCommand::Seek(self.page.length),
            Key::Up | Key::Character('+') => ReplayCommand::Faster,
            Key::Down | Key::Character('-') => ReplayCommand::Slower,
            Key::Tab => ReplayCommand::NextSeat,
            Key::Character('e') => ReplayCommand::Export,
            Key::Character(digit) => {
                ReplayCommand::Seek(self.page.length * u64::from(digit.to_digit(10)?) / 10)
            }
            _ => return None,
        })
    }
}
