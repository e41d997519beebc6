//! What each dialog over a match says and offers.

use std::path::PathBuf;
use std::time::Instant;

use super::ending::Ending;
use super::{Choice, Dialog, DialogKind, MatchCommand, Playing};
use crate::contract::{Hue, Seat, Span};
use crate::lobby::Share;
use crate::online::Admission;
use crate::progress::Progress;
use crate::session::Waiting;
use crate::session::context::Context;
use crate::text::{Language, Phrase, phrase, say, shorten};

/// In columns, for a choice that a game has named.
const LONGEST_LABEL: usize = 40;

/// A dialog before it is put into words. [`DialogKind`] says what each is.
pub(super) enum Overlay {
    Pause,
    Help,
    Ready,
    ConfirmRestart,
    ConfirmResign,
    /// With the hint or the rewind that was asked for.
    ConfirmPractice(MatchCommand),
    Stalled,
    HandOver(Seat),
    LastLook(Seat),
    Notice(String),
    Rewinding(Progress, Instant),
    AskName {
        rank: usize,
        last_name: String,
    },
    Over(Box<Ending>),
    /// The cause in lines, and a recording that reproduces it.
    Fault(Vec<String>, Option<PathBuf>),
}

impl Overlay {
    /// What Esc does.
    pub fn escape(&self) -> Option<MatchCommand> {
        Some(match self {
            Self::Pause
            | Self::Help
            | Self::Notice(_)
            | Self::ConfirmRestart
            | Self::ConfirmResign => MatchCommand::Resume,
            Self::Ready | Self::HandOver(_) | Self::LastLook(_) => MatchCommand::Pause,
            Self::AskName { .. } => MatchCommand::SkipName,
            Self::Over(_) | Self::Fault(..) => MatchCommand::Leave,
            Self::ConfirmPractice(_) => MatchCommand::Resume,
            Self::Rewinding(..) | Self::Stalled => return None,
        })
    }
}

impl Playing {
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog> {
        let ((number, overlay), language) = (self.overlay.as_ref()?, context.language());
        let (kind, title, text) = self.words_of(overlay, context);
        let choice = |command| Choice { label: self.label(&command, overlay, language), command };
        let choices = self.commands_of(overlay, context).into_iter().map(choice).collect();
        Some(Dialog { number: *number, kind, title, text, choices, escape: overlay.escape() })
    }

    /// The line about a daily challenge, on the end screen.
    pub(super) fn share(&self) -> Option<&Share> {
        if let Overlay::Over(ending) = self.overlay()? {
            ending.report.share.as_ref()
        } else {
            None
        }
    }

    /// The dialog's choices, less those that are not allowed now.
    pub(super) fn commands_of(&self, overlay: &Overlay, context: &Context) -> Vec<MatchCommand> {
        use MatchCommand::*;
        let mut all = match overlay {
            Overlay::Pause => vec![Resume, Help, Hint, Rewind, OfferRestart, OfferResign, Leave],
            Overlay::Help | Overlay::Ready | Overlay::Notice(_) => vec![Resume],
            Overlay::ConfirmRestart => vec![Restart, Resume],
            Overlay::ConfirmResign => [Resume]
                .into_iter()
                .chain(
                    self.client
                        .playable_seats()
                        .into_iter()
                        .filter(|seat| self.info.seats.contains(seat))
                        .map(Resign),
                )
                .collect(),
            Overlay::HandOver(_) | Overlay::LastLook(_) => vec![HandOver],
            Overlay::ConfirmPractice(command) => vec![command.clone(), Resume],
            Overlay::Rewinding(..) | Overlay::Stalled => Vec::new(),
            Overlay::AskName { last_name, .. } => vec![GiveName(last_name.clone()), SkipName],
            Overlay::Over(_) => vec![Next, Leave, Restart, Rematch, CopyResult, Replay, Rewind],
            Overlay::Fault(..) => vec![Leave, Restart, Rewind],
        };
        all.retain(|command| match command {
            Next if self.next_match.is_none() => false,
            Rematch => self.admission.as_ref().is_some_and(|admission| admission.seat.is_some()),
            CopyResult => context.abilities.copies && self.share().is_some(),
            Replay => context.abilities.real_time,
            _ => self.refusal(command).is_none(),
        });
        all
    }

