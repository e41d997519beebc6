//! Lays out the dialogs that stand over a match.

use ratatui_core::layout::Rect;

use super::MatchScreen;
use super::ending::ending_lines;
use crate::front::screen::progress::progress_dialog;
use crate::render::{Dialog, Line};
use crate::session::{Choice, DialogKind, MatchCommand};
use crate::text::Language;

impl MatchScreen {
    pub(super) fn dialog(&self, window: Rect, language: Language) -> Option<Dialog> {
        let dialog = self.page.dialog.as_ref().filter(|_| !self.dialog.is_hidden)?;
        let widest = match &dialog.kind {
            DialogKind::Ready | DialogKind::LastLook => return None,
            DialogKind::Rewinding(waiting) => return Some(progress_dialog(waiting, language)),
            DialogKind::Pause => 40,
            DialogKind::Over(_) => 48,
            DialogKind::Notice => 60,
            DialogKind::Help => 70,
            DialogKind::Fault => 72,
            _ => 44,
        };
        let columns = Dialog::columns(window, widest);
        let text = dialog.text.iter().flat_map(|span| match &*span.text {
            "" => vec![Line::default()],
            text => Line::wrapped(text, span.style, columns),
        });
        let lines = match &dialog.kind {
            DialogKind::Over(ending) => ending_lines(ending, columns),
            DialogKind::Help => self.key_help(columns, language).into_iter().chain(text).collect(),
            DialogKind::AskName(_) => {
                text.chain([Line::default(), self.editor.field(false).line(columns)]).collect()
            }
            _ => text.collect(),
        };
        let choice = |Choice { command, label }: &Choice| {
            (label.clone(), self.key_for(command, &dialog.kind))
        };
        Some(Dialog {
            title: dialog.title.clone(),
            lines,
            choices: self.choices().iter().map(choice).collect(),
        })
    }

    /// The key to show beside a choice.
    fn key_for(&self, command: &MatchCommand, kind: &DialogKind) -> &'static str {
        use MatchCommand::*;
        let is_over = matches!(kind, DialogKind::Over(_) | DialogKind::Fault);
        let key = match command {
            Help => "F1",
            Hint => "F2",
            Rewind => "F3",
            Restart if is_over => "F5",
            OfferRestart | Rematch => "F5",
            Leave if is_over => "Esc",
            Resume | SkipName => "Esc",
            GiveName(_) | HandOver => "Enter",
            _ => "",
        };
        if key == "F5" && self.r_retries() && self.page.ending().is_some() { "R" } else { key }
    }
}
