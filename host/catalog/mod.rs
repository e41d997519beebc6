//! The available games: those bundled, every `.wasm`, `.js` and `.py` file in the games folders, and those
//! on publishers' shelves.

mod bot;
mod bundled;
mod card;
mod description;
mod file;
mod game;
mod index;
mod loaded;
mod loader;
mod origin;
mod plugin;
mod runtime;
mod shared;
mod shelf;
mod source;
mod summary;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use bot::Bot;
#[cfg(test)]
pub(crate) use card::Card;
pub(crate) use file::{GameFile, file_meant_by, files_named, games_in, is_game_file};
pub use game::Game;
pub(crate) use loaded::Component;
pub use loader::Loader;
pub(crate) use origin::{Origin, Publisher};
pub(crate) use plugin::Plugin;
pub(crate) use runtime::SourceLanguage;
pub(crate) use shelf::Shelf;
pub(crate) use source::Source;
pub(crate) use summary::{GameSummary, credit};

use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::text::{Argument, Phrase, phrase};
use index::{Index, SourceVersion};

/// An error lists no more games than this.
const MOST_NAMED: usize = 20;

pub(crate) struct Catalog {
    loader: Loader,
    folders: Vec<PathBuf>,
    /// Folders of [`Shelf`]s.
    shelves: Vec<PathBuf>,
    index: Index,
    entries: Vec<Entry>,
}

/// One component, as it stood when the folders were last read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub source: Source,
    pub status: Status,
    /// Whether it stands in for the bundled game with its id.
    pub replaces_bundled: bool,
    /// True if it has not been seen before: [`Loader::load_plugin`] it, and tell [`Catalog::learn`].
    pub is_new: bool,
    version: Option<SourceVersion>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Status {
    /// It is new, and is no bundled game with a card.
    Unknown,
    Ready(GameSummary),
    Broken(Error),
}

impl Entry {
    /// That of a working game.
    pub fn summary(&self) -> Option<&GameSummary> {
        self.plugin().filter(|summary| summary.plays.is_none())
    }

    pub fn is_bot(&self) -> bool {
        self.plugin().is_some_and(|summary| summary.plays.is_some())
    }

    /// That of a working game or bot.
    pub fn plugin(&self) -> Option<&GameSummary> {
        match &self.status {
            Status::Ready(summary) => Some(summary),
            Status::Unknown | Status::Broken(_) => None,
        }
    }
}

impl Catalog {
    /// Reads the folders and the index. It compiles nothing, and opens no game.
    pub fn open(loader: Loader, folders: Vec<PathBuf>, shelves: Vec<PathBuf>) -> Self {
        let index = Index::open(&loader);
        let mut catalog = Self { loader, folders, shelves, index, entries: Vec::new() };
        catalog.rescan();
        catalog
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// Bundled games first, each replacement in the place of its original; then files by name; then publishers'.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn rescan(&mut self) {
        let mut files: Vec<_> = self.folders.iter().flat_map(|folder| games_in(folder)).collect();
        files.sort();
        files.dedup();
        let bundled = bundled::COMPONENTS.iter().map(Source::Bundled);
        let entry = |source: Source| {
            let version = SourceVersion::of(&source);
            let status = match &version {
                Ok(version) => self.index.status(version),
                Err(error) => Status::Broken(error.clone()),
            };
            let is_new = status == Status::Unknown;
            let carded = source.card().filter(|_| is_new).and_then(card::Card::summary);
            let status = carded.map_or(status, Status::Ready);
            Entry { source, status, replaces_bundled: false, is_new, version: version.ok() }
        };
        let shelved = |Shelf { folder, publisher }| {
            let mut files: Vec<_> = games_in(&folder).collect();
            files.sort();
            files.into_iter().map(move |file| Source::Published(file, Arc::clone(&publisher)))
        };
        let published =
            self.shelves.iter().flat_map(|root| Shelf::all_under(root)).flat_map(shelved);
        let sources = bundled.chain(files.into_iter().map(Source::Installed)).chain(published);
        self.entries = arrange(sources.map(entry).collect());
    }

    /// Notes what came of loading an entry.
    pub fn learn(&mut self, entry: &Entry, loaded: Result<&Plugin, &Error>) {
        self.note(entry, loaded);
        self.index.save(&self.loader, self.entries.len());
        self.rescan();
    }

    fn note(&mut self, entry: &Entry, loaded: Result<&Plugin, &Error>) {
        if let Some(version) = entry.version {
            self.index.insert(version, loaded.map(GameSummary::of_plugin).map_err(Clone::clone));
        }
    }

    /// Loads every unknown entry.
    pub fn learn_all(&mut self) {
        self.learn_where(|_| true);
    }

    /// Loads every unknown entry of a publisher's.
    pub fn learn_published(&mut self) {
        self.learn_where(|source| source.origin().publisher().is_some());
    }

    fn learn_where(&mut self, wanted: impl Fn(&Source) -> bool) {
        let is_due = |entry: &&Entry| entry.is_new && wanted(&entry.source);
        let due: Vec<_> = self.entries.iter().filter(is_due).cloned().collect();
        for entry in &due {
            let loaded = self.loader.load_plugin(&entry.source, &Progress::default());
            self.note(entry, loaded.as_ref());
        }
        if !due.is_empty() {
            self.index.save(&self.loader, self.entries.len());
            self.rescan();
        }
    }

