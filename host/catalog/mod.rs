//! The available games: those bundled, and every `.wasm`, `.js` and `.py` file in the games folders.

mod bundled;
mod card;
mod description;
mod game;
mod index;
mod loader;
mod runtime;
mod shared;
mod source;
mod summary;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[cfg(test)]
pub(crate) use card::Card;
pub(crate) use game::Component;
pub use game::Game;
pub use loader::Loader;
pub(crate) use runtime::SourceLanguage;
pub(crate) use source::{Origin, Source, is_game_file, read_source};
pub(crate) use summary::GameSummary;

use crate::error::{Error, Result};
use crate::files::{paths_in, resolved};
use crate::progress::Progress;
use crate::text::{Argument, phrase};
use index::{Index, SourceVersion};

pub(crate) struct Catalog {
    loader: Loader,
    folders: Vec<PathBuf>,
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
    /// True if it has not been seen before: [`Loader::load`] it, and tell [`Catalog::learn`].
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
    pub fn summary(&self) -> Option<&GameSummary> {
        match &self.status {
            Status::Ready(summary) => Some(summary),
            Status::Unknown | Status::Broken(_) => None,
        }
    }
}

impl Catalog {
    /// Reads the folders and the index. It compiles nothing, and opens no game.
    pub fn open(loader: Loader, folders: Vec<PathBuf>) -> Self {
        let index = Index::open(&loader);
        let mut catalog = Self { loader, folders, index, entries: Vec::new() };
        catalog.rescan();
        catalog
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// Bundled games first, each replacement in the place of its original; then files by name.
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
        self.entries =
            arrange(bundled.chain(files.into_iter().map(Source::Installed)).map(entry).collect());
    }

    /// Notes what came of loading an entry.
    pub fn learn(&mut self, entry: &Entry, loaded: Result<&Game, &Error>) {
        self.note(entry, loaded);
        self.index.save(&self.loader, self.entries.len());
        self.rescan();
    }

    fn note(&mut self, entry: &Entry, loaded: Result<&Game, &Error>) {
        if let Some(version) = entry.version {
            self.index.insert(version, loaded.map(GameSummary::of).map_err(Clone::clone));
        }
    }

    /// Loads every unknown entry.
    pub fn learn_all(&mut self) {
        self.learn_where(|_| true);
    }

    fn learn_where(&mut self, wanted: impl Fn(&Source) -> bool) {
        let is_due = |entry: &&Entry| entry.is_new && wanted(&entry.source);
        let due: Vec<_> = self.entries.iter().filter(is_due).cloned().collect();
        for entry in &due {
            let loaded = self.loader.load(&entry.source, &Progress::default());
            self.note(entry, loaded.as_ref());
        }
        if !due.is_empty() {
            self.index.save(&self.loader, self.entries.len());
            self.rescan();
        }
    }

    /// Where the game that a command line names is: `name` is an id in any case, or the path of a file.
    pub fn locate(&mut self, name: &str) -> Result<Source> {
        if is_game_file(Path::new(name)) || name.chars().any(std::path::is_separator) {
            return Ok(Source::Loose(name.into()));
        }
        let id = &*name.to_ascii_lowercase();
        // Any file may hold this id, but of the bundled games one is likely to be enough.
        self.learn_where(|source| source.origin() != Origin::Bundled || source.stem() == id);
        if self.entry_with_id(id).is_none() {
            self.learn_all();
        }
        let named_so = || self.entries.iter().find(|entry| entry.source.stem() == name);
        match self.entry_with_id(id).or_else(named_so) {
            Some(Entry { status: Status::Broken(error), source, .. }) => {
                Err(error.clone().about(source))
            }
            Some(entry) => Ok(entry.source.clone()),
            None => {
                Err(phrase!("no-such-game-or-file", error = self.no_such_game(name).into_phrase())
                    .into())
            }
        }
    }

    /// Where the working game with this id, in any case, is. It loads nothing.
    pub fn listed(&self, id: &str) -> Result<Source> {
        let has_id =
            |entry: &&Entry| entry.summary().is_some_and(|game| game.id.eq_ignore_ascii_case(id));
        let found = self.entries.iter().find(has_id);
        found.map(|entry| entry.source.clone()).ok_or_else(|| self.no_such_game(id))
    }

    fn no_such_game(&self, name: &str) -> Error {
        let ids: Vec<_> =
            self.entries.iter().filter_map(Entry::summary).map(|summary| &*summary.id).collect();
        phrase!("no-such-game", name = name, known = ids.join(", ")).into()
    }

    /// The id that an entry claims, even when another file claims it too.
    pub fn claimed_id(&self, entry: &Entry) -> Option<&str> {
        self.index.summary(entry.version.as_ref()?).map(|summary| summary.id.as_str())
    }

    /// A file comes before a bundled game, so that a clash between two files is not passed over.
    fn entry_with_id(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().rev().find(|entry| self.claimed_id(entry) == Some(id))
    }
}

/// Files that start with a dot are left alone: copying tools use such names until a file is whole.
fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(&resolved(folder)).filter(|path| {
        path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            && is_game_file(path)
    })
}

/// Settles who holds each id: two files with one id are both broken, and one file beats a bundled game.
fn arrange(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mut claims = HashMap::<String, Vec<usize>>::new();
    for (at, entry) in entries.iter().enumerate() {
        if let Some(summary) = entry.summary() {
            claims.entry(summary.id.clone()).or_default().push(at);
        }
    }
    let mut replaced = Vec::new();
    for (id, claimants) in claims.into_iter().filter(|(_, claimants)| claimants.len() > 1) {
        let (bundled, files): (Vec<_>, Vec<_>) =
            claimants.into_iter().partition(|&at| entries[at].source.origin() == Origin::Bundled);
        if let (&[original], &[file]) = (&bundled[..], &files[..]) {
            entries[file].replaces_bundled = true;
            entries.swap(original, file);
            replaced.push(file);
            continue;
        }
        for (&file, &other) in files.iter().zip(files.iter().cycle().skip(1)) {
            let other = Argument::from(&entries[other].source);
            entries[file].status =
                Status::Broken(phrase!("load-duplicate", id = &id, other = other).into());
        }
    }
    (0..).zip(entries).filter(|(at, _)| !replaced.contains(at)).map(|(_, entry)| entry).collect()
}
