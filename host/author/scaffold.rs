//! `ficha new`: a game to start from, with its own copy of the SDK and the contract.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::Toolchain;
use crate::contract::validate::is_id;
use crate::error::{Error, Result};
use crate::files::resolved;
use crate::look::Charset;
use crate::text::phrase;

static RUST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/rust");
static PYTHON: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/python");

/// What the templates call themselves, so that each is a working game as it stands.
const PLACEHOLDER_ID: &str = "my-game";
const PLACEHOLDER_TITLE: &str = "My game";

/// Creates a project in `folder`, whose name gives the game its id, and returns that id. If any of
/// its files is there already, it writes none.
pub(crate) fn create(folder: &Path, toolchain: Toolchain) -> Result<String> {
    let id = id_for(folder)?;
    let mut files = Vec::new();
    gather(if toolchain == Toolchain::Rust { &RUST } else { &PYTHON }, &mut files);
    let files: Vec<_> = files.into_iter().map(|(path, text)| (folder.join(path), text)).collect();
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(phrase!("new-exists", path = taken).into());
    }
    let title = (id[..1].to_uppercase() + &id[1..]).replace(['-', '_'], " ");
    for (path, text) in files {
        let text = text.replace(PLACEHOLDER_ID, &id).replace(PLACEHOLDER_TITLE, &title);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(text.as_bytes())
        };
        write().map_err(Error::writing(&path))?;
    }
    Ok(id)
}

fn id_for(folder: &Path) -> Result<String> {
    let whole = resolved(folder);
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let id = Charset::Ascii.fold(name.trim()).to_lowercase().replace(' ', "-");
    if is_id(&id) { Ok(id) } else { Err(Error::usage(phrase!("new-bad-name", name = &*name))) }
}

/// A name that ends in `.in` loses that ending. It hides a manifest or an ignore file from the tools
/// that package ficha itself.
fn gather(folder: &'static Dir<'_>, files: &mut Vec<(PathBuf, &'static str)>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) if inner.path().ends_with("__pycache__") => {}
            DirEntry::Dir(inner) => gather(inner, files),
            DirEntry::File(file) => {
                let mut path = file.path().to_owned();
                if path.extension().is_some_and(|extension| extension == "in") {
                    path.set_extension("");
                }
                files.extend(file.contents_utf8().map(|text| (path, text)));
            }
        }
    }
}
