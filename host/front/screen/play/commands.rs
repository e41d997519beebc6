//! The host's own commands in a match: which are on offer, which one an event asks for, and what each does.

use super::overlay::{MatchCommand, Overlay, OverlayKind};
use super::{MatchScreen, controls, launch};
use crate::contract::{FollowUp, Key, Tone};
use crate::error::Result;
use crate::front::screen::layer::{ScreenContext, Transition};
use crate::front::screen::progress::notice_of;
use crate::front::screen::replay;
use crate::recording::Recording;
use crate::terminal::{Device, Event, Stroke};
use crate::text::phrase;

impl MatchScreen {
    /// Whether the house rules allow `command` now.
    pub(super) fn allows(&self, command: MatchCommand) -> bool {
        if command == MatchCommand::Rematch {
            return self.admission.as_ref().is_some_and(|admission| admission.seat.is_some());
        }
        if command == MatchCommand::Next && self.next_match.is_none() {
            return false;
        }
        if command == MatchCommand::CopyResult {
            // A browser has a button for it.
            return self.device == Device::Terminal && self.share().is_some();
        }
        command.request().is_none_or(|request| self.client.refusal(request).is_none())
    }

    /// The choices of the dialog that is showing.
    pub(super) fn choices(&self) -> Vec<MatchCommand> {
        let all = self.overlay.iter().flat_map(Overlay::choices);
        all.filter(|&command| self.allows(command)).collect()
    }

    pub(super) fn command_for(
        &mut self,
        event: &Event,
        context: &ScreenContext,
    ) -> Result<Option<MatchCommand>> {
        if self.type_name(event, context) {
            return Ok(None);
        }
        let choices = self.choices();
        let is_retry = event.press().and_then(Stroke::key) == Some(controls::RETRY_KEY);
        if is_retry && self.r_retries() && self.shows_ending() {
            let again = [MatchCommand::Restart, MatchCommand::Rematch];
            return Ok(again.into_iter().find(|command| choices.contains(command)));
        }
        let is_enter = matches!(event, Event::Key(key) if key.stroke == Stroke::Key(Key::Enter));
        let takes_it =
            |overlay: &&mut Overlay| is_enter || !matches!(overlay.kind, OverlayKind::LastLook);
        if let Some(overlay) = self.overlay.as_mut().filter(takes_it) {
            self.was_clicked = false;
            let is_pause_key = event.press().and_then(Stroke::key) == Some(controls::PAUSE_KEY);
            let is_go =
                event.stroke().is_some_and(|stroke| stroke != Stroke::Rewind) && !is_pause_key;
            if !(is_go && matches!(overlay.kind, OverlayKind::Ready)) {
                return Ok(overlay.handle(event, &choices, is_pause_key, context.now));
            }
            // The key that ends the wait also does what it does.
            self.overlay = None;
        }
        self.handle_play(event, context)
    }

    pub(super) fn obey(
        &mut self,
        command: MatchCommand,
        context: &mut ScreenContext,
    ) -> Result<Transition> {
        if let Some(refusal) = command.request().and_then(|request| self.client.refusal(request)) {
            self.tell(Tone::Plain, &refusal, context);
            return Ok(Transition::Stay);
        }
        match command {
            MatchCommand::Pause => self.pause_under(OverlayKind::Pause, context)?,
            MatchCommand::Help => self.pause_under(OverlayKind::Help, context)?,
            MatchCommand::OfferRestart => {
                self.pause_under(OverlayKind::ConfirmRestart, context)?;
                // The first repeat of a held Enter must not confirm.
                let may_repeat = context.enter_may_repeat_until > context.now;
                self.overlay.iter_mut().for_each(|overlay| overlay.selected = may_repeat.into());
            }
            MatchCommand::OfferResign => {
                self.pause_under(OverlayKind::ConfirmResign(self.client.seats()), context)?
            }
            MatchCommand::Resign(seat) => {
                self.overlay = None;
                self.client.resign(seat)?;
            }
            MatchCommand::Replay => {
                let (game, recording) = (
                    self.client.game.clone(),
                    Recording::of(&mut self.client.room().played, false),
                );
                let found = |_: &_| Ok((game, recording));
                return Ok(Transition::Push(replay::open(self.stored_recording(), found, context)));
            }
            MatchCommand::Resume => self.overlay = None,
            MatchCommand::Reveal | MatchCommand::EndLastLook => {
                self.overlay = None;
                self.client.hand_over();
            }
            MatchCommand::GiveName | MatchCommand::SkipName => self.answer_name(command, context),
            MatchCommand::CopyResult => {
                context.clipboard = self.share().map(|share| share.to_text(context.visit.as_ref()));
                self.tell(Tone::Good, &phrase!("daily-copied"), context);
            }
            MatchCommand::ClearLine => _ = self.editor.take(),
            MatchCommand::Hint => {
                (self.overlay, self.keyboard) = Default::default();
                self.client.hint()?;
            }
            MatchCommand::Rewind => match self.client.rewind() {
                Ok(progress) => {
                    self.show_overlay(OverlayKind::Rewinding(progress, context.now), context)
                }
                Err(refusal) => self.tell(Tone::Plain, &refusal, context),
            },
            MatchCommand::Restart | MatchCommand::Next => {
                self.chosen_next =
                    self.next_match.clone().filter(|_| command == MatchCommand::Next);
                return Ok(Transition::Replace(launch(
                    self.client.restart(self.chosen_next.as_ref())?,
                    context,
                )));
            }
            MatchCommand::Rematch => {
                let changes = self.next_match.as_ref().map(FollowUp::choices).unwrap_or_default();
                let failure =
                    self.admission.as_ref().and_then(|admission| admission.rematch(&changes).err());
                return Ok(Transition::Pop(
                    failure.and_then(|error| notice_of(&error, context.language())),
                ));
            }
            MatchCommand::Leave => return Ok(Transition::Pop(None)),
        }
        Ok(Transition::Stay)
    }
}
