use std::path::{Path, PathBuf};

use clap::Args;

use super::context::Context;
use crate::arcade::Arcade;
use crate::catalog::{Plugin, Source};
use crate::contest::Contest;
use crate::download::{Catalogue, Downloader, Found, address_of, web_address};
use crate::error::{Error, Result};
use crate::text::{Phrase, clean_line, phrase, shell_word};

#[derive(Debug, Args)]
pub(super) struct Add {
    /// A .js, .py or .wasm file or an exported recording, or the address of one, or a game's link on a ficha server
    file: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Update {
    /// The game's name [default: every game that was added by its address]
    game: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct Remove {
    /// An installed game's name, or the name of a file in the games folder
    id: String,
}

impl Add {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        if let Some(address) = self.file.to_str().and_then(web_address) {
            return add_from_web(context, &arcade, &address);
        }
        let start = self.file.iter().next().unwrap_or_default().to_string_lossy();
        let is_like_a_host =
            start.trim_matches(['.', ':']).contains(['.', ':']) && self.file.iter().count() > 1;
        if is_like_a_host && !Path::new(&*start).exists() {
            return Err(phrase!("add-no-scheme", path = &self.file).into());
        }
        if self.file.is_dir() {
            return Err(phrase!("add-folder", path = &self.file).into());
        }
        let news = context.run_reporting_progress(|progress| {
            // Any other mistake is for `add_file` to tell, and the bot's game may be added later.
            if let Ok(Plugin::Bot(bot)) =
                arcade.loader.load_plugin(&Source::Loose(self.file.clone()), progress)
            {
                arcade.catalog().learn_all();
                if let Ok(game) = arcade.game_for(&bot) {
                    Contest::new(game, None, &[])?.try_out(&bot, progress)?;
                }
            }
            arcade.add_file(&self.file, progress)
        });
        tell(context, &news?)
    }
}

fn add_from_web(context: &Context, arcade: &Arcade, address: &url::Url) -> Result<()> {
    let (language, limits) = (context.language(), arcade.loader.limits());
    let added = context.run_reporting_progress(|progress| {
        arcade.catalog().learn_published();
        match (Downloader { language, limits, progress }).find(address)? {
            Found::File(download) => arcade.add_download(download, None, progress).map(Ok),
            Found::Catalogue(catalogue) => Ok(Err(catalogue)),
        }
    });
    match added.map_err(|error| error.about(address.as_str()))? {
        Ok(news) => tell(context, &news),
        Err(Catalogue { games }) => {
            let offered: Vec<_> = games.iter().filter(|offer| offer.url.is_some()).collect();
            for offer in &offered {
                let command =
                    format!("ficha add {}", shell_word(address_of(address, offer).as_str()));
                context.print(&clean_line(format!("{command}  # {}", offer.title)))?;
            }
            Err(Error::usage(phrase!("add-choose", count = offered.len())))
        }
    }
}

impl Update {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        context.learn_games(&arcade)?;
        let mut games = arcade.downloaded();
        if let Some(name) = &self.game {
            let wanted = arcade.catalog().locate(name)?;
            games.retain(|(source, _)| *source == wanted);
            if games.is_empty() {
                return Err(phrase!("update-not-downloaded", name = name).into());
            }
        }
        let mut failed: usize = 0;
        for (source, address) in &games {
            match context.run_reporting_progress(|progress| {
                arcade.update(source, address, language, progress)
            }) {
                Ok(news) => tell(context, &news)?,
                Err(error) => {
                    context.complain(&error.about(address.as_str()));
                    failed += 1;
                }
            }
        }
        match failed {
            0 if games.is_empty() => tell(context, &[phrase!("update-none")]),
            0 => Ok(()),
            _ => Err(phrase!("update-failed", count = failed).into()),
        }
    }
}

impl Remove {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        tell(context, &context.run_reporting_progress(|_| arcade.remove(&self.id))?)
    }
}

fn tell(context: &Context, news: &[Phrase]) -> Result<()> {
    news.iter().try_for_each(|line| context.print(&line.say(context.language())))
}
