//! The games that this server shares: their catalogue, their files, and the starters for new ones.

use std::collections::{HashMap, hash_map};
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use crate::arcade::Arcade;
use crate::author::scaffold::{self, Starter};
use crate::catalog::{Entry, GameFile, SourceLanguage, is_game_file};
use crate::download::{Catalogue, Offer, sha256};
use crate::files::FileStamp;
use crate::lobby::path_of;
use crate::sync::lock;
use crate::text::Language;

/// Beyond this many, all are worked out anew.
const MOST_HASHES: usize = 20_000;

/// The hashes of files that have been listed.
#[derive(Default)]
pub(super) struct Hashes(Mutex<HashMap<FileStamp, String>>);

impl Hashes {
    fn of(&self, path: &Path) -> Option<String> {
        let stamp = FileStamp::of(path, &path.metadata().ok()?);
        let mut known = lock(&self.0);
        if known.len() > MOST_HASHES {
            known.clear();
        }
        Some(match known.entry(stamp) {
            hash_map::Entry::Occupied(hash) => hash.get().clone(),
            hash_map::Entry::Vacant(place) => place.insert(sha256(&fs::read(path).ok()?)).clone(),
        })
    }
}

/// All but the bundled games, or with a `name` that one alone. It may read files.
pub(super) fn catalogue(
    arcade: &Arcade,
    hashes: &Hashes,
    name: Option<&str>,
    language: Language,
) -> Option<Catalogue> {
    let entries = match name {
        Some(name) => vec![
            arcade
                .catalog()
                .listed_plugin(name)
                .ok()
                .filter(|entry| entry.source.path().is_some())?
                .clone(),
        ],
        None => arcade.catalog().entries().to_vec(),
    };
    let offer = |entry: &Entry| {
        let (game, path) = (entry.plugin()?, entry.source.path()?);
        let file = path.extension().filter(|_| may_copy(arcade, entry));
        Some(Offer {
            id: game.id.clone(),
            publisher: entry
                .source
                .origin()
                .publisher()
                .map(|each| each.name.clone())
                .unwrap_or_default(),
            title: game.title[language].clone(),
            summary: game.summary[language].clone(),
            author: game.author.clone(),
            version: game.version.clone(),
            url: file
                .map(|extension| format!("/files/{}.{}", path_of(&game.name), extension.display())),
            sha256: file.and_then(|_| hashes.of(path)),
        })
    };
    Some(Catalogue { games: entries.iter().filter_map(offer).collect() })
}

/// The file at `/files/NAME.EXTENSION`, named for its game's id.
pub(super) fn file(arcade: &Arcade, name: &str) -> Option<GameFile> {
    let (name, _) = name.rsplit_once('.').filter(|_| is_game_file(name.as_ref()))?;
    let entry = arcade.catalog().listed_plugin(name).ok()?.clone();
    let path = entry.source.path().filter(|_| may_copy(arcade, &entry))?;
    let file = GameFile::read(path, arcade.loader.limits()).ok()?;
    let name = file.path_in(Path::new(""), &entry.plugin()?.id).to_string_lossy().into();
    Some(GameFile { name, ..file })
}

/// What `ficha new` writes, for those who have only a browser: a game, or a bot for the listed game that it `plays`.
pub(super) fn starter(
    arcade: &Arcade,
    source: SourceLanguage,
    plays: Option<&str>,
    language: Language,
) -> Option<GameFile> {
    let game = match plays {
        Some(name) => Some(arcade.catalog().listed(name).ok()?.summary()?.name.to_lowercase()),
        None => None,
    };
    let (stem, kind) = game
        .as_deref()
        .map_or(("my-game", Starter::Game), |game| ("my-bot", Starter::BotFor(game)));
    let name = format!("{stem}.{}", source.extension());
    let (_, text) = scaffold::one_file(name.as_ref(), source, kind, language).ok()?;
    Some(GameFile { name, bytes: text.into_bytes() })
}

fn may_copy(arcade: &Arcade, entry: &Entry) -> bool {
    entry.plugin().is_some_and(|game| arcade.store.may_copy(&entry.source.origin(), &game.id))
}
