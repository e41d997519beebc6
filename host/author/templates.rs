//! The files that the binary carries for authors: two starter games, the SDKs, the contract and its extras.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::Toolchain;
use crate::error::{Error, Result};

static RUST_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/rust");
static RUST_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$FICHA_RUST_SDK");
static PYTHON_GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/host/templates/python");
static PYTHON_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/sdk-python/ficha_sdk");
static CONTRACT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/1.0.0");
static EXTRAS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/extras/1.0.0");

/// Where the Rust SDK finds the contract and its extras.
const WIT_PATHS_IN_CHECKOUT: &str = r#"["../../wit/1.0.0", "../../wit/extras/1.0.0"]"#;
const WIT_PATHS_IN_PROJECT: &str = r#"["wit", "wit/extras"]"#;

/// Each file's path within a project, and its text.
pub(super) type Files = Vec<(PathBuf, String)>;

/// A working game, with its own copy of the SDK and the contract.
pub(super) fn project(toolchain: Toolchain) -> Files {
    match toolchain {
        Toolchain::Rust => {
            let mut sdk = files(&RUST_SDK, "sdk/src");
            for (_, text) in &mut sdk {
                *text = text.replace(WIT_PATHS_IN_CHECKOUT, WIT_PATHS_IN_PROJECT);
            }
            [files(&RUST_GAME, ""), sdk, wit_files("sdk/wit")].concat()
        }
        Toolchain::Python => [files(&PYTHON_GAME, ""), python_sdk()].concat(),
    }
}

pub(super) fn python_sdk() -> Files {
    [files(&PYTHON_SDK, "ficha_sdk"), wit_files("ficha_sdk/wit")].concat()
}

fn wit_files(under: &str) -> Files {
    [files(&CONTRACT, under), files(&EXTRAS, &format!("{under}/extras"))].concat()
}

/// Fails if any of the files exists already.
pub(super) fn write(folder: &Path, files: &Files) -> Result<()> {
    for (path, text) in files {
        let path = folder.join(path);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(text.as_bytes())
        };
        write().map_err(Error::writing(&path))?;
    }
    Ok(())
}

/// The files of an embedded folder, placed below `under`, with Unix line endings.
///
/// A name loses its `.in` suffix, which hides a manifest or an ignore file from `cargo package`.
fn files(folder: &Dir<'_>, under: &str) -> Files {
    let mut found = Vec::new();
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) if inner.path().ends_with("__pycache__") => {}
            DirEntry::Dir(inner) => found.extend(files(inner, under)),
            DirEntry::File(file) => {
                let mut path = Path::new(under).join(file.path());
                if path.extension().is_some_and(|extension| extension == "in") {
                    path.set_extension("");
                }
                found.extend(file.contents_utf8().map(|text| (path, text.replace("\r\n", "\n"))));
            }
        }
    }
    found
}
