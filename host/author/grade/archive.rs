//! Unpacks a `.zip` file of strangers' work.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::catalog::{SourceLanguage, is_game_file};
use crate::error::{Error, Result};
use crate::files::MIB;
use crate::text::phrase;

const MOST_FILES: usize = 20_000;
/// What tools have made or copied. No game is looked for in them.
const IGNORED: [&str; 8] =
    ["__MACOSX", "__pycache__", "build", "ficha_sdk", "node_modules", "sdk", "target", "venv"];

pub(crate) fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// As Notepad saves `game.js`, unless it is told otherwise.
pub(super) fn is_saved_as_text(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        && SourceLanguage::of(&path.with_extension("")).is_some()
}

/// Whether a file or folder of this name is left out. That covers `..` too.
pub(super) fn is_ignored(name: &str) -> bool {
    name.starts_with('.') || IGNORED.contains(&name)
}

/// Into `folder`, up to `limit_mib`. Files that can be no part of a game are left empty, and links become plain files.
pub(super) fn unpack(path: &Path, folder: &Path, limit_mib: u64) -> Result<()> {
    let file = File::open(path).map_err(Error::reading(path))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match unpack_within(file, folder, limit_mib * MIB) {
        Ok(true) => Ok(()),
        Ok(false) => Err(phrase!(
            "grade-zip-too-large",
            name = &*name,
            limit = limit_mib,
            files = MOST_FILES
        )
        .into()),
        Err(error) => {
            Err(phrase!("grade-bad-zip", name = &*name, reason = error.to_string()).into())
        }
    }
}

/// False if it holds too much.
fn unpack_within(file: File, folder: &Path, mut bytes_left: u64) -> io::Result<bool> {
    let (mut archive, mut files) = (ZipArchive::new(io::BufReader::new(file))?, 0);
    fs::create_dir_all(folder)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // macOS writes UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw())
            .map_or_else(|_| entry.name().map(String::from), |name| Ok(name.into()))?;
        let parts = || name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        if parts().any(is_ignored) {
            continue;
        }
        files += 1;
        // A colon could name a drive.
        let target = folder.join(PathBuf::from_iter(parts().map(|part| part.replace(':', "_"))));
        if name.ends_with(['/', '\\']) {
            fs::create_dir_all(&target)?;
        } else {
            fs::create_dir_all(target.parent().unwrap_or(folder))?;
            let is_needed = is_game_file(&target)
                || is_saved_as_text(&target)
                || is_archive(&target)
                || name.ends_with(".mjs");
            let wanted = if is_needed { bytes_left } else { 0 };
            bytes_left -= io::copy(&mut entry.take(wanted), &mut File::create(&target)?)?;
        }
        if bytes_left == 0 || files > MOST_FILES {
            return Ok(false);
        }
    }
    Ok(true)
}
