//! A publisher's folder of games. It is named for the publisher's key, and a file in it has their name.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::origin::Publisher;
use crate::error::{Error, Result};
use crate::files::{self, paths_in};
use crate::text::clean_line;

const NAME_FILE: &str = "publisher";

#[derive(Clone)]
pub(crate) struct Shelf {
    pub folder: PathBuf,
    pub publisher: Arc<Publisher>,
}

impl Shelf {
    /// That of `publisher` under `root`, which may not exist yet.
    pub fn of(root: &Path, publisher: Publisher) -> Self {
        Self { folder: root.join(&publisher.key), publisher: Arc::new(publisher) }
    }

    pub fn at(folder: PathBuf) -> Option<Self> {
        let name = clean_line(fs::read_to_string(folder.join(NAME_FILE)).ok()?.trim());
        let publisher = Arc::new(Publisher::with_key(folder.file_name()?.to_str()?, name)?);
        Some(Self { folder, publisher })
    }

    /// By their publishers' names.
    pub fn all_under(root: &Path) -> Vec<Self> {
        let mut shelves: Vec<_> = paths_in(root).filter_map(Self::at).collect();
        shelves.sort_by_cached_key(|shelf| shelf.publisher.name.to_lowercase());
        shelves
    }

    pub fn create(&self) -> Result<()> {
        let path = self.folder.join(NAME_FILE);
        if !path.exists() {
            files::replace(&path, self.publisher.name.as_bytes()).map_err(Error::writing(&path))?;
        }
        Ok(())
    }
}
