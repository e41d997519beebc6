//! Which files of a project are its sources, and when they change.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Kind, Result};
use crate::files::paths_in;
use crate::text::phrase;
use crate::watch::FolderWatcher;

/// Where built components go, within a project.
pub(super) const DIST: &str = "dist";
const OTHER_FOLDERS: [&str; 4] = [DIST, "target", "__pycache__", "node_modules"];
/// What builds, tests and editors leave among the sources.
const OTHER_EXTENSIONS: [&str; 12] =
    ["lock", "wasm", "o", "pyc", "ficha", "screen", "swp", "swx", "tmp", "bak", "orig", "log"];

/// Folder by folder, as a recursive watch would take in the thousands under `target`. `built` is one more
/// folder within `root` that holds no sources.
pub(super) fn watch(
    root: &Path,
    built: Option<PathBuf>,
    changed: impl Fn() + Send + 'static,
) -> Result<FolderWatcher> {
    let root = dunce::canonicalize(root).map_err(Error::reading(root))?;
    let is_source =
        |path: &Path| if path.is_dir() { is_source_folder(path) } else { is_source_file(path) };
    FolderWatcher::start(move || folders(&root, built.as_deref()), is_source, changed).map_err(
        |error| {
            Error::new(
                Kind::Environment,
                phrase!("project-cannot-watch", reason = error.to_string()),
            )
        },
    )
}

/// Changes whenever a source does. `None` if one cannot be read.
pub(super) fn fingerprint(root: &Path, built: Option<&Path>) -> Option<blake3::Hash> {
    let root = dunce::canonicalize(root).ok()?;
    let mut hasher = blake3::Hasher::new();
    for file in files(&root, built) {
        hasher.update(file.as_os_str().as_encoded_bytes());
        hasher.update(blake3::hash(&fs::read(&file).ok()?).as_bytes());
    }
    Some(hasher.finalize())
}

/// The source files in and under `root`, which has no links in it.
pub(super) fn files(root: &Path, built: Option<&Path>) -> Vec<PathBuf> {
    let all = folders(root, built).into_iter().flat_map(|folder| entries(&folder));
    all.filter(|file| file.is_file() && is_source_file(file)).collect()
}

/// `root` and the source folders under it, each once however it is linked.
fn folders(root: &Path, built: Option<&Path>) -> Vec<PathBuf> {
    let (mut found, mut seen) = (vec![root.to_owned()], HashSet::from([root.to_owned()]));
    seen.extend(built.map(|built| root.join(built)));
    let mut next = 0;
    while let Some(folder) = found.get(next) {
        let inner = entries(folder).into_iter();
        let inner = inner.filter(|path| path.is_dir() && is_source_folder(path));
        let inner = inner.filter_map(|path| dunce::canonicalize(path).ok());
        found.extend(inner.filter(|path| seen.insert(path.clone())));
        next += 1;
    }
    found
}

/// What a folder holds, by name.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths_in(folder).collect();
    paths.sort();
    paths
}

fn is_source_folder(path: &Path) -> bool {
    // Caches and Python's environments mark themselves, whatever they are called.
    let is_marked = ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|mark| path.join(mark).exists());
    !is_hidden(path) && !is_marked && !OTHER_FOLDERS.iter().any(|name| path.ends_with(name))
}

/// Editors' drafts have no extension, or one that ends in a sign such as `~` or `#`.
fn is_source_file(path: &Path) -> bool {
    let extension = path.extension().and_then(|extension| extension.to_str());
    path.ends_with("Makefile")
        || !is_hidden(path)
            && extension.is_some_and(|extension| {
                extension.chars().all(char::is_alphanumeric)
                    && !OTHER_EXTENSIONS.contains(&extension)
            })
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    fn write(root: &Path, relative: &str) {
        let path = root.join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, relative).unwrap();
    }

    #[test]
    fn only_sources_change_the_fingerprint() {
        let root = tempfile::tempdir().unwrap();
        let before = fingerprint(root.path(), None).unwrap();
        let others = "dist/a.txt target/a.rs __pycache__/a.py .git/a.py env/pyvenv.cfg Cargo.lock \
            .game.py.swp game.py~ #game.py# 4913 game.py___jb_tmp___ tests/a.ficha tests/a.b.screen";
        others.split_whitespace().for_each(|other| write(root.path(), other));
        assert_eq!(fingerprint(root.path(), None), Some(before));
        write(root.path(), "levels/first.txt");
        assert_ne!(fingerprint(root.path(), None), Some(before));
    }

    #[test]
    fn a_save_is_reported_even_in_a_folder_made_later() {
        let root = tempfile::tempdir().unwrap();
        let (sender, saves) = mpsc::channel();
        let watcher = watch(root.path(), None, move || _ = sender.send(())).unwrap();
        let patience = Duration::from_secs(60);
        fs::create_dir(root.path().join("src")).unwrap();
        saves.recv_timeout(patience).unwrap();
        write(root.path(), "src/lib.rs");
        saves.recv_timeout(patience).unwrap();
        drop(watcher);
        saves.iter().for_each(drop);
    }
}
