//! Gathers the source of a game that is split into modules.

use std::path::Path;

use super::sources;
use crate::catalog::{GameFile, SourceLanguage};
use crate::error::Result;
use crate::sandbox::{Limits, SourceFiles};

pub(super) const JAVASCRIPT_MAIN: &str = "game.js";
/// The runtime has its own.
const SDK: &str = "ficha_sdk";

/// The file `main` in `folder`, and each module there whose name it has, directly or through others. So tests and
/// drafts stay out of the component.
pub(super) fn files(folder: &Path, main: &str, language: SourceLanguage) -> Result<SourceFiles> {
    let is_module = |path: &Path| {
        let is_esm = language == SourceLanguage::JavaScript
            && path.extension().is_some_and(|each| each == "mjs");
        !path.starts_with(SDK)
            && path != Path::new(main)
            && (SourceLanguage::of(path) == Some(language) || is_esm)
    };
    let mut unused: Vec<_> = sources::files(folder, None)
        .iter()
        .filter_map(|path| path.strip_prefix(folder).ok())
        .filter(|path| is_module(path))
        .map(|path| path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
        .collect();
    let (mut files, mut due) = (SourceFiles::new(), vec![main.to_owned()]);
    while let Some(path) = due.pop() {
        let read =
            GameFile::read(&folder.join(&path), &Limits::default()).and_then(|file| file.text());
        let text = read.map_err(|error| error.about(&path))?;
        due.extend(unused.extract_if(.., |other| is_named_in(&text, other, language)));
        files.push((path, text));
    }
    Ok(files)
}

fn is_named_in(text: &str, path: &str, language: SourceLanguage) -> bool {
    let last = |path: &str| path.rsplit('/').next().unwrap_or_default().to_owned();
    match language {
        SourceLanguage::JavaScript => text.contains(&format!("/{}", last(path))),
        SourceLanguage::Python => {
            let name = last(path.trim_end_matches(".py").trim_end_matches("/__init__"));
            text.split(|each: char| !each.is_alphanumeric() && each != '_').any(|word| word == name)
        }
    }
}
