//! What keys and clicks do to the match.

use ratatui_core::layout::Position as Point;

use super::MatchScreen;
use super::keyboard::Sent;
use crate::contract::{Button, Input, Key, Position, Prompt, PromptKind, Trigger};
use crate::front::screen::ScreenContext;
use crate::front::screen::editor::Editor;
use crate::front::screen::match_frame::panel_scroll;
use crate::player::Keymap;
use crate::session::{Command, DialogKind, MatchCommand};
use crate::terminal::{Event, KeyEvent, Phase, Stroke, latin_key};

pub(super) const PAUSE_KEY: Key = Key::Character('p');
pub(super) const RETRY_KEY: Key = Key::Character('r');

/// A board's id, and a place on it.
pub(super) type Cell = (String, Position);

impl MatchScreen {
    pub(super) fn handle_play(&mut self, event: &Event, context: &ScreenContext) {
        if event.stroke() == Some(Stroke::Escape) && !self.editor.is_empty() {
            self.editor.take();
            return;
        }
        if let Some(command) = self.host_command(event) {
            return self.send(command);
        }
        let is_claimed = event.key().is_some_and(|key| self.keymap().control(key, &[]).is_some());
        if !is_claimed && let Some(rows) = panel_scroll(event) {
            self.scroll = self.placed.scrolled(self.scroll, rows);
            return;
        }
        match *event {
            Event::Key(KeyEvent { stroke, phase: Phase::Release, .. }) => {
                let sent = stroke.key().map(|key| self.keyboard.release(key, context.now));
                self.send_inputs(sent.unwrap_or_default());
            }
            Event::Key(..) | Event::Paste(_) => self.key_down(event, context),
            Event::ButtonDown(click) if click.is_double && !self.was_clicked => {}
            Event::ButtonDown(click) => {
                self.was_clicked = true;
                self.dragged_from =
                    self.click(click.position, click.button, None).zip(Some(click.position));
            }
            Event::ButtonUp(point) => match self.dragged_from.take() {
                Some(((board, _), start)) if self.page.info.swipe_boards.contains(&board) => {
                    if let Some(position) = self.placed.swiped_to(&board, start, point) {
                        let click = Input::Click { board, position, button: Button::Primary };
                        self.send_inputs(vec![(self.page.acting_seat, click)]);
                    }
                }
                Some((from, _)) => _ = self.click(point, Button::Primary, Some(&from)),
                None => {}
            },
            Event::FocusLost => self.send(MatchCommand::LookAway),
            _ => {}
        }
    }

    /// For a letter of another alphabet that means nothing here, the same event with the Latin letter on its key, if
    /// that does.
    pub(super) fn as_latin(&self, event: &Event) -> Option<Event> {
        let &Event::Key(pressed @ KeyEvent { stroke: Stroke::Character(typed), .. }) = event else {
            return None;
        };
        let latin = pressed.latin.or_else(|| latin_key(typed)).filter(|_| !typed.is_ascii())?;
        let is_claimed = |key| self.keymap().control(key, &[]).is_some();
        let key = Key::typing(latin);
        let has_meaning =
            is_claimed(key) || self.prompt().is_none() && [PAUSE_KEY, RETRY_KEY].contains(&key);
        let is_text =
            self.is_text(key) || matches!(self.page.dialog_kind(), Some(DialogKind::AskName(_)));
        (has_meaning && !is_text && !is_claimed(Key::typing(typed)))
            .then_some(Event::Key(KeyEvent { stroke: Stroke::Character(latin), ..pressed }))
    }

    /// The command that `event` stands for, if it is one of the host's keys.
    fn host_command(&self, event: &Event) -> Option<MatchCommand> {
        Some(match (event.stroke()?, event.press().and_then(Stroke::key)) {
            (Stroke::Escape, _) => MatchCommand::Pause,
            (Stroke::Help, _) => MatchCommand::Help,
            (Stroke::Hint, _) => MatchCommand::Hint,
            (Stroke::Rewind, _) => MatchCommand::Rewind,
            (Stroke::Restart, _) => MatchCommand::OfferRestart,
            (_, Some(PAUSE_KEY)) if self.p_pauses() => MatchCommand::Pause,
            (_, Some(RETRY_KEY)) if self.r_retries() => MatchCommand::Retry,
            _ => return None,
        })
    }

    pub(super) fn r_retries(&self) -> bool {
        self.page.info.is_real_time
            && self.keymap().control(RETRY_KEY, &[]).is_none()
            && !self.is_text(RETRY_KEY)
    }

    pub(super) fn p_pauses(&self) -> bool {
        self.keymap().control(PAUSE_KEY, &[]).is_none()
            && !self.is_text(PAUSE_KEY)
            && self.page.can_pause
    }

