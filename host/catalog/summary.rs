//! A game's or a bot's line in the menu.

use serde::{Deserialize, Serialize};

use super::{Bot, Game, Origin, Plugin};
use crate::text::{Language, Phrase, Translated, phrase, say, unaccented};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameSummary {
    pub id: String,
    /// See [`Game::name`].
    pub name: String,
    pub title: Translated<String>,
    pub summary: Translated<String>,
    /// The account that has published it here, or else whoever its manifest names. These two may be empty.
    pub author: String,
    pub version: String,
    /// Of its rules.
    pub edition: u32,
    /// All that a search looks in, [`unaccented`].
    pub words: String,
    /// For a bot, the game that it plays.
    pub plays: Option<String>,
    /// For a bot, its [`Bot::fingerprint`].
    pub fingerprint: String,
}

impl GameSummary {
    pub fn of_plugin(plugin: &Plugin) -> Self {
        match plugin {
            Plugin::Game(game) => Self::of(game),
            Plugin::Bot(bot) => Self::of_bot(bot),
        }
    }

    fn of_bot(bot: &Bot) -> Self {
        let profile = bot.profile();
        Self {
            id: profile.id.clone(),
            name: bot.name(),
            title: Translated::new(|_| profile.title.clone()),
            summary: Translated::new(|language| {
                say!(language, "bot-summary", game = &profile.game)
            }),
            author: author(&bot.0.origin, &profile.author),
            version: profile.version.clone(),
            edition: 1,
            words: String::new(),
            fingerprint: bot.fingerprint().to_string(),
            plays: Some(profile.game.clone()),
        }
    }

    pub fn of(game: &Game) -> Self {
        let manifest = game.manifest(Language::English);
        let author = author(&game.origin(), &manifest.author);
        let (name, title) = (game.name(), game.title());
        let summary = Translated::new(|language| game.manifest(language).summary.clone());
        let texts =
            [&name, &author, &title.english, &title.spanish, &summary.english, &summary.spanish];
        Self {
            words: unaccented(&texts.map(String::as_str).join(" ")),
            id: game.id().into(),
            version: manifest.version.clone(),
            edition: manifest.modes[0].edition,
            name,
            title,
            summary,
            author,
            plays: None,
            fingerprint: String::new(),
        }
    }

    /// Its author and its version, as far as it gives them.
    pub fn credit(&self, language: Language) -> String {
        credit(&self.author, &self.version, language)
    }

    /// What it means that this takes the place of `earlier`.
    pub fn replacing(&self, earlier: &Self) -> Vec<Phrase> {
        let told = |game: &Self| {
            Translated::new(|language| match game.credit(language) {
                credit if credit.is_empty() => game.title[language].clone(),
                credit => format!("{} ({credit})", game.title[language]),
            })
        };
        let replaces = match (told(earlier), told(self)) {
            (old, new) if old == new => phrase!("update-replaces-same", old = old),
            (old, new) => phrase!("update-replaces", old = old, new = new),
        };
        let new_rules = (self.edition != earlier.edition).then(|| phrase!("update-new-rules"));
        std::iter::once(replaces).chain(new_rules).collect()
    }
}

fn author(origin: &Origin, named: &str) -> String {
    let account = origin.publisher().filter(|publisher| publisher.is_account());
    account.map_or(named, |account| &account.name).into()
}

/// As in "by Ana, version 2". Either may be empty.
pub(crate) fn credit(author: &str, version: &str, language: Language) -> String {
    let author = (!author.is_empty()).then(|| say!(language, "credit-author", author = author));
    let version =
        (!version.is_empty()).then(|| say!(language, "credit-version", version = version));
    Vec::from_iter(author.into_iter().chain(version)).join(", ")
}
