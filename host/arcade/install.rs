//! Adds games to the user's own games folder, from files and from the web, and updates them.

use std::fs;
use std::path::{Path, PathBuf};

use url::Url;

use super::Arcade;
use crate::catalog::{Catalog, Entry, GameFile, GameSummary, Origin, Plugin, Shelf, Source};
use crate::download::{Download, Downloader, Found, web_address};
use crate::error::{Error, Result};
use crate::files::{self, resolved};
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::text::{Language, Phrase, phrase, shell_word};

/// Beside a downloaded game, the file with this extension has its address.
pub(super) const ADDRESS: &str = "address";

/// Each method returns what to tell the user.
impl Arcade {
    /// Installs a game's file, or the game inside an exported recording, over any earlier version.
    pub fn add_file(&self, path: &Path, progress: &Progress) -> Result<Vec<Phrase>> {
        let opened = GameFile::read(path, self.loader.limits())
            .and_then(|file| self.open_file(file, Origin::Installed, progress));
        let (file, game) = opened.map_err(|error| error.about(path))?;
        let catalog = &mut *self.catalog();
        catalog.learn_all();
        let earlier = match &game {
            Plugin::Game(_) => catalog.listed(game.id()).ok(),
            Plugin::Bot(_) => catalog.listed_bot(game.id()),
        };
        let replaces_bundled =
            earlier.is_some_and(|entry| entry.replaces_bundled || entry.source.path().is_none());
        let earlier = earlier.and_then(|entry| Some((entry.source.path()?, entry.plugin()?)));
        let earlier_path = earlier.map(|(path, _)| self.own(path.into())).transpose()?;
        let mut news = told(&game, earlier.map(|(_, summary)| summary));
        let is_retitled = earlier.is_some_and(|(_, summary)| summary.title != game.title());
        news.extend(is_retitled.then(|| phrase!("update-other-title")));
        news.extend(replaces_bundled.then(|| phrase!("add-replaces-bundled", id = game.id())));

        let usual = file.path_in(&resolved(&self.paths.games), game.id());
        let same_kind =
            earlier_path.clone().filter(|earlier| earlier.extension() == usual.extension());
        let path = same_kind.map_or_else(|| free(catalog, usual, &game), Ok)?;
        files::replace(&path, &file.bytes).map_err(Error::writing(&path))?;
        if let Some(earlier) = earlier_path.filter(|earlier| *earlier != path) {
            fs::remove_file(&earlier).map_err(Error::writing(&earlier))?;
        }
        // So that the menu knows it without opening it.
        catalog.rescan();
        catalog.learn_all();
        Ok(news)
    }

    /// Installs it on its publisher's shelf, over any earlier version. With an `id`, it must be that game.
    pub fn add_download(
        &self,
        download: Download,
        id: Option<&str>,
        progress: &Progress,
    ) -> Result<Vec<Phrase>> {
        let Download { name, bytes, publisher, address } = download;
        let shelf = Shelf::of(&self.paths.downloads(), publisher);
        let origin = Origin::Published(shelf.publisher.clone());
        let (file, game) = self.open_file(GameFile::received(&name, bytes), origin, progress)?;
        if id.is_some_and(|id| id != game.id()) {
            return Err(phrase!("update-other-game", id = game.id()).into());
        }
        let path = file.path_in(&shelf.folder, game.id());
        if id.is_some() && fs::read(&path).is_ok_and(|kept| kept == file.bytes) {
            return Ok(vec![phrase!("update-current", game = game.title())]);
        }
        let earlier = self
            .catalog()
            .listed_plugin(&GameSummary::of_plugin(&game).name)
            .ok()
            .and_then(Entry::plugin)
            .cloned();
        shelf.create()?;
        let note = path.with_extension(ADDRESS);
        files::replace(&note, address.as_str().as_bytes()).map_err(Error::writing(&note))?;
        self.refresh_catalog(Some(&file.put_in(&shelf.folder, game.id())?));
        Ok(told(&game, earlier.as_ref()))
    }

    /// The games that came from the web, each with its address.
    pub fn downloaded(&self) -> Vec<(Source, Url)> {
        let address = |source: &Source| {
            source.origin().publisher().filter(|publisher| !publisher.is_account())?;
            web_address(&fs::read_to_string(source.path()?.with_extension(ADDRESS)).ok()?)
        };
        let catalog = self.catalog();
        let sources = catalog.entries().iter().map(|entry| &entry.source);
        sources.filter_map(|source| Some((source.clone(), address(source)?))).collect()
    }

    /// Fetches one of those again.
    pub fn update(
        &self,
        source: &Source,
        address: &Url,
        language: Language,
        progress: &Progress,
    ) -> Result<Vec<Phrase>> {
        match (Downloader { language, limits: self.loader.limits(), progress }).find(address)? {
            Found::File(download) => self.add_download(download, Some(&source.stem()), progress),
            Found::Catalogue(_) => {
                Err(phrase!("download-not-listed", name = &*source.stem()).into())
            }
        }
    }

    /// A recording gives way to the component in it.
    fn open_file(
        &self,
        file: GameFile,
        origin: Origin,
        progress: &Progress,
    ) -> Result<(GameFile, Plugin)> {
        let file = match Recording::in_bytes(&file.bytes, self.loader.limits())? {
            Some(recording) => {
                GameFile::received("", self.store.component_of(&recording, self.loader.limits())?)
            }
            None => file,
        };
        let game = self.loader.load_file(file.clone(), origin, progress)?;
        // A game that cannot even start must not replace one that works.
        if let Plugin::Game(game) = &game {
            Match::try_out(game, None)?;
        }
        Ok((file, game))
    }

    /// Folders given with `--games` are only read.
    pub(super) fn own(&self, path: PathBuf) -> Result<PathBuf> {
        let is_own = path.parent() == Some(&resolved(&self.paths.games))
            || path.starts_with(resolved(&self.paths.downloads()));
        if is_own { Ok(path) } else { Err(phrase!("install-elsewhere", path = &path).into()) }
    }
}

/// That `plugin` has been installed, and what it replaces.
fn told(plugin: &Plugin, earlier: Option<&GameSummary>) -> Vec<Phrase> {
    let new = GameSummary::of_plugin(plugin);
    let (done, to_play) = match (&new.plays, earlier) {
        (Some(game), _) => (phrase!("add-bot"), game),
        (None, Some(_)) => (phrase!("add-updated"), &new.name),
        (None, None) => (phrase!("add-added"), &new.name),
    };
    let done = done.with("game", plugin.title()).with("id", shell_word(to_play));
    std::iter::once(done)
        .chain(earlier.into_iter().flat_map(|earlier| new.replacing(earlier)))
        .collect()
}

/// A broken file may be written over, as it is likely a failed copy of `new`. Another game may not.
fn free(catalog: &Catalog, path: PathBuf, new: &Plugin) -> Result<PathBuf> {
    let is_other = |there: &&GameSummary| {
        there.id != new.id() || there.plays.is_some() != matches!(new, Plugin::Bot(_))
    };
    let there = catalog.entries().iter().find(|entry| entry.source.path() == Some(&path));
    match there.and_then(|entry| catalog.claim(entry)).filter(is_other) {
        Some(other) => Err(phrase!("add-name-taken", path = &path, other = &other.id).into()),
        None => Ok(path),
    }
}
