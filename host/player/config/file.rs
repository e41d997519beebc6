//! `config.toml` on disk. It is changed in place, which keeps its links, owner and permissions.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use crate::error::{Error, Result};
use crate::text::{decode, phrase};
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
            Ok(decode(&contents(&file, path)?))
        }
    }
}

/// Replaces its text with what `change` makes of it, while no other host can.
pub(super) fn update(path: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
    let open = || {
        path.parent().map_or(Ok(()), platform::create_private_folder)?;
        platform::open_or_create_private(path).and_then(files::locked)
    };
    let file = open().map_err(Error::writing(path))?;
    let old = contents(&file, path)?;
    let new = encode_like(&old, &change(&decode(&old))?);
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
    let (blank, length) = (encode_like(bytes, "\n"), file.metadata()?.len() as usize);
    let blank = &blank[Encoding::for_bom(&blank).map_or(0, |(_, mark)| mark)..];
    padded.extend(blank.iter().cycle().take(length.saturating_sub(bytes.len())));
    file.rewind()?;
    file.write_all(&padded)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_data()
}

/// `text` in the encoding that [`decode`] finds in `model`.
fn encode_like(model: &[u8], text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match Encoding::for_bom(model).map(|(encoding, _)| encoding) {
        Some(encoding) if encoding == UTF_8 => marked.into(),
        Some(encoding) if encoding == UTF_16LE => {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        }
        Some(_) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        None if str::from_utf8(model).is_ok() => text.into(),
        // What Latin-1 lacks can only be a new key, in a string, where TOML has an escape for it.
        None => text
            .chars()
            .flat_map(|character| match u8::try_from(character) {
                Ok(byte) => vec![byte],
                Err(_) => format!("\\U{:08X}", u32::from(character)).into(),
            })
            .collect(),
    }
}
