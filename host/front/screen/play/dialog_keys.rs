//! What keys and clicks do while a dialog stands over a match.

use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;

use super::MatchScreen;
use super::controls::{PAUSE_KEY, RETRY_KEY};
use super::keyboard::Keyboard;
use crate::contract::Key;
use crate::front::screen::ScreenContext;
use crate::front::screen::editor::Editor;
use crate::render::Dialog;
use crate::session::{Choice, Command, DialogKind, MatchCommand};
use crate::terminal::{Event, Stroke};

/// How long a guarded dialog offers no choice after a key.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);
/// How long a player may go on pressing the keys of a real-time match that is over.
const LAST_KEYS: Duration = Duration::from_secs(1);
/// The longest that an end screen waits for the figures that it would cover.
const LONGEST_FINALE: Duration = Duration::from_secs(3);
const PAGE_ROWS: isize = 10;

#[derive(Default)]
pub(super) struct DialogState {
    number: Option<u32>,
    pub selected: usize,
    pub scroll: usize,
    /// True if the end screen has been put aside, to show the last position.
    pub is_hidden: bool,
    /// Until then it offers no choice, so that the key which ended a turn cannot also reveal the next.
    pub guarded_until: Option<Instant>,
    /// Until then an end screen stays out of sight, and lets a win or a death be seen. Any key brings it at once.
    pub waits_until: Option<Instant>,
    was_drawn: bool,
    /// Where its choices were drawn.
    pub rows: Vec<Rect>,
}

impl DialogState {
    /// Offers no choice until the key that is down, or is being pressed again and again, has come to rest.
    fn guard(&mut self, until: Instant, now: Instant) {
        self.guarded_until = self.guarded_until.max(Some(until.max(now + DOUBLE_PRESS)));
    }

    /// It is about to be drawn, over a last position whose figures come to rest at `finale_ends`, if it is.
    pub fn wait_for_finale(&mut self, finale_ends: Option<Instant>, now: Instant) {
        if !std::mem::replace(&mut self.was_drawn, true) {
            self.waits_until = finale_ends.map(|end| end.min(now + LONGEST_FINALE));
        }
        self.waits_until.take_if(|until| *until <= now);
    }
}

impl MatchScreen {
    /// Starts afresh if the page has another dialog than before.
    pub(super) fn follow_dialog(&mut self, context: &ScreenContext) {
        let number = self.page.dialog.as_ref().map(|dialog| dialog.number);
        if number == self.dialog.number {
            return;
        }
        self.dialog = DialogState { number, ..DialogState::default() };
        let Some(kind) = self.page.dialog_kind() else { return };
        // Releases are not heard under a dialog, so no key may stay down.
        self.keyboard = Keyboard::default();
        let (now, enter_repeats) = (context.now, context.enter_may_repeat_until);
        // The last keys of a match must not choose anything: an Enter that plays or that follows a letter.
        let enter_plays =
            self.page.info.is_real_time && self.keymap().control(Key::Enter, &[]).is_some();
        let is_hasty = enter_plays || self.was_letter_command;
        match kind {
            DialogKind::AskName(last_name) => {
                self.editor = Editor::with_text(last_name);
                self.dialog.guard(if is_hasty { now + LAST_KEYS } else { enter_repeats }, now);
            }
            DialogKind::HandOver(_) | DialogKind::LastLook => self.dialog.guard(enter_repeats, now),
            DialogKind::Over(_) if is_hasty => self.dialog.guard(now + LAST_KEYS, now),
            // The first repeat of a held Enter must not confirm.
            DialogKind::ConfirmRestart | DialogKind::ConfirmPractice if enter_repeats > now => {
                self.dialog.selected = 1
            }
            _ => {}
        }
    }

    /// The choices that are showing.
    pub(super) fn choices(&self) -> &[Choice] {
        match &self.page.dialog {
            Some(dialog) if self.dialog.guarded_until.is_none() => &dialog.choices,
            _ => &[],
        }
    }

