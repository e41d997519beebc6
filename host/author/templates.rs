//! The files that the binary carries for authors: two starter games, the SDKs and the contract.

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

/// Where the Rust SDK finds the contract: in the checkout, and in a project.
const CONTRACT_PATHS: (&str, &str) = (r#""../../wit/1.0.0""#, r#""wit""#);

/// Each with its path within a project.
pub(super) type Files = Vec<(PathBuf, String)>;

/// A working game, with its own copy of the SDK and the contract.
pub(super) fn project(toolchain: Toolchain) -> Files {
    match toolchain {
        Toolchain::Rust => {
            let mut sdk = files(&RUST_SDK, "sdk/src");
            for (_, text) in &mut sdk {
                *text = text.replace(CONTRACT_PATHS.0, CONTRACT_PATHS.1);
            }
            [files(&RUST_GAME, ""), sdk, files(&CONTRACT, "sdk/wit")].concat()
        }
        Toolchain::Python => [files(&PYTHON_GAME, ""), python_sdk()].concat(),
    }
}

pub(super) fn python_sdk() -> Files {
    [files(&PYTHON_SDK, "ficha_sdk"), files(&CONTRACT, "ficha_sdk/wit")].concat()
}

/// It replaces no file.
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

/// A name that ends in `.in` loses that ending. It hides a manifest or an ignore file from the tools
/// that package ficha itself. Lines end the same however the checkout's did.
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
