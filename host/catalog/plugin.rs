//! What a file turns out to hold.

use std::borrow::Cow;
use std::sync::Arc;

use super::loaded::{Loaded, Role};
use super::{Bot, Game};
use crate::error::Result;
use crate::text::{Translated, phrase, shell_word};

#[derive(Clone)]
pub(crate) enum Plugin {
    Game(Game),
    Bot(Bot),
}

impl Plugin {
    pub(super) fn of(loaded: Arc<Loaded>) -> Self {
        match &loaded.role {
            Role::Game(description) => {
                let description = Arc::clone(description);
                Self::Game(Game(loaded, description))
            }
            Role::Bot(profile) => {
                let profile = Arc::clone(profile);
                Self::Bot(Bot(loaded, profile))
            }
        }
    }

    pub fn into_game(self) -> Result<Game> {
        match self {
            Self::Game(game) => Ok(game),
            Self::Bot(bot) => {
                Err(phrase!("bot-is-no-game", game = shell_word(&bot.profile().game)).into())
            }
        }
    }

    pub fn into_bot(self) -> Result<Bot> {
        match self {
            Self::Bot(bot) => Ok(bot),
            Self::Game(_) => Err(phrase!("game-is-no-bot").into()),
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Game(game) => game.id(),
            Self::Bot(bot) => &bot.profile().id,
        }
    }

    pub fn title(&self) -> Translated<String> {
        match self {
            Self::Game(game) => game.title(),
            Self::Bot(bot) => Translated::new(|_| bot.profile().title.clone()),
        }
    }

    /// Its component as one file.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        let (Self::Game(Game(loaded, _)) | Self::Bot(Bot(loaded, _))) = self;
        loaded.component.bytes()
    }
}