    fn prompt(&self) -> Option<&Prompt> {
        self.page.prompt.as_ref()
    }

    fn prompt_kind(&self) -> Option<PromptKind> {
        self.prompt().map(|prompt| prompt.kind)
    }

    /// True if characters are text now, and not actions.
    fn is_typing(&self) -> bool {
        self.prompt_kind()
            .is_some_and(|kind| kind != PromptKind::Command || !self.editor.is_empty())
    }

    fn is_text(&self, key: Key) -> bool {
        self.is_typing()
            && matches!(key, Key::Character(_) | Key::Space | Key::Enter | Key::Backspace)
            || self.prompt().is_some_and(|prompt| Keymap::yields(key, prompt))
    }

    /// True if `key` is a command by itself now. If it is no action's, it is sent at once for the game to refuse.
    fn is_letter_command(&self, key: Option<Key>) -> bool {
        let asked = key.zip(self.prompt()).filter(|_| self.editor.is_empty());
        asked.is_some_and(|(key, prompt)| self.keymap().is_letter_command(key, prompt))
    }

    fn key_down(&mut self, event: &Event, context: &ScreenContext) {
        self.outbox.push(Command::ClearNotices);
        let page = self.page.clone();
        let seat = page.acting_seat;
        let pressed = if let Event::Key(pressed) = event { Some(pressed) } else { None };
        if !self.editor.is_empty() && event.stroke().is_some_and(Editor::takes) {
            self.editor.edit(event);
            return;
        }
        let key = pressed.and_then(|pressed| pressed.stroke.key());
        // Whoever types a letter and Enter, as in line mode, has given one command.
        let is_letter_command = self.is_letter_command(key);
        if std::mem::replace(&mut self.was_letter_command, is_letter_command)
            && key == Some(Key::Enter)
            && self.keymap().control(Key::Enter, &[]).is_none()
            && !self.is_typing()
        {
            return;
        }
        let active = page.view.as_ref().map_or(&[][..], |view| &view.active);
        let control = key
            .filter(|&key| !self.is_text(key))
            .and_then(|key| Some((key, page.info.keymap.control(key, active)?)));

        let sent = match (control, self.prompt_kind()) {
            (Some((key, control)), _) => {
                let seat = control.seat.unwrap_or(seat);
                let release_follows = pressed.is_some_and(|pressed| pressed.release_follows);
                let handling = context.player.config.handling;
                let repeat = self.repeat_of(&control.action, handling);
                let is_new = event.press().is_some() || control.trigger != Trigger::Once;
                if !is_new || !page.playable_seats.contains(&seat) {
                    return;
                }
                let own = release_follows.then_some(repeat);
                let sent = self.keyboard.press(key, control, seat, own, context.now);
                // The terminal's own repeats can be instant too.
                let is_repeat = event.press().is_none() || repeat.delay.is_none();
                if !release_follows && control.trigger == Trigger::Repeat && is_repeat {
                    return self.send_repeats(sent, handling);
                }
                sent
            }
            (None, None) => Vec::new(),
            (None, Some(_)) if event.key() == Some(Key::Enter) => {
                let line = self.editor.take();
                return self.send(MatchCommand::Type(line));
            }
            (None, Some(_)) if is_letter_command => {
                self.editor.edit(event);
                vec![(seat, Input::Line(self.editor.take()))]
            }
            (None, Some(PromptKind::Characters)) if key == Some(Key::Backspace) => {
                vec![(seat, Input::Backspace)]
            }
            (None, Some(PromptKind::Characters)) => {
                self.editor.edit(event);
                self.editor
                    .take()
                    .chars()
                    .map(|character| (seat, Input::Character(character)))
                    .collect()
            }
            (None, Some(_)) => {
                self.editor.edit(event);
                Vec::new()
            }
        };
        self.send_inputs(sent);
    }

    /// Clicks the cell at `point`, unless that is `except`. Returns the cell if a drag may start there.
    fn click(&mut self, point: Point, button: Button, except: Option<&Cell>) -> Option<Cell> {
        let (board, position) = self.placed.cell_at(point)?;
        let cell = (board.to_owned(), position);
        if Some(&cell) == except {
            return None;
        }
        let click = Input::Click { board: cell.0.clone(), position, button };
        self.send_inputs(vec![(self.page.acting_seat, click)]);
        (button == Button::Primary).then_some(cell)
    }

    pub(super) fn send_inputs(&mut self, sent: Sent) {
        for (seat, input) in sent {
            self.send(MatchCommand::Input { seat, input, times: 1 });
        }
    }
}
