//! Gathers the source of a JavaScript project.

use std::path::Path;

use super::sources;
use crate::catalog::read_source;
use crate::error::Result;
use crate::sandbox::SourceFiles;

pub(super) const MAIN: &str = "game.js";
/// The runtime has its own.
const SDK: &str = "ficha_sdk";

/// `game.js`, and each module in `folder` whose name it has, directly or through others. So tests and drafts stay out
/// of the component.
pub(super) fn files(folder: &Path) -> Result<SourceFiles> {
    let is_module = |path: &Path| {
        !path.starts_with(SDK)
            && path.extension().is_some_and(|extension| extension == "js" || extension == "mjs")
    };
    let mut unused: Vec<_> = sources::files(folder, None)
        .iter()
        .filter_map(|path| path.strip_prefix(folder).ok())
        .filter(|path| is_module(path) && *path != Path::new(MAIN))
        .map(|path| path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
        .collect();
    let (mut files, mut due) = (SourceFiles::new(), vec![MAIN.to_owned()]);
    while let Some(path) = due.pop() {
        let text = read_source(&folder.join(&path)).map_err(|error| error.about(&path))?;
        let is_named = |other: &mut String| {
            text.contains(&format!("/{}", other.rsplit('/').next().unwrap_or_default()))
        };
        due.extend(unused.extract_if(.., is_named));
        files.push((path, text));
    }
    Ok(files)
}
