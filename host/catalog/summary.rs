//! A game's line in the menu.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::text::Translated;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameSummary {
    pub id: String,
    pub title: Translated<String>,
    pub summary: Translated<String>,
}

impl GameSummary {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            id: game.id().into(),
            title: game.title(),
            summary: Translated::new(|language| game.manifest(language).summary.clone()),
        }
    }
}
