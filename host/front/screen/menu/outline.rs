//! A page of the lobby, as a browser needs to know it.

use super::MenuScreen;
use super::preview::Preview;
use crate::front::screen::outline::{Outline, TextField};
use crate::lobby::Question;
use crate::render::Field;
use crate::terminal::Stroke;
use crate::text::{Language, say};

impl MenuScreen {
    pub fn outline(&self, language: Language) -> Outline {
        let page = &self.page;
        let field = match &page.question {
            Question::Text { label, .. } => Some(TextField {
                area: Field::text_area(self.field),
                label: label.clone(),
                kind: page.field,
                value: page.typed.clone(),
            }),
            _ => None,
        };
        let has_demo =
            self.previews.showing().is_some_and(|shown| shown.is_ok_and(Preview::has_demo));
        let back = (page.depth > 0).then(|| (Stroke::Escape, say!(language, "button-back")));
        let demo = has_demo.then(|| (Stroke::Hint, say!(language, "button-demo")));
        Outline {
            title: if page.game.is_empty() {
                "ficha".into()
            } else {
                format!("{} · ficha", page.game)
            },
            address: page.address.to_string(),
            share: page.share.clone(),
            buttons: back.into_iter().chain(demo).collect(),
            field,
            ..Outline::default()
        }
    }
}
