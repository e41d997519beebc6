//! A computer player that comes in a file of its own.

use std::sync::Arc;

use super::Game;
use super::loaded::Loaded;
use crate::contract::bot::Profile;
use crate::error::Result;
use crate::hash::ContentHash;
use crate::sandbox::Program;
use crate::text::phrase;

/// A loaded bot, which can play any number of seats. Clones are cheap.
#[derive(Clone)]
pub(crate) struct Bot(pub(super) Arc<Loaded>, pub(super) Arc<Profile>);

impl Bot {
    pub fn profile(&self) -> &Profile {
        &self.1
    }

    /// As [`Game::name`].
    pub fn name(&self) -> String {
        self.0.origin.name_of(&self.1.id)
    }

    pub fn program(&self) -> &Program {
        &self.0.program
    }

    /// The hash of what its author wrote. A source's runtime is left out, as a new ficha brings a new one.
    pub fn fingerprint(&self) -> ContentHash {
        self.program().files().map_or(self.0.hash, |files| {
            ContentHash::of_parts(&Vec::from_iter(files.iter().map(|(_, text)| text.as_bytes())))
        })
    }

    /// Fails unless it is a bot for `game`.
    pub fn check_plays(&self, game: &Game) -> Result<()> {
        if game.is_called(&self.1.game) {
            return Ok(());
        }
        Err(phrase!("bot-other-game", own = &self.1.game, game = game.name()).into())
    }
}
