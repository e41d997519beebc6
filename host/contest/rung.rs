//! Who stands on a game's ladder.

use super::Contest;
use crate::arcade::Arcade;
use crate::catalog::Source;
use crate::error::Result;
use crate::store::{GameKey, Rated};
use crate::text::Language;

/// A bot, or one strength of the game's own computer player, which gives the ratings a meaning.
pub(crate) struct Rung {
    pub rated: Rated,
    /// It changes with the bot's file and the game's rules, and the rating then starts anew.
    pub version: String,
    pub player: Climber,
}

pub(crate) enum Climber {
    Bot(Source),
    /// With the id of its strength.
    Computer(String),
}

impl Contest {
    /// The best first. It is empty for a game with no bots.
    pub fn ladder(&self, arcade: &Arcade) -> Result<Vec<Rung>> {
        let (key, edition) = (GameKey::of(&self.game), self.mode(Language::English).edition);
        let mut all = Vec::from_iter(arcade.catalog().bots_for(&self.game).map(|(entry, bot)| {
            (bot.name.clone(), bot.fingerprint.clone(), Climber::Bot(entry.source.clone()))
        }));
        for strength in if all.is_empty() { Vec::new() } else { self.strengths() } {
            all.push((
                self.computer(strength)?.name,
                String::new(),
                Climber::Computer(strength.into()),
            ));
        }
        let rung = |(name, fingerprint, player): (String, String, _)| {
            let version = format!("{edition} {fingerprint}");
            Ok(Rung { rated: arcade.store.ladder_rating(&key, &name, &version)?, version, player })
        };
        let mut rungs = all.into_iter().map(rung).collect::<Result<Vec<_>>>()?;
        rungs.sort_by_key(|rung| std::cmp::Reverse(rung.rated.rating.value()));
        Ok(rungs)
    }
}
