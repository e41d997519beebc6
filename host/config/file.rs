//! `config.toml` on disk. It is changed in place, which keeps its links, owner and permissions.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use crate::error::{Error, Result};
use crate::text::phrase;
use crate::{files, platform};

const LARGEST_KIB: u64 = 256;

/// Its text, or none if there is no file.
pub(super) fn read(path: &Path) -> Result<String> {
    match File::open(path) {
        Err(error) if files::is_missing(&error) => Ok(String::new()),
        opened => {
            let file = opened.map_err(Error::reading(path))?;
            // A file system that has no locks must not keep ficha from starting.
            let _ = file.lock_shared();
            files::text_of(&contents(&file, path)?, path)
        }
    }
}

/// Replaces its text with what `change` makes of it, in UTF-8, while no other host can.
pub(super) fn update(path: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let open = || {
        path.parent().map_or(Ok(()), platform::create_private_folder)?;
        platform::open_or_create_private(path).and_then(files::locked)
    };
    let file = open().map_err(Error::writing(path))?;
    let old = contents(&file, path)?;
    let new = change(&files::text_of(&old, path)?)?.into_bytes();
    if new.len() as u64 > LARGEST_KIB * 1024 {
        return Err(too_large(path));
    }
    let written = overwrite(&file, &new).inspect_err(|_| _ = overwrite(&file, &old));
    written.map_err(Error::writing(path))
}

fn contents(file: &File, path: &Path) -> Result<Vec<u8>> {
    let bytes = files::read_open_file(file, LARGEST_KIB * 1024).map_err(Error::reading(path))?;
    bytes.ok_or_else(|| too_large(path))
}

fn too_large(path: &Path) -> Error {
    phrase!("config-too-large", path = path, limit = LARGEST_KIB).into()
}

fn overwrite(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    // Padded to the old length, so that a kill before the file is cut leaves no stray end of a line.
    let mut padded = bytes.to_vec();
    padded.resize(bytes.len().max(file.metadata()?.len() as usize), b'\n');
    file.rewind()?;
    file.write_all(&padded)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_data()
}
