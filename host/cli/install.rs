use std::path::PathBuf;

use clap::Args;

use super::context::Context;
use crate::author::install;
use crate::catalog::{Source, SourceLanguage};
use crate::error::{Error, Result};
use crate::text::{Phrase, phrase};

#[derive(Debug, Args)]
pub(super) struct Add {
    /// The game's .js, .py or .wasm file
    file: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Remove {
    /// An installed game's id, or the name of a file in the games folder
    id: String,
}

impl Add {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        if self.file.is_dir() {
            return Err(phrase!("add-folder", path = &self.file).into());
        }
        let (language, source) = (SourceLanguage::of(&self.file), Source::Loose(self.file));
        let loaded =
            context.run_reporting_progress(|progress| arcade.loader.load(&source, progress));
        let game = loaded.map_err(|error| Error::about(error, &source))?;
        let news = context.run_reporting_progress(|_| install::add(&arcade, &game, language))?;
        tell(context, &news)
    }
}

impl Remove {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let news = context.run_reporting_progress(|_| install::remove(&arcade, &self.id))?;
        tell(context, &news)
    }
}

fn tell(context: &Context, news: &[Phrase]) -> Result<()> {
    news.iter().try_for_each(|line| context.print(&line.say(context.language())))
}
