use clap::Args;
use serde_json::{Value, json};

use super::context::{Context, print_exactly};
use crate::catalog::{Catalog, Entry, GameSummary, Origin, Status};
use crate::error::Result;
use crate::text::{Language, pad, say, width};

/// Only a longer text than this pushes the next column aside.
const WIDEST: usize = 44;

#[derive(Debug, Args)]
pub(super) struct List {
    /// Print an array of objects with id, name, title, author, version, bot_for, source, error and replaces_bundled
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        context.learn_games(&arcade)?;
        let (catalog, language) = (&*arcade.catalog(), context.language());
        if self.json {
            let entries =
                catalog.entries().iter().map(|entry| entry_json(catalog, entry, language));
            return print_exactly(&entries.collect::<Value>().to_string());
        }
        table(catalog.entries(), language).iter().try_for_each(|line| context.print(line))
    }
}

fn entry_json(catalog: &Catalog, entry: &Entry, language: Language) -> Value {
    json!({
        "id": catalog.claim(entry).map(|game| &game.id),
        "name": catalog.claim(entry).map(|game| &game.name),
        "author": entry.plugin().map(|game| &game.author),
        "version": entry.plugin().map(|game| &game.version),
        "title": entry.plugin().map(|summary| &summary.title[language]),
        "bot_for": entry.plugin().and_then(|bot| bot.plays.as_ref()),
        "source": entry.source.to_string(),
        "error": problem(entry, language),
        "replaces_bundled": entry.replaces_bundled,
    })
}

fn table(entries: &[Entry], language: Language) -> Vec<String> {
    let summarised = || entries.iter().filter_map(|entry| Some((entry, entry.plugin()?)));
    let column = |text: &dyn Fn(&GameSummary) -> usize| {
        summarised().map(|(_, game)| text(game)).max().unwrap_or(0).min(WIDEST)
    };
    let widths = [
        column(&|game| width(&game.name)),
        column(&|game| width(&game.title[language])),
        column(&|game| width(&game.version)),
        column(&|game| width(&game.author)),
    ];
    let games = summarised().map(|(entry, summary)| {
        let source = match entry.source.origin() {
            Origin::Bundled => say!(language, "list-bundled"),
            _ if entry.replaces_bundled => {
                say!(language, "list-replaces", path = entry.source.to_string())
            }
            _ if entry.is_bot() => format!("{}  ({})", entry.source, summary.summary[language]),
            _ => entry.source.to_string(),
        };
        let cells = [&summary.name, &summary.title[language], &summary.version, &summary.author];
        let padded = cells.into_iter().zip(widths).map(|(cell, columns)| pad(cell, columns) + "  ");
        String::from_iter(padded) + &source
    });
    let broken = entries.iter().filter_map(|entry| {
        let error = problem(entry, language)?;
        Some(say!(language, "list-broken", path = entry.source.to_string(), error = error))
    });
    games.chain(broken).collect()
}

fn problem(entry: &Entry, language: Language) -> Option<String> {
    match &entry.status {
        Status::Ready(_) => None,
        Status::Broken(error) => Some(error.message(language)),
        Status::Unknown => Some(say!(language, "list-changing")),
    }
}
