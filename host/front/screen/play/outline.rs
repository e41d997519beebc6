//! A match, as a browser needs to know it.

use ratatui_core::layout::Rect;

use super::MatchScreen;
use crate::contract::{Key, PromptKind};
use crate::front::screen::ScreenContext;
use crate::front::screen::match_frame::match_outline;
use crate::front::screen::outline::{LabelledKey, Outline, ScreenKind, TextField, Typing};
use crate::lobby::FieldKind;
use crate::player::Control;
use crate::render::Field;
use crate::session::{DialogKind, MatchCommand};
use crate::terminal::Stroke;
use crate::text::{Language, say};

impl MatchScreen {
    pub fn outline(&self, context: &ScreenContext) -> Outline {
        let (page, info) = (&self.page, &self.page.info);
        let is_open = page.is_open();
        let may_play = is_open && !info.seats.is_empty();
        let prompt = page.prompt.as_ref().filter(|_| may_play).map(|prompt| match prompt.kind {
            PromptKind::Command => Typing::Optional,
            _ => Typing::Required,
        });
        Outline {
            screen: if is_open { ScreenKind::Match } else { ScreenKind::Dialog },
            field: self.name_field(context.language()),
            buttons: self.buttons(context.language()),
            pad: info.keymap.controls.iter().filter(|_| may_play).filter_map(pad_key).collect(),
            prompt,
            needs_link: page.needs_link,
            ..match_outline(
                (&info.game, &info.mode, info.is_real_time),
                self.view(),
                &page.links,
                context,
            )
        }
    }

    /// It is the dialog's last line, two rows above its first choice.
    fn name_field(&self, language: Language) -> Option<TextField> {
        let DialogKind::AskName(last_name) = self.page.dialog_kind()? else { return None };
        let &choice = self.dialog.rows.first().filter(|_| !self.choices().is_empty())?;
        Some(TextField {
            area: Field::text_area(Rect { y: choice.y.saturating_sub(2), ..choice }),
            label: say!(language, "name-title"),
            kind: FieldKind::Text,
            value: last_name.clone(),
        })
    }

    fn buttons(&self, language: Language) -> Vec<LabelledKey> {
        let back = (Stroke::Escape, say!(language, "button-back"));
        match self.page.dialog_kind() {
            Some(DialogKind::Over(..)) => {
                vec![back, (Stroke::Key(Key::Tab), say!(language, "button-board"))]
            }
            Some(DialogKind::LastLook) => {
                vec![(Stroke::Key(Key::Enter), say!(language, "button-hide"))]
            }
            Some(DialogKind::Ready) | None => {
                let escape = self.escape_label(language);
                let all = [
                    (MatchCommand::Pause, Stroke::Escape, escape),
                    (MatchCommand::Help, Stroke::Help, say!(language, "command-help")),
                    (MatchCommand::Hint, Stroke::Hint, say!(language, "command-hint")),
                    (MatchCommand::Rewind, Stroke::Rewind, say!(language, "command-rewind")),
                    (
                        MatchCommand::OfferRestart,
                        Stroke::Restart,
                        say!(language, "command-restart"),
                    ),
                ];
                let allowed = all.into_iter().filter(|(command, ..)| self.allows(command));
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
