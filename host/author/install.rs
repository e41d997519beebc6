//! `ficha add` and `ficha remove`: changes to the user's own games folder.

use std::fs;
use std::path::PathBuf;

use crate::arcade::Arcade;
use crate::catalog::{Catalog, Entry, Game, Origin, SourceLanguage};
use crate::error::{Error, Result};
use crate::files;
use crate::files::resolved;
use crate::text::{Phrase, phrase};

/// Installs `game`, over any earlier version of it. With a `language` it came from a source file, and stays one.
/// Returns what to tell the user.
pub(crate) fn add(
    arcade: &Arcade,
    game: &Game,
    language: Option<SourceLanguage>,
) -> Result<Vec<Phrase>> {
    let catalog = &mut *arcade.catalog();
    catalog.learn_all();
    let (id, title) = (game.id(), game.title());
    let (extension, bytes) =
        match language.zip(game.program().files().and_then(|files| files.first())) {
            Some((language, (_, text))) => (language.extension(), text.as_bytes().into()),
            None => ("wasm", game.bytes()),
        };
    let earlier = only(id, files_where(catalog, |entry| claims(catalog, entry, id)))?;
    let earlier = earlier.map(|earlier| own(arcade, earlier)).transpose()?;
    let done = match earlier {
        Some(_) => phrase!("add-updated", game = title, id = id),
        None => phrase!("add-added", game = title, id = id),
    };
    let path = match &earlier {
        Some(earlier) if SourceLanguage::of(earlier) == language => earlier.clone(),
        _ => free_path(arcade, catalog, &format!("{id}.{extension}"))?,
    };
    files::replace(&path, &bytes).map_err(Error::writing(&path))?;
    if let Some(earlier) = earlier.filter(|earlier| *earlier != path) {
        fs::remove_file(&earlier).map_err(Error::writing(&earlier))?;
    }
    // So that the menu knows it without opening it.
    catalog.rescan();
    catalog.learn_all();
    let replacing = has_bundled(catalog, id).then(|| phrase!("add-replaces-bundled", id = id));
    Ok(std::iter::once(done).chain(replacing).collect())
}

/// Deletes the installed game with this id, or the file with this name. Returns what to tell the user.
pub(crate) fn remove(arcade: &Arcade, name: &str) -> Result<Vec<Phrase>> {
    let catalog = &mut *arcade.catalog();
    // A file's name needs no compiling, which may be the very thing wrong with it.
    let mut found = files_where(catalog, |entry| {
        entry.source.path().is_some_and(|path| {
            path.file_name().is_some_and(|file| file == name)
                || dunce::canonicalize(name).is_ok_and(|named| named == path)
        })
    });
    if found.is_empty() {
        catalog.learn_all();
        found = files_where(catalog, |entry| claims(catalog, entry, name));
    }
    if found.is_empty() {
        found =
            files_where(catalog, |entry| entry.summary().is_none() && entry.source.stem() == name);
    }
    let path = own(arcade, only(name, found)?.ok_or_else(|| not_installed(catalog, name))?)?;
    let is_replacement =
        |entry: &Entry| entry.replaces_bundled && entry.source.path() == Some(&path);
    let restored = catalog.entries().iter().any(is_replacement);
    fs::remove_file(&path).map_err(Error::writing(&path))?;
    let done = phrase!("remove-removed", path = &path);
    Ok(std::iter::once(done).chain(restored.then(|| phrase!("remove-restored"))).collect())
}

fn claims(catalog: &Catalog, entry: &Entry, id: &str) -> bool {
    catalog.claimed_id(entry).is_some_and(|claimed| claimed.eq_ignore_ascii_case(id))
}

fn has_bundled(catalog: &Catalog, id: &str) -> bool {
    let is_bundled =
        |entry: &&Entry| entry.replaces_bundled || entry.source.origin() == Origin::Bundled;
    catalog.entries().iter().filter(is_bundled).any(|entry| claims(catalog, entry, id))
}

fn files_where(catalog: &Catalog, wanted: impl Fn(&Entry) -> bool) -> Vec<PathBuf> {
    let entries = catalog.entries().iter().filter(|entry| wanted(entry));
    entries.filter_map(|entry| entry.source.path().map(Into::into)).collect()
}

fn only(id: &str, mut files: Vec<PathBuf>) -> Result<Option<PathBuf>> {
    if files.len() > 1 {
        let names: Vec<_> = files.iter().map(|path| path.to_string_lossy()).collect();
        return Err(phrase!("install-several", id = id, files = names.join(", ")).into());
    }
    Ok(files.pop())
}

/// Folders given with `--games` are only read.
fn own(arcade: &Arcade, path: PathBuf) -> Result<PathBuf> {
    if path.parent() == Some(&games_folder(arcade)) {
        return Ok(path);
    }
    Err(phrase!("install-elsewhere", path = &path).into())
}

/// A broken file may be written over, as it is likely a failed copy of this game. Another game may not.
fn free_path(arcade: &Arcade, catalog: &Catalog, name: &str) -> Result<PathBuf> {
    let path = games_folder(arcade).join(name);
    let there = catalog.entries().iter().find(|entry| entry.source.path() == Some(&path));
    match there.and_then(|entry| catalog.claimed_id(entry)) {
        Some(other) => Err(phrase!("add-name-taken", path = &path, other = other).into()),
        None => Ok(path),
    }
}

/// As the catalog spells it.
fn games_folder(arcade: &Arcade) -> PathBuf {
    resolved(&arcade.paths.games)
}

fn not_installed(catalog: &Catalog, name: &str) -> Phrase {
    let files = catalog.entries().iter().filter(|entry| entry.source.path().is_some());
    let name_of = |entry: &Entry| {
        entry.summary().map_or_else(|| entry.source.stem().into(), |summary| summary.id.clone())
    };
    match &files.map(name_of).collect::<Vec<_>>()[..] {
        _ if has_bundled(catalog, name) => phrase!("remove-bundled", id = name),
        [] => phrase!("remove-none-installed", name = name),
        known => phrase!("remove-not-installed", name = name, known = known.join(", ")),
    }
}
