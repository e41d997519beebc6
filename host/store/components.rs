//! The very component that made each recording, kept by its hash, so that no update spoils a save.
//!
//! `HASH.wasm` is a whole component. A game that runs from its source is `HASH.source`, which has the hash of its
//! runtime and then its tail, and `RUNTIME_HASH.runtime`, in raw DEFLATE, which many games share.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Store, remove_all_but_newest};
use crate::catalog::{Component, Game};
use crate::error::{Error, Result};
use crate::files;
use crate::files::paths_in;
use crate::hash::ContentHash;
use crate::platform;
use crate::recording::Recording;
use crate::sandbox::{Joined, Limits};
use crate::text::phrase;

/// Components that nothing refers to, kept for the sake of saves that were copied elsewhere.
pub(super) const SPARE_COMPONENTS: usize = 8;

const WHOLE: &str = "wasm";
const SOURCE: &str = "source";
const RUNTIME: &str = "runtime";

impl Store {
    /// The component of a recording: its own, else the one kept here.
    pub fn component_of(&self, recording: &Recording, limits: &Limits) -> Result<Vec<u8>> {
        let (hash, limit) = (recording.component_hash, Limits::bytes(limits.component_mib));
        let read = |hash, kind| files::read_limited(&self.component(hash, kind), limit).ok()?;
        let joined = || {
            let source = read(hash, SOURCE)?;
            let (runtime, tail) = source.split_first_chunk()?;
            let runtime = files::inflate(&read(ContentHash(*runtime), RUNTIME)?, limit)?;
            Some(Joined { runtime: &runtime, tail }.to_bytes())
        };
        let is_whole = |bytes: &Vec<u8>| ContentHash::of(bytes) == hash;
        let kept = || read(hash, WHOLE).filter(is_whole).or_else(|| joined().filter(is_whole));
        let missing = || phrase!("component-missing", game = &recording.game).into();
        recording.component.clone().or_else(kept).ok_or_else(missing)
    }

    /// Whatever refers to the component must be stored first, or another host might prune it.
    pub(super) fn keep_component(&self, game: &Game) -> Result<()> {
        let folder = self.components();
        let keep = || {
            platform::create_private_folder(&folder)?;
            let _no_pruning = self.components_lock().and_then(files::locked_shared)?;
            match game.component() {
                Component::Whole(bytes) => put(&self.component(game.hash(), WHOLE), bytes),
                Component::Source { runtime, tail } => {
                    put_runtime(&self.component(runtime.hash, RUNTIME), &runtime.bytes)?;
                    put(&self.component(game.hash(), SOURCE), &[&runtime.hash.0[..], tail].concat())
                }
            }
        };
        // A server has many saves to read for this, so it prunes in the background.
        if keep().map_err(Error::writing(&folder))? && !self.is_served() {
            self.prune_components();
        }
        Ok(())
    }

    /// When it cannot tell what is in use, it removes nothing.
    pub fn prune_components(&self) {
        if paths_in(&self.components()).count() <= SPARE_COMPONENTS {
            return;
        }
        let lock = self.components_lock().ok();
        let Some(_lock) = lock.filter(|lock| lock.try_lock().is_ok()) else { return };
        let (runtimes, kept): (Vec<_>, Vec<_>) =
            paths_in(&self.components()).partition(|path| is_of_kind(path, RUNTIME));
        // Saves first: a match that ends meanwhile has its result before it loses its save.
        let Some(saved) = self.components_of_saves() else { return };
        let unused = self.read(|database| {
            let mut recorded = database.prepare("SELECT 1 FROM results WHERE component = ?")?;
            let mut unused = Vec::new();
            for path in &kept {
                let hash = path.file_stem().unwrap_or_default().to_string_lossy();
                if !saved.contains(&*hash) && !recorded.exists([&*hash])? {
                    unused.push(path.clone());
                }
            }
            Ok(unused)
        });
        remove_all_but_newest(unused.unwrap_or_default(), SPARE_COMPONENTS);
        let Ok(used) = self.runtimes_in_use() else { return };
        for runtime in runtimes.into_iter().filter(|runtime| !used.contains(runtime)) {
            let _ = fs::remove_file(runtime);
        }
    }

    fn runtimes_in_use(&self) -> io::Result<HashSet<PathBuf>> {
        let runtime_of = |source: PathBuf| {
            let mut hash = ContentHash([0; _]);
            File::open(source)?.read_exact(&mut hash.0)?;
            Ok(self.component(hash, RUNTIME))
        };
        let kept = files::list(&self.components())?.into_iter();
        kept.filter(|path| is_of_kind(path, SOURCE)).map(runtime_of).collect()
    }

    pub(super) fn components_lock(&self) -> io::Result<File> {
        self.lock_file("components.lock")
    }

    fn component(&self, hash: ContentHash, kind: &str) -> PathBuf {
        self.components().join(format!("{hash}.{kind}"))
    }

    fn components(&self) -> PathBuf {
        self.folder.join("components")
    }
}

fn is_of_kind(path: &Path, kind: &str) -> bool {
    path.extension().is_some_and(|extension| extension == kind)
}

/// Writes a file unless it is there and whole. Returns whether it did.
fn put(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    let is_new = !fs::read(path).is_ok_and(|kept| kept == bytes);
    is_new.then(|| files::replace(path, bytes)).transpose().map(|written| written.is_some())
}

/// As [`put`], packed. The file ends with its own hash, so that no match must unpack it to know that it is whole.
fn put_runtime(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let is_whole = |kept: Vec<u8>| {
        kept.split_last_chunk().is_some_and(|(packed, hash)| ContentHash::of(packed).0 == *hash)
    };
    if !fs::read(path).is_ok_and(is_whole) {
        let mut packed = files::deflate(bytes)?;
        packed.extend(ContentHash::of(&packed).0);
        files::replace(path, &packed)?;
    }
    Ok(())
}
