//! Asks a guest who has made the table for a name.

use super::MatchScreen;
use super::overlay::{MatchCommand, OverlayKind};
use crate::contract::{Hue, Tone};
use crate::front::screen::editor::Editor;
use crate::front::screen::layer::ScreenContext;
use crate::render::Line;
use crate::room::MatchResult;
use crate::store::Name;
use crate::terminal::{Event, Stroke};
use crate::text::{Language, say};

impl MatchScreen {
    /// Asks, if `result` calls for it and it has not been asked. Returns whether it did.
    pub(super) fn ask_for_name(&mut self, result: &MatchResult, context: &ScreenContext) -> bool {
        let Some(((id, last_name), rank)) = result.unnamed.as_ref().zip(result.rank) else {
            return false;
        };
        if self.client.seats().is_empty() || self.asked_name_for.replace(*id) == Some(*id) {
            return false;
        }
        self.editor = Editor::with_text(last_name);
        self.show_overlay(OverlayKind::AskName { rank, last_name: last_name.clone() }, context);
        true
    }

    /// Returns whether `event` was typing, or one of the match's last keys that came too late.
    pub(super) fn type_name(&mut self, event: &Event, context: &ScreenContext) -> bool {
        let Some(overlay) = &mut self.overlay else { return false };
        match (&overlay.kind, event.stroke()) {
            (OverlayKind::AskName { .. }, Some(_)) if overlay.guarded_until.is_some() => {
                overlay.guard(context.now, context.now);
            }
            (OverlayKind::AskName { .. }, Some(Stroke::Character(_)))
                if event.press().is_none() => {}
            (OverlayKind::AskName { .. }, stroke)
                if matches!(event, Event::Paste(_))
                    || stroke.is_some_and(|key| {
                        Editor::takes(key) || matches!(key, Stroke::Character(_))
                    }) =>
            {
                self.editor.edit(event);
            }
            _ => return false,
        }
        true
    }

    /// Obeys [`MatchCommand::GiveName`] or [`MatchCommand::SkipName`]. The end screen follows.
    pub(super) fn answer_name(&mut self, command: MatchCommand, context: &ScreenContext) {
        let typed = self.editor.take();
        if command == MatchCommand::GiveName && !typed.trim().is_empty() {
            match Name::new(&typed) {
                Ok(name) => self.client.name_guest(name),
                Err(flaw) => {
                    self.editor = Editor::with_text(&typed);
                    return self.tell(Tone::Bad, &flaw, context);
                }
            }
        }
        (self.overlay, self.notice) = (None, None);
    }

    /// The dialog's lines, of which the field is the last.
    pub(super) fn name_question(&self, rank: usize, columns: u16, language: Language) -> Vec<Line> {
        let summary =
            self.view().and_then(|view| view.outcome.as_ref()).map_or("", |end| &end.summary);
        let blocks = [
            Line::wrapped(summary, Hue::Ink, columns),
            Line::wrapped(&say!(language, "name-ask", rank = rank), Hue::Green, columns),
            vec![self.editor.field(false).line(columns)],
        ];
        blocks.join(&Line::default())
    }
}
