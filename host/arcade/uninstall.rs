//! Takes a game out of the user's own games folder.

use std::fs;
use std::path::PathBuf;

use super::Arcade;
use super::install::ADDRESS;
use crate::catalog::{Catalog, Entry, Origin};
use crate::error::{Error, Result};
use crate::text::{Phrase, phrase};

impl Arcade {
    /// Deletes the installed game with this name, or the file with this name. Returns what to tell the user.
    pub fn remove(&self, name: &str) -> Result<Vec<Phrase>> {
        let catalog = &mut *self.catalog();
        let path = self.own(find(catalog, name)?)?;
        let entry = catalog.entries().iter().find(|entry| entry.source.path() == Some(&path));
        fs::remove_file(&path).map_err(Error::writing(&path))?;
        if entry.is_some_and(|entry| entry.source.origin().publisher().is_some()) {
            let _ = fs::remove_file(path.with_extension(ADDRESS));
        }
        let restored =
            entry.filter(|entry| entry.replaces_bundled).map(|_| phrase!("remove-restored"));
        Ok(std::iter::once(phrase!("remove-removed", path = &path)).chain(restored).collect())
    }
}

fn find(catalog: &mut Catalog, name: &str) -> Result<PathBuf> {
    // A file's name needs no compiling, which may be the very thing wrong with it.
    let mut found = files_where(catalog, |entry| {
        entry.source.path().is_some_and(|path| {
            path.file_name().is_some_and(|file| file == name)
                || dunce::canonicalize(name).is_ok_and(|named| named == path)
        })
    });
    let wanted = name.to_lowercase();
    if found.is_empty() {
        catalog.learn_all();
        found = files_where(catalog, |entry| {
            catalog.claim(entry).is_some_and(|game| game.name.to_lowercase() == wanted)
        });
    }
    if found.is_empty() && catalog.listed(name).is_err() {
        found = files_where(catalog, |entry| {
            entry.plugin().map_or(entry.source.stem() == name, |game| game.id == wanted)
        });
    }
    if found.len() > 1 {
        let names: Vec<_> = found.iter().map(|path| path.to_string_lossy()).collect();
        return Err(phrase!("install-several", id = name, files = names.join(", ")).into());
    }
    found.pop().ok_or_else(|| not_installed(catalog, name).into())
}

fn files_where(catalog: &Catalog, wanted: impl Fn(&Entry) -> bool) -> Vec<PathBuf> {
    let entries = catalog.entries().iter().filter(|entry| wanted(entry));
    entries.filter_map(|entry| entry.source.path().map(Into::into)).collect()
}

fn not_installed(catalog: &Catalog, name: &str) -> Phrase {
    let files = catalog.entries().iter().filter(|entry| entry.source.path().is_some());
    let name_of = |entry: &Entry| {
        entry.plugin().map_or_else(|| entry.source.stem().into(), |summary| summary.name.clone())
    };
    let is_bundled =
        catalog.listed(name).is_ok_and(|entry| entry.source.origin() == Origin::Bundled);
    match &files.map(name_of).collect::<Vec<_>>()[..] {
        _ if is_bundled => phrase!("remove-bundled", id = name),
        [] => phrase!("remove-none-installed", name = name),
        known => phrase!("remove-not-installed", name = name, known = known.join(", ")),
    }
}
