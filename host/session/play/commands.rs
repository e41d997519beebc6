//! What each command does in a match. Whether it is allowed is for the room's house rules to say.

use super::dialogs::Overlay;
use super::{MatchCommand, Notices, Playing, launch};
use crate::contract::{FollowUp, Input, Seat, Tone, Verdict};
use crate::error::Result;
use crate::play::Match;
use crate::room::{Request, Stepper};
use crate::session::context::Context;
use crate::session::stage::{Stage, Step};
use crate::session::{Exit, replay};
use crate::store::Name;
use crate::text::{Phrase, phrase};

impl Playing {
    pub(super) fn obey(&mut self, command: MatchCommand, context: &mut Context) -> Result<Step> {
        if let Some(refusal) = self.refusal(&command) {
            self.tell(Tone::Plain, &refusal, context);
            return Ok(Step::Stay);
        }
        if !self.fits_dialog(&command, context) {
            return Ok(Step::Stay);
        }
        match command {
            MatchCommand::Input { seat, input, times } => self.send_input(seat, &input, times)?,
            MatchCommand::Type(line) => self.type_line(&line, context)?,
            MatchCommand::Tap(action) => self.act(|played, seat| played.tap(seat, &action))?,
            MatchCommand::Wait(time) if self.stepper.is_some() => {
                self.client.let_time_pass(time)?
            }
            MatchCommand::Wait(_) => {}
            MatchCommand::LookAway
                if self.info.is_real_time && self.can_pause() && self.is_open() =>
            {
                self.pause_under(Overlay::Pause, context)?;
            }
            MatchCommand::LookAway => self.client.release_all()?,
            MatchCommand::Hold => self.hold(context)?,
            MatchCommand::Pause => self.pause_under(Overlay::Pause, context)?,
            MatchCommand::Resume => self.overlay = None,
            MatchCommand::Help => self.pause_under(Overlay::Help, context)?,
            MatchCommand::Hint | MatchCommand::Rewind if self.must_confirm(&command) => {
                self.pause_under(Overlay::ConfirmPractice(command), context)?;
            }
            MatchCommand::Hint => {
                self.overlay = None;
                self.client.hint()?;
            }
            MatchCommand::Rewind => match self.client.rewind() {
                Ok(progress) => self.open(Overlay::Rewinding(progress, context.now), context),
                Err(refusal) => self.tell(Tone::Plain, &refusal, context),
            },
            // A match that has just been continued is not thrown away by the key that was meant to start it.
            MatchCommand::Retry if matches!(self.overlay(), Some(Overlay::Ready)) => {
                self.overlay = None
            }
            MatchCommand::Retry if !self.client.is_first_try() && self.info.seats.len() <= 1 => {
                return self.restart(None, context);
            }
            MatchCommand::Retry | MatchCommand::OfferRestart => {
                self.pause_under(Overlay::ConfirmRestart, context)?;
            }
            MatchCommand::Restart => return self.restart(None, context),
            MatchCommand::Next => return self.restart(self.next_match.clone(), context),
            MatchCommand::Rematch => return Ok(self.rematch()),
            MatchCommand::OfferResign => self.pause_under(Overlay::ConfirmResign, context)?,
            MatchCommand::Resign(seat) => {
                self.overlay = None;
                self.client.resign(seat)?;
            }
            MatchCommand::HandOver => {
                self.overlay = None;
                self.client.hand_over();
            }
            MatchCommand::GiveName(name) => self.give_name(&name, context),
            MatchCommand::SkipName => self.give_name("", context),
            MatchCommand::CopyResult => {
                context.clipboard = self.share().map(|share| share.to_text(&*context.hosting));
                self.tell(Tone::Good, &phrase!("daily-copied"), context);
            }
            MatchCommand::Replay => {
                let found = (self.client.game.clone(), self.client.recording());
                return Ok(Step::Open(replay::open(
                    self.client.stored_recording(),
                    |_| Ok(found),
                    context,
                )));
            }
            MatchCommand::Leave => return Ok(Step::Close(None)),
        }
        Ok(Step::Stay)
    }

    /// True if `command` would make a ranked match practice, and the player has not agreed to that. Choosing it
    /// again, in the dialog that asks, is agreeing.
    fn must_confirm(&mut self, command: &MatchCommand) -> bool {
        self.accepts_practice |= matches!(self.overlay(), Some(Overlay::ConfirmPractice(_)));
        let does_nothing = *command == MatchCommand::Rewind
            && self.client.inspect(|played| played.rewind_target().is_none());
        self.client.is_ranked() && !self.accepts_practice && !does_nothing
    }

    pub(super) fn can_pause(&self) -> bool {
        self.client.refusal(Request::Pause).is_none()
    }

    /// Why the house rules do not allow `command` now.
    pub(super) fn refusal(&self, command: &MatchCommand) -> Option<Phrase> {
        use MatchCommand::*;
        self.client.refusal(match command {
            Hint => Request::Hint,
            Rewind => Request::Rewind,
            OfferRestart | Retry | Restart | Next => Request::Restart,
            OfferResign | Resign(_) => Request::Resign,
            _ => return None,
        })
    }

