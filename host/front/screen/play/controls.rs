//! What keys and clicks do to the match.

use ratatui_core::layout::Position as Point;

use super::MatchScreen;
use super::keyboard::Sent;
use super::overlay::MatchCommand;
use crate::contract::{Button, Input, Key, Position, Prompt, PromptKind, Seat, Trigger};
use crate::error::Result;
use crate::front::screen::editor::Editor;
use crate::front::screen::layer::ScreenContext;
use crate::front::screen::match_frame::panel_scroll;
use crate::player::Keymap;
use crate::terminal::{Event, KeyEvent, Phase, Stroke};

pub(super) const PAUSE_KEY: Key = Key::Character('p');
pub(super) const RETRY_KEY: Key = Key::Character('r');

/// A board's id, and a place on it.
pub(super) type Cell = (String, Position);

impl MatchScreen {
    /// Returns the command that `event` stands for, if it is one of the host's keys.
    pub(super) fn handle_play(
        &mut self,
        event: &Event,
        context: &ScreenContext,
    ) -> Result<Option<MatchCommand>> {
        if let Some(command) = self.host_command(event) {
            return Ok(Some(command));
        }
        let is_claimed = event.key().is_some_and(|key| self.keymap.control(key, &[]).is_some());
        if let Some(rows) = panel_scroll(event).filter(|_| !is_claimed) {
            self.scroll = self.placed.scrolled(self.scroll, rows);
            return Ok(None);
        }
        match *event {
            Event::Key(KeyEvent { stroke, phase: Phase::Release, .. }) => {
                let sent = stroke.key().map(|key| self.keyboard.release(key, context.now));
                self.send(sent.unwrap_or_default())?;
            }
            Event::Key(..) | Event::Paste(_) => self.key_down(event, context)?,
            Event::ButtonDown(click) if click.is_double && !self.was_clicked => {}
            Event::ButtonDown(click) => {
                self.was_clicked = true;
                self.dragged_from = self.click(click.position, click.button, None)?
            }
            Event::ButtonUp(point) => {
                if let Some(from) = self.dragged_from.take() {
                    self.click(point, Button::Primary, Some(&from))?;
                }
            }
            Event::FocusLost => self.let_go()?,
            _ => {}
        }
        Ok(None)
    }

    fn host_command(&self, event: &Event) -> Option<MatchCommand> {
        let is_first = event.press().is_some();
        let is_real_time = self.client.mode().is_real_time();
        match event.stroke() {
            None if *event == Event::FocusLost && is_real_time && self.admission.is_none() => {
                Some(MatchCommand::Pause)
            }
            Some(Stroke::Escape) if !self.editor.is_empty() => Some(MatchCommand::ClearLine),
            Some(Stroke::Escape) => Some(MatchCommand::Pause),
            Some(Stroke::Help) => Some(MatchCommand::Help),
            Some(Stroke::Hint) => Some(MatchCommand::Hint),
            Some(Stroke::Rewind) => Some(MatchCommand::Rewind),
            Some(Stroke::Restart) => Some(MatchCommand::OfferRestart),
            Some(stroke) if stroke.key() == Some(PAUSE_KEY) && is_first && self.p_pauses() => {
                Some(MatchCommand::Pause)
            }
            Some(stroke) if stroke.key() == Some(RETRY_KEY) && is_first && self.r_retries() => {
                // What cannot be had again is not thrown away by one key.
                let is_precious = self.client.is_first_try() || self.client.seats().len() > 1;
                Some(if is_precious { MatchCommand::OfferRestart } else { MatchCommand::Restart })
            }
            _ => None,
        }
    }

    pub(super) fn r_retries(&self) -> bool {
        self.client.mode().is_real_time()
            && self.keymap.control(RETRY_KEY, &[]).is_none()
            && !self.is_text(RETRY_KEY)
    }

    pub(super) fn p_pauses(&self) -> bool {
        self.keymap.control(PAUSE_KEY, &[]).is_none()
            && !self.is_text(PAUSE_KEY)
            && self.admission.is_none()
    }

    pub(super) fn prompt(&self) -> Option<&Prompt> {
        let shown =
            self.shown.as_ref().filter(|shown| shown.may_answer || self.admission.is_none())?;
        shown.view.prompt.as_ref()
    }