    /// Where the game that a command line names is: `name` is a game's name in any case, or the path of a file.
    pub fn locate(&mut self, name: &str) -> Result<Source> {
        let (path, wanted) = (Path::new(name), &*name.to_lowercase());
        let has_separator = name.chars().any(std::path::is_separator);
        if is_game_file(path) || has_separator && path.exists() {
            return Ok(Source::Loose(name.into()));
        }
        // Any file may hold this id, but of the bundled games one is likely to be enough.
        self.learn_where(|source| source.origin() != Origin::Bundled || source.stem() == wanted);
        if self.listed(name).is_err() {
            self.learn_all();
        }
        if let Ok(entry) = self.listed(name) {
            return Ok(entry.source.clone());
        }
        // A publisher's name may be left out, where that leaves no doubt.
        let has_id = |entry: &&Entry| entry.summary().is_some_and(|game| game.id == wanted);
        let namesakes: Vec<_> = self.entries.iter().filter(has_id).collect();
        let by_file = || self.entries.iter().find(|entry| entry.source.stem() == name);
        match namesakes[..] {
            [only] => Ok(only.source.clone()),
            [_, _, ..] => {
                Err(phrase!("several-such-games", name = name, known = names(namesakes)).into())
            }
            [] => match by_file() {
                Some(Entry { status: Status::Broken(error), source, .. }) => {
                    Err(error.clone().about(source))
                }
                Some(entry) => Ok(entry.source.clone()),
                None if has_separator && !self.has_publisher_of(wanted) => {
                    Ok(Source::Loose(name.into()))
                }
                None => {
                    Err(phrase!("no-such-game-or-file", error = self.no_such_game(name)).into())
                }
            },
        }
    }

    /// The working game with this name, in any case. It loads nothing.
    pub fn listed(&self, name: &str) -> Result<&Entry> {
        self.named(name, Entry::summary).ok_or_else(|| self.no_such_game(name).into())
    }

    /// As [`listed`](Self::listed), for a game or else a bot.
    pub fn listed_plugin(&self, name: &str) -> Result<&Entry> {
        self.listed(name).or_else(|error| self.named(name, Entry::plugin).ok_or(error))
    }

    pub fn listed_bot(&self, name: &str) -> Option<&Entry> {
        self.named(name, |entry| entry.plugin().filter(|_| entry.is_bot()))
    }

    /// The working bots that play `game`.
    pub fn bots_for<'a>(
        &'a self,
        game: &Game,
    ) -> impl Iterator<Item = (&'a Entry, &'a GameSummary)> {
        let all = self.entries.iter().filter_map(|entry| Some((entry, entry.plugin()?)));
        all.filter(|(_, bot)| bot.plays.as_ref().is_some_and(|plays| game.is_called(plays)))
    }

    fn named(&self, name: &str, summary: fn(&Entry) -> Option<&GameSummary>) -> Option<&Entry> {
        let wanted = name.to_lowercase();
        let id = wanted.rsplit('/').next().unwrap_or_default();
        let has_name = |each: &GameSummary| each.id == id && each.name.to_lowercase() == wanted;
        self.entries.iter().find(|entry| summary(entry).is_some_and(has_name))
    }

    /// The working game that has taken the place of `id` from the origin with this key, or is that game.
    pub fn successor(&self, origin: &str, id: &str) -> Option<&GameSummary> {
        let publisher = Origin::with_key(origin).publisher().map(|_| origin);
        let is_theirs =
            |entry: &&Entry| entry.source.origin().publisher().map(|each| &*each.key) == publisher;
        let mut games = self.entries.iter().filter(is_theirs).filter_map(Entry::summary);
        games.find(|game| game.id == id)
    }

    fn has_publisher_of(&self, name: &str) -> bool {
        let start =
            name.rsplit_once('/').map(|(publisher, _)| format!("{publisher}/")).unwrap_or_default();
        self.entries
            .iter()
            .filter_map(Entry::summary)
            .any(|game| game.name.to_lowercase().starts_with(&start))
    }

    fn no_such_game(&self, name: &str) -> Phrase {
        phrase!("no-such-game", name = name, known = names(&self.entries))
    }

    /// What an entry says of itself, even when another file has taken its name.
    pub fn claim(&self, entry: &Entry) -> Option<&GameSummary> {
        self.index.summary(entry.version.as_ref()?)
    }
}

fn names<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let mut names = entries.into_iter().filter_map(Entry::summary).map(|game| &*game.name);
    let first: Vec<_> = names.by_ref().take(MOST_NAMED).collect();
    first.join(", ") + if names.next().is_some() { ", ..." } else { "" }
}

/// Settles who holds each name. Of several files the newest plays, and a file beats a bundled game.
fn arrange(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut claims = HashMap::<(String, bool), Vec<usize>>::new();
    for (at, entry) in entries.iter().enumerate() {
        if let Some(summary) = entry.plugin() {
            claims.entry((summary.name.to_lowercase(), entry.is_bot())).or_default().push(at);
        }
    }
    let mut replaced = Vec::new();
    for ((name, _), claimants) in claims.into_iter().filter(|(_, claimants)| claimants.len() > 1) {
        let (bundled, mut files): (Vec<_>, Vec<_>) =
            claimants.into_iter().partition(|&at| entries[at].source.origin() == Origin::Bundled);
        files.sort_by_cached_key(|&at| entries[at].source.path()?.metadata().ok()?.modified().ok());
        let Some(newest) = files.pop() else { continue };
        let other = Argument::from(&entries[newest].source);
        for older in files {
            let reason = phrase!("load-duplicate", id = &name, other = other.clone());
            entries[older].status = Status::Broken(reason.into());
        }
        if let [original] = bundled[..] {
            entries[newest].replaces_bundled = true;
            entries.swap(original, newest);
            replaced.push(newest);
        }
    }
    (0..).zip(entries).filter(|(at, _)| !replaced.contains(at)).map(|(_, entry)| entry).collect()
}