    fn words_of(&self, overlay: &Overlay, context: &Context) -> (DialogKind, String, Vec<Span>) {
        let language = context.language();
        let plain = |phrase: Phrase| vec![Span::new(phrase.say(language), Hue::Ink)];
        let (kind, title, text) = match overlay {
            Overlay::Pause => {
                let (title, text) = self.pause_words();
                let text = text.map(|text| Span::new(text.say(language), Hue::Muted));
                (DialogKind::Pause, title, text.into_iter().collect())
            }
            Overlay::Help => (DialogKind::Help, phrase!("help-title"), self.help_text(language)),
            Overlay::Ready => (DialogKind::Ready, phrase!("paused"), plain(phrase!("ready"))),
            Overlay::ConfirmRestart => {
                let warning = match self.client.is_first_try() {
                    true => phrase!("restart-first-try"),
                    false => phrase!("restart-warning"),
                };
                (DialogKind::ConfirmRestart, phrase!("command-restart"), plain(warning))
            }
            Overlay::ConfirmResign => (
                DialogKind::ConfirmResign,
                phrase!("command-resign"),
                plain(if self.info.names.len() > 2 {
                    phrase!("resign-warning-party")
                } else {
                    phrase!("resign-warning")
                }),
            ),
            Overlay::ConfirmPractice(_) => (
                DialogKind::ConfirmPractice,
                phrase!("practice-title"),
                plain(phrase!("practice-warning")),
            ),
            Overlay::Stalled => {
                (DialogKind::Stalled, phrase!("stalled-title"), plain(phrase!("stalled")))
            }
            Overlay::HandOver(seat) => {
                let name = self.info.name(*seat);
                let text = plain(phrase!("hand-over", name = name));
                (DialogKind::HandOver(name.into()), phrase!("hand-over-title"), text)
            }
            Overlay::LastLook(seat) => {
                let text = plain(phrase!("last-look", name = self.info.name(*seat)));
                (DialogKind::LastLook, phrase!("hand-over-title"), text)
            }
            Overlay::Notice(text) => {
                return (
                    DialogKind::Notice,
                    self.info.game.clone(),
                    vec![Span::new(text, Hue::Ink)],
                );
            }
            Overlay::Rewinding(progress, began) => {
                let title = say!(language, "waiting-rewind");
                let waiting = Waiting::new(title.clone(), progress, context.now - *began);
                return (DialogKind::Rewinding(waiting), title, Vec::new());
            }
            Overlay::AskName { rank, last_name } => {
                let outcome = self.shown.as_ref().and_then(|shown| shown.view.outcome.as_ref());
                let text = vec![
                    Span::new(outcome.map_or("", |outcome| &outcome.summary), Hue::Ink),
                    blank(),
                    Span::new(say!(language, "name-ask", rank = *rank), Hue::Green),
                ];
                (DialogKind::AskName(last_name.clone()), phrase!("name-title"), text)
            }
            Overlay::Over(ending) => {
                return (DialogKind::Over(ending.clone()), ending.title.clone(), Vec::new());
            }
            Overlay::Fault(cause, recording) => {
                let hues = [Hue::Red].into_iter().chain(std::iter::repeat(Hue::Muted));
                let mut text: Vec<_> =
                    cause.iter().zip(hues).map(|(line, hue)| Span::new(line, hue)).collect();
                if let Some(path) = recording {
                    text.push(blank());
                    text.extend(plain(phrase!("fault-recording", path = path)));
                }
                (DialogKind::Fault, phrase!("fault-title"), text)
            }
        };
        (kind, title.say(language), text)
    }

    /// The title, and what leaving would mean if that needs saying. In a room the dialog stops no clock.
    fn pause_words(&self) -> (Phrase, Option<Phrase>) {
        let Some(admission) = &self.admission else {
            return (phrase!("paused"), self.client.is_duel().then(|| phrase!("duel-waits")));
        };
        let text = match admission.summary.needs_presence() {
            true => phrase!("shared-goes-on"),
            false => phrase!("shared-waits"),
        };
        (
            phrase!("room-title", name = &admission.summary.record.name),
            (!self.client.playable_seats().is_empty()).then_some(text),
        )
    }

    fn help_text(&self, language: Language) -> Vec<Span> {
        let (game, mut text) = (&self.client.game, Vec::new());
        if game.preferences().is_some_and(|preferences| preferences.letters_yield) {
            text.push(Span::new(say!(language, "help-letters-yield"), Hue::Muted));
        }
        for help in [&game.manifest(language).help, &self.client.mode().help] {
            if !help.is_empty() {
                text.extend([blank(), Span::new(help, Hue::Ink)]);
            }
        }
        text
    }

    fn label(&self, command: &MatchCommand, overlay: &Overlay, language: Language) -> String {
        use MatchCommand::*;
        let label = match (command, &self.next_match) {
            (Next | Rematch, Some(next)) => return shorten(&next.label, LONGEST_LABEL),
            (Rematch, None)
                if self.admission.as_ref().is_some_and(Admission::is_rematch_offered) =>
            {
                phrase!("command-accept-rematch")
            }
            (Rematch, None) => phrase!("command-rematch"),
            (Help, _) => phrase!("command-help"),
            (Hint, _) => phrase!("command-hint"),
            (Rewind, _) => phrase!("command-rewind"),
            (Restart, _) if !matches!(overlay, Overlay::ConfirmRestart) => phrase!("command-again"),
            (Restart | OfferRestart, _) => phrase!("command-restart"),
            (OfferResign, _) => phrase!("command-resign"),
            (Resign(seat), _) => phrase!("command-resign-as", name = self.info.name(*seat)),
            (Replay, _) => phrase!("command-replay"),
            (Leave, _) => phrase!("command-leave"),
            (GiveName(_), _) => phrase!("name-give"),
            (SkipName, _) => phrase!("name-skip"),
            (CopyResult, _) => phrase!("daily-copy"),
            (HandOver, _) if matches!(overlay, Overlay::LastLook(_)) => phrase!("command-hide"),
            (HandOver, _) => phrase!("command-reveal"),
            _ => phrase!("command-resume"),
        };
        label.say(language)
    }
}

fn blank() -> Span {
    Span::new("", Hue::Ink)
}
