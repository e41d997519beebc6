//! What the host's own keys and menus do in a match.

use super::overlay::{Cover, Overlay};
use super::{Playing, launch};
use crate::contract::{Key, Seat, Tone};
use crate::error::{Kind, Result};
use crate::front::screen::job::Job;
use crate::front::screen::layer::{Flow, Shared};
use crate::front::screen::live::Live;
use crate::lobby::Notice;
use crate::play::Match;
use crate::terminal::{Event, Stroke};
use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Pause,
    Resume,
    Help,
    Hint,
    Rewind,
    /// One key must not throw a match away, so it asks first.
    OfferRestart,
    Restart,
    Leave,
    ClearLine,
    Reveal(Seat),
}

impl Playing {
    pub(super) fn handle_overlay(
        &mut self,
        event: &Event,
        shared: &mut Shared<'_>,
    ) -> Result<Flow> {
        self.was_clicked = false;
        let is_p = event.press().and_then(Stroke::key) == Some(Key::Character('p'));
        let offered = self.offered();
        let Some(overlay) = &mut self.overlay else { return Ok(Flow::Stay) };
        let is_enter = matches!(event, Event::Key(key) if key.stroke == Stroke::Key(Key::Enter));
        if is_enter && overlay.guarded_until.is_some() {
            overlay.guard(shared.now, shared.now);
        }
        let command = match (&overlay.cover, event.stroke()) {
            (Cover::Rewinding(job, _), Some(Stroke::Escape)) => {
                job.progress.cancel();
                None
            }
            (Cover::Rewinding(..), _) => None,
            (Cover::Over(..), Some(stroke))
                if event.press().is_some()
                    && (overlay.is_aside || stroke == Stroke::Key(Key::Tab)) =>
            {
                overlay.is_aside = !overlay.is_aside;
                overlay.rows.clear();
                None
            }
            (Cover::Over(..), Some(Stroke::Key(Key::Tab))) => None,
            (Cover::Ready, Some(Stroke::Rewind)) => Some(Command::Rewind),
            (Cover::Ready, _) if is_p => Some(Command::Resume),
            // The key that ends the wait also does what it does.
            (Cover::Ready, Some(_)) => {
                self.overlay = None;
                return self.handle_play(event, shared);
            }
            (Cover::Pause | Cover::Help | Cover::Notice(_), Some(Stroke::Escape)) => {
                Some(Command::Resume)
            }
            (Cover::Pause, Some(Stroke::Restart)) => Some(Command::OfferRestart),
            (Cover::Pause, _) if is_p => Some(Command::Resume),
            (Cover::Help, Some(Stroke::Help)) => Some(Command::Resume),
            (Cover::HandOver(_), Some(Stroke::Escape)) => Some(Command::Pause),
            (Cover::Over(..) | Cover::Fault(..), Some(Stroke::Escape)) => Some(Command::Leave),
            (_, Some(Stroke::Help)) => {
                Some(Command::Help).filter(|command| offered.contains(command))
            }
            (_, Some(Stroke::Hint)) => {
                Some(Command::Hint).filter(|command| offered.contains(command))
            }
            (_, Some(Stroke::Rewind)) => {
                Some(Command::Rewind).filter(|command| offered.contains(command))
            }
            (_, Some(Stroke::Restart)) => {
                Some(Command::Restart).filter(|command| offered.contains(command))
            }
            _ => overlay.choose(event, &offered),
        };
        command.map_or(Ok(Flow::Stay), |command| self.obey(command, shared))
    }

    /// The choices of the dialog that is showing.
    pub(super) fn offered(&self) -> Vec<Command> {
        use Command::*;
        let overlay = self.overlay.as_ref().filter(|overlay| overlay.guarded_until.is_none());
        let all: &[Command] = match overlay.map(|overlay| &overlay.cover) {
            Some(Cover::Pause) => &[Resume, Help, Hint, Rewind, Restart, Leave],
            Some(Cover::Over(..) | Cover::Fault(..)) => &[Leave, Restart, Rewind],
            Some(Cover::Help | Cover::Notice(_)) => &[Resume],
            Some(&Cover::HandOver(seat)) => &[Reveal(seat)],
            Some(Cover::Ready | Cover::Rewinding(..)) | None => &[],
        };
        all.iter().copied().filter(|&command| self.refusal(command).is_none()).collect()
    }

