//! The SDKs and the contract, as files that can be written out.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use crate::error::{Error, Result};
use crate::sandbox::{BOT, CONTRACT, EXTRAS, MEDIA, PARTY, RULES};

static RUST_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$FICHA_RUST_SDK");
static PYTHON_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/sdk-python/ficha_sdk");
static JS_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/sdk-js/ficha_sdk");
static C_SDK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/sdk-c/ficha_sdk");

/// Each file's path within a project, and its text.
pub(crate) type Files = Vec<(PathBuf, String)>;

pub(crate) fn rust_sdk() -> Files {
    let mut sdk = files(&RUST_SDK, "sdk/src");
    for (_, text) in &mut sdk {
        // A checkout has "../../wit/extras/1.0.0" where a project has "wit/extras".
        *text = text.replace("\"../../wit/", "\"wit/").replace("/1.0.0\"", "\"");
    }
    [sdk, wit_files("sdk/wit")].concat()
}

pub(crate) fn python_sdk() -> Files {
    sdk_files(&PYTHON_SDK)
}

pub(crate) fn js_sdk() -> Files {
    sdk_files(&JS_SDK)
}

pub(crate) fn c_sdk() -> Files {
    sdk_files(&C_SDK)
}

fn sdk_files(sdk: &Dir<'_>) -> Files {
    [files(sdk, "ficha_sdk"), wit_files("ficha_sdk/wit")].concat()
}

fn wit_files(under: &str) -> Files {
    let packages = [
        (&EXTRAS, "extras"),
        (&PARTY, "party"),
        (&RULES, "rules"),
        (&MEDIA, "media"),
        (&BOT, "bot"),
    ];
    let added = packages.map(|(package, name)| files(package, &format!("{under}/{name}")));
    [files(&CONTRACT, under), added.concat()].concat()
}

/// Fails if any of the files exists already.
pub(crate) fn write(folder: &Path, files: &Files) -> Result<()> {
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
pub(crate) fn files(folder: &Dir<'_>, under: &str) -> Files {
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
