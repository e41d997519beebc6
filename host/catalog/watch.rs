use std::path::PathBuf;

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::error::{Error, Kind, Result};
use crate::text::phrase;

/// Reports changes to folders for as long as it lives. It costs nothing while there are none.
pub(crate) struct Watcher(
    #[expect(dead_code, reason = "dropping it stops the reports")] RecommendedWatcher,
);

impl Watcher {
    /// Calls `changed`, on a thread of its own, whenever something directly in one of `folders` is
    /// created, written, renamed or removed.
    pub fn start(folders: &[PathBuf], changed: impl Fn() + Send + 'static) -> Result<Self> {
        let failed = |error: notify::Error| {
            Error::new(Kind::Environment, phrase!("cannot-watch", reason = error.to_string()))
        };
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Our own reading of a file is an event too.
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    changed();
                }
            })
            .map_err(failed)?;
        for folder in folders {
            watcher.watch(folder, RecursiveMode::NonRecursive).map_err(failed)?;
        }
        Ok(Self(watcher))
    }
}