    fn prompt_kind(&self) -> Option<PromptKind> {
        self.prompt().map(|prompt| prompt.kind)
    }

    /// Whether characters are text now, and not actions.
    fn is_typing(&self) -> bool {
        self.prompt_kind()
            .is_some_and(|kind| kind != PromptKind::Command || !self.editor.is_empty())
    }

    fn is_text(&self, key: Key) -> bool {
        self.is_typing()
            && matches!(key, Key::Character(_) | Key::Space | Key::Enter | Key::Backspace)
            || self.prompt().is_some_and(|prompt| Keymap::yields(key, prompt))
    }

    /// Whether `key` is a command by itself now. If it is no action's, it is sent at once for the game to refuse.
    fn is_letter_command(&self, key: Option<Key>) -> bool {
        let asked = key.zip(self.prompt()).filter(|_| self.editor.is_empty());
        asked.is_some_and(|(key, prompt)| self.keymap.is_letter_command(key, prompt))
    }

    /// What the line that has been typed sends.
    fn enter_line(&mut self, seat: Seat) -> Sent {
        let line = self.editor.take();
        let active = self.view().map_or(&[][..], |view| &view.active);
        let Some(control) =
            self.prompt().and_then(|prompt| self.keymap.entered(&line, prompt, active))
        else {
            return vec![(seat, Input::Line(line))];
        };
        let (seat, action) = (control.seat.unwrap_or(seat), &control.action);
        let release =
            (control.trigger == Trigger::Hold).then(|| (seat, Input::Release(action.clone())));
        [(seat, Input::Press(action.clone()))].into_iter().chain(release).collect()
    }

    fn key_down(&mut self, event: &Event, context: &ScreenContext) -> Result<()> {
        self.notice.take_if(|_| self.notice_is_remark);
        let seat = self.acting_seat();
        let pressed = if let Event::Key(pressed) = event { Some(pressed) } else { None };
        if !self.editor.is_empty() && event.stroke().is_some_and(Editor::takes) {
            self.editor.edit(event);
            return Ok(());
        }
        let key = pressed.and_then(|pressed| pressed.stroke.key());
        // Whoever types a letter and Enter, as in line mode, has given one command.
        let is_letter_command = self.is_letter_command(key);
        if std::mem::replace(&mut self.was_letter_command, is_letter_command)
            && key == Some(Key::Enter)
            && self.keymap.control(Key::Enter, &[]).is_none()
            && !self.is_typing()
        {
            return Ok(());
        }
        let active = self.view().map_or(&[][..], |view| &view.active);
        let control = key
            .filter(|&key| !self.is_text(key))
            .and_then(|key| Some((key, self.keymap.control(key, active)?)));

        let sent = match (control, self.prompt_kind()) {
            (Some((key, control)), _) => {
                let seat = control.seat.unwrap_or(seat);
                let release_follows = pressed.is_some_and(|pressed| pressed.release_follows);
                let handling = context.player.config.handling;
                let repeat = self.repeat_of(&control.action, handling);
                let is_new = event.press().is_some() || control.trigger != Trigger::Once;
                if !is_new || !self.client.may_play(seat) {
                    return Ok(());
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
            (None, Some(_)) if event.key() == Some(Key::Enter) => self.enter_line(seat),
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
        self.send(sent)
    }

    /// Clicks the cell at `point`, unless that is `except`. Returns the cell if a drag may start there.
    fn click(
        &mut self,
        point: Point,
        button: Button,
        except: Option<&Cell>,
    ) -> Result<Option<Cell>> {
        let cell = self.placed.cell_at(point).map(|(board, position)| (board.to_owned(), position));
        let Some((board, position)) = cell.clone().filter(|cell| Some(cell) != except) else {
            return Ok(None);
        };
        self.send(vec![(self.acting_seat(), Input::Click { board, position, button })])?;
        Ok(cell.filter(|_| button == Button::Primary))
    }

    pub(super) fn send(&mut self, sent: Sent) -> Result<()> {
        sent.into_iter().try_for_each(|(seat, input)| self.client.input(seat, &input).map(drop))
    }

    fn acting_seat(&self) -> Seat {
        self.shown.as_ref().map_or(0, |shown| shown.acting_seat)
    }
}