    /// A front end may send anything, as from a stale page. So what belongs to a dialog works only in that dialog,
    /// and nothing reaches the game while a dialog covers it.
    fn fits_dialog(&self, command: &MatchCommand, context: &Context) -> bool {
        use MatchCommand::*;
        let is_open = self.is_open();
        let is_offered = || {
            let Some(overlay) = self.overlay() else { return false };
            overlay.escape().as_ref() == Some(command)
                || self.commands_of(overlay, context).contains(command)
        };
        match command {
            Wait(_) | LookAway | Hold | Leave => true,
            Input { .. } | Type(_) | Tap(_) => is_open,
            Pause | Help | Hint | Rewind | OfferRestart | Retry | OfferResign | Resign(_) => {
                is_open || is_offered()
            }
            GiveName(_) => matches!(self.overlay(), Some(Overlay::AskName { .. })),
            Resume | Restart | Next | Rematch | HandOver | SkipName | CopyResult | Replay => {
                is_offered()
            }
        }
    }

    /// Opens a dialog over a match that will go on, and lets go of its held actions.
    pub(super) fn pause_under(&mut self, overlay: Overlay, context: &mut Context) -> Result<()> {
        self.open(overlay, context);
        if self.stepper.is_some() {
            return Ok(());
        }
        self.client.release_all()?;
        self.client.advance(context.now, true)
    }

    /// Lets go of held actions. A real-time match then stands still until the next input, so that nobody is
    /// thrown into the middle of it.
    pub(super) fn hold(&mut self, context: &mut Context) -> Result<()> {
        if self.overlay.is_some() {
            return Ok(());
        }
        if self.info.is_real_time {
            self.open(Overlay::Ready, context);
        }
        self.client.release_all()
    }

    /// Pauses, if the match is running and this player may pause it, and saves it.
    pub(super) fn interrupt(&mut self, context: &mut Context) -> Result<()> {
        let may_pause = !self.is_busy(context) && self.is_open() && self.can_pause();
        let paused = if may_pause { self.pause_under(Overlay::Pause, context) } else { Ok(()) };
        self.client.save();
        paused
    }

    fn send_input(&mut self, seat: Seat, input: &Input, times: u8) -> Result<()> {
        // The room makes these itself.
        if input.concedes() || matches!(input, Input::SeatLeft | Input::SeatReturned) {
            return Ok(());
        }
        self.overlay.take_if(|(_, overlay)| matches!(overlay, Overlay::Ready));
        for _ in 0..times {
            if self.client.input(seat, input)? == Verdict::Rejected {
                break;
            }
        }
        Ok(())
    }

    /// If the game allows one-letter commands at this prompt and the line is one, it taps that action.
    fn type_line(&mut self, line: &str, context: &Context) -> Result<()> {
        let (info, prompt) = (self.info.clone(), self.prompt());
        self.act(|played, seat| {
            match prompt.and_then(|prompt| info.keymap.entered(line, &prompt, &[seat])) {
                Some(control) => played.tap(seat, &control.action),
                None => played.type_line(seat, line, context.language()),
            }
        })
    }

    /// Does something made of inputs for the acting seat.
    fn act(&mut self, act: impl FnOnce(&mut Match, Seat) -> Result<Verdict>) -> Result<()> {
        let seat = self.shown.as_ref().map_or(0, |shown| shown.acting_seat);
        self.overlay.take_if(|(_, overlay)| matches!(overlay, Overlay::Ready));
        self.was_rejected =
            self.client.play(seat, |played| act(played, seat))? == Verdict::Rejected;
        if let Some(stepper) = &mut self.stepper {
            *stepper = Stepper::default();
        }
        Ok(())
    }

    /// The end screen follows. A name that cannot be one is asked for again.
    fn give_name(&mut self, typed: &str, context: &Context) {
        if !typed.trim().is_empty() {
            match Name::new(typed) {
                Ok(name) => self.client.name_guest(name),
                Err(flaw) => return self.tell(Tone::Bad, &flaw, context),
            }
        }
        self.overlay = None;
        self.notices = Notices::default();
    }

    /// A new match with the same players and settings, or with `follow_up` the one after this.
    fn restart(&mut self, follow_up: Option<FollowUp>, context: &Context) -> Result<Step> {
        if self.info.is_trial {
            return Ok(Step::End(Exit::Again(follow_up)));
        }
        Ok(Step::Replace(launch(self.client.restart(follow_up.as_ref())?, context)))
    }

    /// Asks for a rematch or agrees to one. The menus below then wait at the new room's page.
    fn rematch(&self) -> Step {
        let changes = self.next_match.as_ref().map(FollowUp::choices).unwrap_or_default();
        Step::Close(self.admission.as_ref().and_then(|admission| admission.rematch(&changes).err()))
    }
}