    /// Why `command` cannot be done now.
    pub(super) fn refusal(&self, command: Command) -> Option<Phrase> {
        let played = &self.session.played;
        let is_over = played.fault().is_some()
            || self.view.as_ref().is_some_and(|view| view.outcome.is_some());
        match command {
            Command::Restart if is_over => None,
            Command::Hint | Command::Rewind | Command::OfferRestart | Command::Restart
                if !self.session.may_rewind() =>
            {
                Some(phrase!("not-in-a-duel"))
            }
            Command::Hint if played.rules().top_strength().is_none() => Some(phrase!("no-hints")),
            _ => None,
        }
    }

    pub(super) fn obey(&mut self, command: Command, shared: &mut Shared<'_>) -> Result<Flow> {
        if let Some(refusal) = self.refusal(command) {
            self.tell(&refusal, shared);
            return Ok(Flow::Stay);
        }
        match command {
            Command::Pause => self.cover(Cover::Pause, shared)?,
            Command::Help => self.cover(Cover::Help, shared)?,
            Command::OfferRestart => {
                self.cover(Cover::Pause, shared)?;
                let restart =
                    self.offered().iter().position(|&command| command == Command::Restart);
                self.overlay.iter_mut().for_each(|overlay| overlay.selected = restart.unwrap_or(0));
            }
            Command::Resume => self.overlay = None,
            Command::Reveal(seat) => (self.overlay, self.revealed) = (None, Some(seat)),
            Command::ClearLine => _ = self.editor.take(),
            Command::Hint => self.hint()?,
            Command::Rewind => self.rewind(shared)?,
            Command::Restart => {
                return Ok(Flow::Replace(launch(self.session.again(shared.language()), shared)));
            }
            Command::Leave => return Ok(Flow::Pop(None)),
        }
        Ok(Flow::Stay)
    }

    /// Asks for a hint, or plays the one that is showing.
    fn hint(&mut self) -> Result<()> {
        self.overlay = None;
        if self.hints.play(&mut self.session.played)? {
            self.news.begin_turn();
            return Ok(());
        }
        self.let_go()?;
        self.hints.want();
        Ok(())
    }

    fn rewind(&mut self, shared: &mut Shared<'_>) -> Result<()> {
        let Some(target) = self.session.played.rewind_target() else {
            self.tell(&phrase!("nothing-to-rewind"), shared);
            return Ok(());
        };
        let job = Job::start(&shared.waker, self.session.played.rewinding(target));
        match job.poll_patiently() {
            Some(earlier) => self.go_back(earlier?, shared),
            None => self.stand_still(Cover::Rewinding(job, shared.now), shared),
        }
        Ok(())
    }

    pub(super) fn collect_rewind(&mut self, shared: &Shared<'_>) -> Result<()> {
        let Some(Overlay { cover: Cover::Rewinding(job, _), .. }) = &self.overlay else {
            return Ok(());
        };
        let Some(earlier) = job.poll() else { return Ok(()) };
        self.overlay = None;
        match earlier {
            Ok(earlier) => self.go_back(earlier, shared),
            Err(error) if error.kind() == Kind::Cancelled => self.wait_for_player(),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn go_back(&mut self, earlier: Match, shared: &Shared<'_>) {
        self.session.rewound(earlier);
        self.live = Live::new(&self.session.played);
        (self.keyboard, self.editor, self.hints, self.news) = Default::default();
        (self.overlay, self.revealed) = (None, None);
        self.save(shared);
        self.wait_for_player();
    }

    fn tell(&mut self, phrase: &Phrase, shared: &Shared<'_>) {
        self.news
            .flash(Notice { tone: Tone::Plain, text: phrase.say(shared.language()) }, shared.now);
    }
}
