//! The folder of a tournament's recordings.

use std::fs;
use std::path::{Path, PathBuf};

use crate::arcade::SHARED_COMPONENT;
use crate::contest::{Played, Tournament};
use crate::error::{Error, Result};
use crate::files::paths_in;
use crate::text::phrase;

const USUAL_PARENT: &str = "tournaments";

pub(super) struct Folder {
    pub path: PathBuf,
}

impl Folder {
    /// It is new or empty, so that no earlier tournament is lost or mixed in.
    pub fn create(given: Option<PathBuf>, tournament: &Tournament) -> Result<Self> {
        let game = &tournament.contest.game;
        let usual = |number: u32| Path::new(USUAL_PARENT).join(format!("{}-{number}", game.id()));
        let path =
            given.or_else(|| (1..).map(usual).find(|path| !path.exists())).unwrap_or_default();
        if paths_in(&path).next().is_some() {
            return Err(phrase!("tournament-folder-taken", path = &path).into());
        }
        let written = fs::create_dir_all(&path)
            .and_then(|()| fs::write(path.join(SHARED_COMPONENT), game.bytes()));
        written.map_err(Error::writing(&path))?;
        Ok(Self { path })
    }

    pub fn recording(&self, number: usize) -> PathBuf {
        self.path.join(format!("{number}.rec"))
    }

    /// A bot that has fouled leaves its log beside the recording.
    pub fn keep(&self, number: usize, played: &Played) -> Result<()> {
        let path = self.recording(number);
        let written =
            played.bout.recording.to_bytes_alone().and_then(|bytes| fs::write(&path, bytes));
        written.map_err(Error::writing(&path))?;
        let Some(foul) = played.bout.fouls.iter().flatten().next() else { return Ok(()) };
        let (path, log) =
            (path.with_extension("log"), format!("{}\n{}\n", foul.log.join("\n"), foul.reason));
        fs::write(&path, log.trim_start()).map_err(Error::writing(&path))
    }
}
