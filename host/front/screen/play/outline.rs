//! A match, as a browser needs to know it.

use ratatui_core::layout::Rect;

use super::MatchScreen;
use super::overlay::{MatchCommand, OverlayKind};
use crate::contract::{Key, PromptKind};
use crate::front::screen::layer::ScreenContext;
use crate::front::screen::match_frame::match_outline;
use crate::lobby::{Address, FieldKind, Share};
use crate::player::Control;
use crate::render::Field;
use crate::terminal::{LabelledKey, Outline, ScreenKind, Stroke, TextField, Typing};
use crate::text::{Language, say};

impl MatchScreen {
    pub(super) fn play_outline(&self, context: &ScreenContext) -> Outline {
        let (game, mode) = (&self.client.game, self.client.mode());
        let common = match_outline((game, mode), self.view(), self.stored_recording(), context);
        let is_over = self.view().is_some_and(|view| view.outcome.is_some());
        let is_open =
            matches!(self.overlay_kind(), None | Some(OverlayKind::Ready | OverlayKind::LastLook));
        let may_play = is_open && !self.client.seats().is_empty();
        let prompt = self.prompt().filter(|_| may_play).map(|prompt| match prompt.kind {
            PromptKind::Command => Typing::Optional,
            _ => Typing::Required,
        });
        let live = self.admission.as_ref().map(|admission| Share {
            address: Address::Watch(admission.summary.record.name.clone()).to_string(),
            text: String::new(),
        });
        Outline {
            screen: if is_open { ScreenKind::Match } else { ScreenKind::Dialog },
            address: Address::of_match(&self.client, self.admission.as_ref(), is_over).to_string(),
            share: self.share().cloned().or(common.share.clone()).or(live),
            field: self.name_field(context.language()),
            buttons: self.buttons(context.language()),
            pad: self.keymap.controls.iter().filter(|_| may_play).filter_map(pad_key).collect(),
            prompt,
            ..common
        }
    }

    /// It is the dialog's last line, two rows above its first choice.
    fn name_field(&self, language: Language) -> Option<TextField> {
        let overlay = self.overlay.as_ref().filter(|overlay| overlay.guarded_until.is_none())?;
        let (OverlayKind::AskName { last_name, .. }, Some(&choice)) =
            (&overlay.kind, overlay.rows.first())
        else {
            return None;
        };
        Some(TextField {
            area: Field::text_area(Rect { y: choice.y.saturating_sub(2), ..choice }),
            label: say!(language, "name-title"),
            kind: FieldKind::Text,
            value: last_name.clone(),
        })
    }

    fn buttons(&self, language: Language) -> Vec<LabelledKey> {
        let back = (Stroke::Escape, say!(language, "button-back"));
        match self.overlay_kind() {
            Some(OverlayKind::Over(..)) => {
                vec![back, (Stroke::Key(Key::Tab), say!(language, "button-board"))]
            }
            Some(OverlayKind::LastLook) => {
                vec![(Stroke::Key(Key::Enter), say!(language, "button-hide"))]
            }
            Some(OverlayKind::Ready) | None => {
                let escape = match self.admission {
                    Some(_) => say!(language, "command-menu"),
                    None => say!(language, "command-pause"),
                };
                let all = [
                    (MatchCommand::Pause, Stroke::Escape, escape),
                    (MatchCommand::Help, Stroke::Help, say!(language, "command-help")),
                    (MatchCommand::Hint, Stroke::Hint, say!(language, "command-hint")),
                    (MatchCommand::Rewind, Stroke::Rewind, say!(language, "command-rewind")),
                    (MatchCommand::Restart, Stroke::Restart, say!(language, "command-restart")),
                ];
                let allowed = all.into_iter().filter(|(command, ..)| self.allows(*command));
                allowed.map(|(_, key, label)| (key, label)).collect()
            }
            Some(_) => vec![back],
        }
    }
}

/// An arrow if it has one, as those make the pad's cross.
fn pad_key(control: &Control) -> Option<LabelledKey> {
    let key = control.keys.iter().find(|key| key.is_arrow()).or(control.keys.first())?;
    Some((Stroke::Key(*key), control.label.clone()))
}
