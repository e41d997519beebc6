use clap::Args;
use serde_json::{Value, json};

use super::context::{Context, print_exactly};
use crate::catalog::{Catalog, Entry, Origin, Status};
use crate::error::Result;
use crate::text::{Language, pad, say, width};

#[derive(Debug, Args)]
pub(super) struct List {
    /// Print an array of objects with id, title, source, error and replaces_bundled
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
        "id": catalog.claimed_id(entry),
        "title": entry.summary().map(|summary| &summary.title[language]),
        "source": entry.source.to_string(),
        "error": problem(entry, language),
        "replaces_bundled": entry.replaces_bundled,
    })
}

fn table(entries: &[Entry], language: Language) -> Vec<String> {
    let summarised = || entries.iter().filter_map(|entry| Some((entry, entry.summary()?)));
    let id_width = summarised().map(|(_, summary)| summary.id.len()).max().unwrap_or(0);
    let title_width =
        summarised().map(|(_, summary)| width(&summary.title[language])).max().unwrap_or(0).min(40);
    let games = summarised().map(|(entry, summary)| {
        let source = match entry.source.origin() {
            Origin::Bundled => say!(language, "list-bundled"),
            _ if entry.replaces_bundled => {
                say!(language, "list-replaces", path = entry.source.to_string())
            }
            _ => entry.source.to_string(),
        };
        format!(
            "{}  {}  {source}",
            pad(&summary.id, id_width),
            pad(&summary.title[language], title_width)
        )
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
