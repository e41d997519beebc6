//! The text of the dialogs that stand over a match.

use ratatui_core::layout::Rect;

use super::MatchScreen;
use super::ending::ending;
use super::overlay::{MatchCommand, OverlayKind};
use crate::contract::{Hue, Setup};
use crate::front::screen::layer::ScreenContext;
use crate::front::screen::progress::progress_dialog;
use crate::render::{Dialog, Line};
use crate::terminal::Device;
use crate::text::{Language, say, shorten};

/// In columns, for a choice that a game has named.
const LONGEST_LABEL: usize = 40;

impl MatchScreen {
    pub(super) fn dialog(&self, window: Rect, context: &ScreenContext) -> Option<Dialog> {
        let language = context.language();
        let kind = &self.overlay.as_ref().filter(|overlay| !overlay.is_hidden)?.kind;
        let paragraph = |text: &str, hue: Hue, columns| {
            Line::wrapped(text, hue, Dialog::columns(window, columns))
        };
        let (title, lines) = match kind {
            OverlayKind::Ready | OverlayKind::LastLook => return None,
            OverlayKind::Rewinding(progress, began) => {
                return Some(progress_dialog(
                    &say!(language, "waiting-rewind"),
                    progress,
                    context.now - *began,
                    language,
                ));
            }
            OverlayKind::Pause if let Some(admission) = &self.admission => {
                let text = match admission.seat {
                    None => String::new(),
                    Some(_) if admission.summary.needs_presence() => {
                        say!(language, "shared-goes-on")
                    }
                    Some(_) => say!(language, "shared-waits"),
                };
                let title = say!(language, "room-title", name = &admission.summary.record.name);
                (title, if text.is_empty() { Vec::new() } else { paragraph(&text, Hue::Muted, 40) })
            }
            OverlayKind::Pause if self.client.is_duel() => {
                (say!(language, "paused"), paragraph(&say!(language, "duel-waits"), Hue::Muted, 40))
            }
            OverlayKind::ConfirmRestart if self.client.is_first_try() => (
                say!(language, "command-restart"),
                paragraph(&say!(language, "restart-first-try"), Hue::Ink, 44),
            ),
            OverlayKind::AskName { rank, .. } => (
                say!(language, "name-title"),
                self.name_question(*rank, Dialog::columns(window, 44), language),
            ),
            OverlayKind::ConfirmRestart => (
                say!(language, "command-restart"),
                paragraph(&say!(language, "restart-warning"), Hue::Ink, 44),
            ),
            OverlayKind::ConfirmResign(_) => (
                say!(language, "command-resign"),
                paragraph(&say!(language, "resign-warning"), Hue::Ink, 44),
            ),
            OverlayKind::Pause => (say!(language, "paused"), Vec::new()),
            OverlayKind::Help => {
                (say!(language, "help-title"), self.help(Dialog::columns(window, 70), language))
            }
            OverlayKind::Notice(text) => {
                (self.client.game.manifest(language).title.clone(), paragraph(text, Hue::Ink, 60))
            }
            OverlayKind::HandOver(seat) => {
                let name = self.client.setup.name(*seat);
                (
                    say!(language, "hand-over-title"),
                    paragraph(&say!(language, "hand-over", name = name), Hue::Ink, 44),
                )
            }
            OverlayKind::Over(outcome, report) => {
                ending(&self.client, outcome, report, Dialog::columns(window, 48), language)
            }
            OverlayKind::Fault(cause, recording) => {
                let hues = [Hue::Red].into_iter().chain(std::iter::repeat(Hue::Muted));
                let mut lines: Vec<_> = cause
                    .iter()
                    .zip(hues)
                    .flat_map(|(line, hue)| paragraph(line, hue, 72))
                    .collect();
                if let Some(path) = recording {
                    lines.push(Line::default());
                    lines.extend(paragraph(
                        &say!(language, "fault-recording", path = path),
                        Hue::Ink,
                        72,
                    ));
                }
                (say!(language, "fault-title"), lines)
            }
        };
        let choices = self
            .choices()
            .into_iter()
            .map(|command| match (command, &self.admission) {
                (MatchCommand::Next, _) if let Some(next) = &self.next_match => {
                    (shorten(&next.label, LONGEST_LABEL), "")
                }
                (MatchCommand::Rematch, _) if let Some(next) = &self.next_match => {
                    (shorten(&next.label, LONGEST_LABEL), "F5")
                }
                (MatchCommand::Rematch, Some(admission)) if admission.is_rematch_offered() => {
                    (say!(language, "command-accept-rematch"), "F5")
                }
                _ => choice(command, kind, &self.client.setup, language),
            })
            .map(|(label, key)| (label, self.key_to_show(key)))
            .collect();
        Some(Dialog { title, lines, choices })
    }

    /// A browser keeps F5 for itself.
    fn key_to_show(&self, key: &'static str) -> &'static str {
        match (self.device, key) {
            (Device::TouchScreen, _) => "",
            (_, "F5") if self.r_retries() && self.shows_ending() => "R",
            (Device::Browser, "F5") => "",
            _ => key,
        }
    }
}

fn choice(
    command: MatchCommand,
    kind: &OverlayKind,
    setup: &Setup,
    language: Language,
) -> (String, &'static str) {
    let is_over = matches!(kind, OverlayKind::Over(..) | OverlayKind::Fault(..));
    match command {
        MatchCommand::Help => (say!(language, "command-help"), "F1"),
        MatchCommand::Hint => (say!(language, "command-hint"), "F2"),
        MatchCommand::Rewind => (say!(language, "command-rewind"), "F3"),
        MatchCommand::Restart if is_over => (say!(language, "command-again"), "F5"),
        MatchCommand::OfferRestart => (say!(language, "command-restart"), "F5"),
        MatchCommand::Restart => (say!(language, "command-restart"), ""),
        MatchCommand::Next => (say!(language, "command-next"), ""),
        MatchCommand::Rematch => (say!(language, "command-rematch"), "F5"),
        MatchCommand::OfferResign => (say!(language, "command-resign"), ""),
        MatchCommand::Resign(seat) => {
            (say!(language, "command-resign-as", name = setup.name(seat)), "")
        }
        MatchCommand::Replay => (say!(language, "command-replay"), ""),
        MatchCommand::Leave => (say!(language, "command-leave"), if is_over { "Esc" } else { "" }),
        MatchCommand::GiveName => (say!(language, "name-give"), "Enter"),
        MatchCommand::SkipName => (say!(language, "name-skip"), "Esc"),
        MatchCommand::CopyResult => (say!(language, "daily-copy"), ""),
        MatchCommand::Reveal => (say!(language, "command-reveal"), "Enter"),
        MatchCommand::Resume
        | MatchCommand::EndLastLook
        | MatchCommand::Pause
        | MatchCommand::ClearLine => (say!(language, "command-resume"), "Esc"),
    }
}
