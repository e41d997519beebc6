//! A file on its way from a visitor to their drafts.

use std::sync::Arc;
use std::time::Instant;

use super::publishing::Author;
use super::upload_queue::Place;
use crate::arcade::Arcade;
use crate::catalog::{Game, GameFile, Origin, Plugin};
use crate::contest::Contest;
use crate::contract::{Button, Input, Position};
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
    pub fn finish(self, progress: &Progress) -> Result<Plugin> {
        let Self { author, place, name, bytes } = self;
        if bytes.is_empty() {
            return Err(phrase!("upload-empty").into());
        }
        let file = GameFile::received(&name, bytes);
        let (arcade, language, copy) =
            (author.online.arcade.clone(), file.language(), file.clone());
        let prepare = {
            let loader = arcade.loader.clone();
            move |progress: &_| {
                language.map_or(Ok(()), |language| loader.prepare(language, progress))
            }
        };
        let game = author
            .online
            .uploads
            .run(&place, progress, prepare, move |progress| check(&arcade, copy, progress))?;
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

fn check(arcade: &Arcade, file: GameFile, progress: &Progress) -> Result<Plugin> {
    let name = file.name.clone();
    let loaded = arcade
        .loader
        .load_file(file, Origin::Loose, progress)
        .map_err(|error| error.about(&name))?;
    match &loaded {
        Plugin::Game(game) => check_game(game, progress)?,
        Plugin::Bot(bot) => {
            Contest::new(arcade.game_for(bot)?, None, &[])?.try_out(bot, progress)?
        }
    }
    Ok(loaded)
}

/// Each of its modes must start, and outlast each of its keys, a click and a tick.
fn check_game(game: &Game, progress: &Progress) -> Result<()> {
    for mode in &game.manifest(Language::English).modes {
        let _starting = game.program().admit()?;
        let mut played = Match::try_out(game, Some(&mode.id))?;
        for action in &mode.actions {
            progress.check().and_then(|()| played.tap(0, &action.id))?;
        }
        let board = played.view(None, Language::English)?.board.id.clone();
        played.input(
            0,
            &Input::Click {
                board,
                position: Position { row: 0, column: 0 },
                button: Button::Primary,
            },
        )?;
        played.tick(1).and_then(|()| played.view(None, Language::English))?;
    }
    Ok(())
}
