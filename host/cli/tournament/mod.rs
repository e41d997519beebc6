//! `ficha tournament`.

mod entrants;
mod keeping;
mod report;

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::MatchArgs;
use super::context::Context;
use super::sheet::{self, SheetArgs};
use crate::contest::{Contest, standings};
use crate::error::{Error, Result};
use crate::text::{phrase, say};
use keeping::Folder;
use report::Report;

/// Each match is kept in memory until the end, and as a file.
const MOST_MATCHES: u64 = 100_000;

#[derive(Debug, Args)]
pub(super) struct Tournament {
    /// A game's name, or its file
    game: String,
    /// A bot's file or name, a folder or .zip file of bots, or computer:STRENGTH
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<String>,
    #[command(flatten)]
    options: MatchArgs,
    /// How many matches each pair plays, or in a solo mode each player
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    matches: u32,
    /// The folder for the recordings [default: a new one in tournaments/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl Tournament {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        let game = context.game(&arcade, &self.game)?;
        let contest = Contest::new(game, self.options.mode.as_deref(), &self.options.set)?;
        let (entrants, left_out) = context.run_reporting_progress(|progress| {
            entrants::of(&self.players, &contest, &arcade, progress)
        })?;
        for (name, error) in &left_out {
            context.print(&say!(
                language,
                "tournament-left-out",
                name = name,
                reason = error.message(language)
            ))?;
        }
        // A bot that knew the seed could work out the match's secrets.
        let seed = self.options.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let tournament =
            Arc::new(crate::contest::Tournament { contest, entrants, seed, matches: self.matches });
        match tournament.match_count() {
            0 => return Err(Error::usage(phrase!("tournament-too-few"))),
            1..=MOST_MATCHES => {}
            count => {
                return Err(Error::usage(phrase!(
                    "tournament-too-many",
                    count = count,
                    limit = MOST_MATCHES
                )));
            }
        }
        let folder = Folder::create(self.out, &tournament)?;
        let matches = context.run_reporting_progress(|progress| {
            tournament.play(progress, |number, played| folder.keep(number, played))
        })?;
        let (rows, tournament) = (standings(&tournament, &matches), &*tournament);
        let report =
            Report { tournament, matches: &matches, rows: &rows, folder: &folder, language };
        let print = || {
            context.print(&report.heading())?;
            for table in [report.standings(), report.pairings()] {
                context.print("").and_then(|()| sheet::print(&table, context))?;
            }
            report.notes().iter().try_for_each(|line| context.print(line))
        };
        // The files are saved even if nobody reads the output.
        self.sheet.save(&report.spreadsheet(), &report.json(&left_out), context).and(print())
    }
}