    /// Returns false if the event is for the match.
    pub(super) fn handle_dialog(&mut self, event: &Event, now: Instant) -> bool {
        use DialogKind::*;
        let page = self.page.clone();
        let Some(dialog) = &page.dialog else { return false };
        let (stroke, pressed) = (event.stroke(), event.press().and_then(Stroke::key));
        let is_enter = matches!(event, Event::Key(key) if key.stroke == Stroke::Key(Key::Enter));
        let is_name = matches!(dialog.kind, AskName(_));
        if matches!(dialog.kind, LastLook) && !is_enter {
            return false;
        }
        self.was_clicked = false;
        if self.dialog.guarded_until.is_some() && (is_enter || is_name && stroke.is_some()) {
            self.dialog.guard(now, now);
            return true;
        }
        if self.dialog.waits_until.is_some() {
            self.dialog.waits_until.take_if(|_| event.press().is_some() || event.click().is_some());
            return true;
        }
        let again = [MatchCommand::Restart, MatchCommand::Rematch];
        let command = match (&dialog.kind, stroke) {
            (AskName(_), _) if self.type_name(event) => None,
            (Rewinding(_), Some(Stroke::Escape)) => {
                self.outbox.push(Command::Cancel);
                None
            }
            (Over(_), _) if pressed == Some(RETRY_KEY) && self.r_retries() => {
                self.first_offered(&again)
            }
            (Over(_), Some(stroke)) if self.dialog.is_hidden || stroke == Stroke::Key(Key::Tab) => {
                self.dialog.is_hidden ^= event.press().is_some();
                self.dialog.rows.clear();
                None
            }
            (Pause, _) if pressed == Some(PAUSE_KEY) => Some(MatchCommand::Resume),
            (Ready, _) if pressed == Some(PAUSE_KEY) && self.p_pauses() => {
                Some(MatchCommand::Resume)
            }
            (Ready, _) if pressed == Some(RETRY_KEY) && self.r_retries() => {
                Some(MatchCommand::Retry)
            }
            // The key that asked may still be down.
            (ConfirmPractice, Some(Stroke::Hint | Stroke::Rewind)) if event.press().is_none() => {
                None
            }
            (Ready, Some(Stroke::Rewind)) => Some(MatchCommand::Rewind),
            // The key that ends the wait also does what it usually does.
            (Ready, _) if stroke.is_some() || event.click().is_some() => {
                self.send(MatchCommand::Resume);
                return false;
            }
            (_, Some(Stroke::Escape)) | (Help, Some(Stroke::Help)) => dialog.escape.clone(),
            // It may be the first repeat of the key that asked.
            (ConfirmRestart, Some(Stroke::Restart)) => None,
            (Pause, Some(Stroke::Restart)) => Some(MatchCommand::OfferRestart),
            (_, Some(Stroke::Help)) => self.first_offered(&[MatchCommand::Help]),
            (_, Some(Stroke::Hint)) => self.first_offered(&[MatchCommand::Hint]),
            (_, Some(Stroke::Rewind)) => self.first_offered(&[MatchCommand::Rewind]),
            (_, Some(Stroke::Restart)) => self.first_offered(&again),
            _ => self.choose(event),
        };
        if let Some(command) = command {
            self.send(command);
        }
        true
    }

    fn first_offered(&self, commands: &[MatchCommand]) -> Option<MatchCommand> {
        let mut offered = self.choices().iter().map(|choice| &choice.command);
        offered.find(|command| commands.contains(command)).cloned()
    }

    /// Returns true if `event` was typing.
    fn type_name(&mut self, event: &Event) -> bool {
        match (event, event.stroke()) {
            // It is one of the match's last keys, still held.
            (_, Some(Stroke::Character(_))) if event.press().is_none() => {}
            (Event::Paste(_), _) | (_, Some(Stroke::Character(_))) => self.editor.edit(event),
            (_, Some(stroke)) if Editor::takes(stroke) => self.editor.edit(event),
            _ => return false,
        }
        true
    }

    /// Moves among the choices, or through the text when there is only one, or makes a choice.
    ///
    /// Only Enter chooses: Space is often being pressed again and again when a match ends.
    fn choose(&mut self, event: &Event) -> Option<MatchCommand> {
        let (count, state) = (self.choices().len(), &mut self.dialog);
        match event.travel(PAGE_ROWS) {
            Some(-1 | 1) if count > 1 => {
                state.selected = event.moved_selection(state.selected, count, PAGE_ROWS)?;
            }
            Some(rows) => state.scroll = state.scroll.saturating_add_signed(rows),
            None => {}
        }
        let click = event.click().filter(|click| !click.is_double);
        let clicked = click.and_then(|click| Dialog::choice_at(&state.rows, click.position));
        let entered = (event.key() == Some(Key::Enter)).then_some(state.selected);
        Some(match &self.choices().get(clicked.or(entered)?)?.command {
            MatchCommand::GiveName(_) => MatchCommand::GiveName(self.editor.text().into()),
            command => command.clone(),
        })
    }
}
