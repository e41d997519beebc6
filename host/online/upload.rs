//! A file on its way from a visitor to their drafts.

use std::sync::Arc;
use std::time::Instant;

use super::publishing::Author;
use super::upload_queue::Place;
use crate::catalog::{Game, GameFile, Loader, Origin};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::text::{Language, phrase};

pub(crate) struct Upload {
    author: Author,
    place: Arc<Place>,
    name: String,
    bytes: Vec<u8>,
}

impl Upload {
    /// `size` is what the sender says is coming, or 0.
    pub fn begin(author: Author, name: &str, size: u64) -> Result<Self> {
        check_size(&author, size)?;
        let place = author.online.uploads.join(author.account.id)?;
        Ok(Self { author, place, name: name.into(), bytes: Vec::new() })
    }

    pub fn push(&mut self, part: &[u8]) -> Result<()> {
        if self.place.is_late() {
            return Err(phrase!("upload-too-slow").into());
        }
        check_size(&self.author, self.received() + part.len() as u64)?;
        self.bytes.extend(part);
        Ok(())
    }

    pub fn received(&self) -> u64 {
        self.bytes.len() as u64
    }

    /// When all of it must have come.
    pub fn deadline(&self) -> Instant {
        self.place.deadline
    }

    /// Waits while it is checked, and keeps it as a draft. A file that fails changes nothing.
    pub fn finish(self, progress: &Progress) -> Result<Game> {
        let Self { author, place, name, bytes } = self;
        let file = GameFile::received(&name, bytes);
        let (loader, language, copy) =
            (author.online.arcade.loader.clone(), file.language(), file.clone());
        let prepare = {
            let loader = loader.clone();
            move |progress: &_| {
                language.map_or(Ok(()), |language| loader.prepare(language, progress))
            }
        };
        let game = author
            .online
            .uploads
            .run(&place, progress, prepare, move |progress| check(&loader, copy, progress))?;
        author.keep_draft(&game, &file)?;
        Ok(game)
    }
}

fn check_size(author: &Author, size: u64) -> Result<()> {
    let limit = author.online.settings.upload_mib;
    if size > Limits::bytes(limit) {
        Err(phrase!("limit-upload-size", limit = limit).into())
    } else {
        Ok(())
    }
}

/// It must load, and each of its modes must start and show itself.
fn check(loader: &Loader, file: GameFile, progress: &Progress) -> Result<Game> {
    let name = file.name.clone();
    let game =
        loader.load_file(file, Origin::Loose, progress).map_err(|error| error.about(&name))?;
    for mode in &game.manifest(Language::English).modes {
        progress.check()?;
        let _starting = game.program().admit()?;
        Match::try_out(&game, Some(&mode.id))?;
    }
    Ok(game)
}
