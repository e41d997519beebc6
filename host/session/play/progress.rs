//! Moves a match on, and opens the dialogs that come by themselves: the hand-over, the name, the end and a fault.

use super::Playing;
use super::dialogs::Overlay;
use super::ending::Ending;
use crate::contract::{Outcome, Pace, Tone};
use crate::error::{Error, Kind, Result};
use crate::online::Activity;
use crate::room::{ClientView, Retell, RoomNotice, naming_crash};
use crate::session::context::Context;
use crate::session::stage::Step;
use crate::text::{phrase, say};

/// The lines of a backtrace that fit in a dialog.
const FRAMES_SHOWN: usize = 8;

impl Playing {
    pub(super) fn advance(&mut self, context: &mut Context) -> Result<Step> {
        let wants_pause = self.wants_pause();
        self.client.wants_scenes = context.wants_scenes();
        let advanced = match &mut self.stepper {
            Some(stepper) => stepper.step(&self.client).map(|moved| self.is_moving = moved),
            None => self.client.advance(context.now, wants_pause),
        };
        for notice in self.client.take_notices() {
            if let RoomNotice::Replaced = notice {
                return Ok(Step::fail(phrase!("room-replaced").into()));
            }
            self.take_notice(notice, context)?;
        }
        advanced?;
        let shown = self.client.view()?;
        if context.abilities.real_time {
            self.shown = Some(shown);
        } else {
            self.prepare_to_print(shown)?;
        }
        self.follow_the_others(context);
        self.listen(context);
        if !self.is_moving {
            self.open_due_dialog(context)?;
        }
        // A front end that prints leaves once it has printed the end.
        let follows_rematch = context.abilities.real_time && self.follows_rematch();
        Ok(if follows_rematch { Step::Close(None) } else { Step::Stay })
    }

    /// Shows what has gone wrong over the match. A front end that cannot goes back to the menu with it.
    pub(super) fn fail(&mut self, error: Error, context: &mut Context) -> Step {
        if matches!(self.overlay(), Some(Overlay::Fault(..) | Overlay::Rewinding(..))) {
            return Step::Stay;
        }
        let exported = if error.is_fault() { self.client.crash_recording() } else { None };
        let recording = if context.hosting.reaches_files() { exported } else { None };
        if !context.abilities.real_time {
            return Step::fail(naming_crash(error, recording));
        }
        let mut cause = vec![error.message(context.language())];
        if self.info.is_trial {
            cause.extend(error.backtrace(context.language()).into_iter().take(FRAMES_SHOWN));
        }
        self.open(Overlay::Fault(cause, recording), context);
        Step::Stay
    }

    /// An animation goes on during a last look, but no clock does.
    fn wants_pause(&self) -> bool {
        match self.overlay() {
            Some(Overlay::LastLook(_)) => {
                self.shown.as_ref().is_some_and(|shown| shown.view.pace == Pace::Running)
            }
            overlay => overlay.is_some(),
        }
    }

    /// In a room, time passes while nobody moves. Printing that would fill the screen, so the view is kept as
    /// it was until an input has come and its animation is over.
    fn prepare_to_print(&mut self, mut shown: ClientView) -> Result<()> {
        self.secret_prompt = self.client.secret_prompt()?;
        if self.stepper.is_some() {
            self.unread.extend(self.client.inbox.take_unread(Retell::InOtherWords));
        } else if shown.view.pace == Pace::Animating {
            shown.may_answer = false;
            if let Some(last) = self.shown.take() {
                shown = ClientView { may_answer: false, ..last };
            }
        } else {
            let inputs = self.client.inspect(|played| played.timeline().end().inputs);
            let position = Some((inputs, shown.view.active.clone()));
            match self.shown.take() {
                Some(last) if position == self.printed && shown.view.outcome.is_none() => {
                    shown.view = last.view;
                }
                _ => self.unread.extend(self.client.inbox.take_unread(Retell::Never)),
            }
            self.printed = position;
        }
        self.shown = Some(shown);
        Ok(())
    }

    fn open_due_dialog(&mut self, context: &mut Context) -> Result<()> {
        use Overlay::{ConfirmResign, LastLook, Pause, Ready};
        let Some(ClientView { view, hand_over, last_look, .. }) = &self.shown else {
            return Ok(());
        };
        let (outcome, hand_over, last_look) = (view.outcome.clone(), *hand_over, *last_look);
        self.overlay.take_if(|(_, overlay)| matches!(overlay, LastLook(_)) && last_look.is_none());
        match (self.overlay(), outcome, hand_over, last_look) {
            (None | Some(Ready | Pause | ConfirmResign | Overlay::Stalled), Some(outcome), ..) => {
                self.show_ending(&outcome, context)?;
            }
            // A front end that hides the answer to a secret prompt shows nothing private, so it needs no hand-over.
            (None, _, Some(seat), _) if self.secret_prompt.is_none() => {
                self.pause_under(Overlay::HandOver(seat), context)?;
            }
            (None, _, _, Some(seat)) => self.open(LastLook(seat), context),
            _ => {}
        }
        Ok(())
    }

    /// Once the result is stored, asks a guest who has made the table for a name, and then shows the end screen.
    fn show_ending(&mut self, outcome: &Outcome, context: &mut Context) -> Result<()> {
        let Some(result) = self.client.result() else { return Ok(()) };
        context.hosting.set_activity(Activity::Menus);
        if let (Some((id, last_name)), Some(rank)) = (&result.unnamed, result.rank)
            && !context.abilities.scripted
            && !self.info.seats.is_empty()
            && self.asked_name_for.replace(*id) != Some(*id)
        {
            self.open(Overlay::AskName { rank, last_name: last_name.clone() }, context);
            return Ok(());
        }
        let ending = Ending::new(&self.client, outcome, &result, context.language());
        self.next_match = self.client.next_match()?;
        self.open(Overlay::Over(Box::new(ending)), context);
        Ok(())
    }

    fn take_notice(&mut self, notice: RoomNotice, context: &mut Context) -> Result<()> {
        let language = context.language();
        match notice {
            RoomNotice::Replaced => {}
            RoomNotice::StoreWarning(warning) => self.tell(Tone::Bad, &warning, context),
            RoomNotice::Foul(news) => self.tell(Tone::Bad, &news, context),
            RoomNotice::NoHint(reason) => self.tell(Tone::Plain, &reason, context),
            // In a room its seat forfeits. Elsewhere the people at the keyboard take it over.
            RoomNotice::ComputerFailed(error) if self.admission.is_some() => {
                self.tell(Tone::Bad, &error.into_phrase(), context);
            }
            RoomNotice::ComputerFailed(error) => {
                let text = say!(language, "computer-gave-up", error = error.into_phrase());
                self.pause_under(Overlay::Notice(text), context)?;
            }
            RoomNotice::RewindFailed(error) if error.kind() != Kind::Cancelled => {
                self.pause_under(Overlay::Notice(error.message(language)), context)?;
            }
            RoomNotice::Rewound | RoomNotice::RewindFailed(_) => {
                context.hosting.set_activity(Activity::Playing(self.client.game.name()));
                (self.overlay, self.heard) = (None, None);
                self.notices = super::Notices::default();
                self.hold(context)?;
            }
        }
        Ok(())
    }
}
