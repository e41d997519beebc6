use std::io::BufReader;
use std::path::{Path, PathBuf};

use clap::Args;

use super::MatchArgs;
use super::context::{Context, print_exactly};
use crate::error::{Kind, Result};
use crate::front::script::{self, Reply, Runner};
use crate::platform;
use crate::play::{MatchOptions, fresh_seed};
use crate::text::phrase;

#[derive(Debug, Args)]
pub(super) struct Run {
    /// A game's id, or the path to a .js, .py or .wasm file
    game: String,
    #[command(flatten)]
    options: MatchArgs,
    /// Write a recording, which holds the game too
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Run {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let game = context.game(&arcade, &self.game)?;
        let options = MatchOptions::from(self.options);
        if let Some(mode) = &options.mode {
            // A wrong flag is reported now, not once the first command has come.
            game.setup_with(Some(mode), 0, &options.choices, context.language())?;
        }

        let mut runner = Runner::new(game.clone(), options, fresh_seed(), context.language());
        let mut print = |_: &mut Runner, reply| match reply {
            Reply::View(json) => print_exactly(&json),
            Reply::Screen(_) | Reply::Picture(..) | Reply::Conformance => {
                Err(phrase!("script-needs-test").into())
            }
        };
        let mut input = BufReader::new(platform::stdin());
        let ran = script::run(&mut runner, &mut input, Path::new("<stdin>"), &mut print);
        // Written even after an error, which it then reproduces.
        if let Some(path) = &self.record
            && let Some(recording) = runner.recording()
        {
            let exported = recording.export(&game.bytes(), path);
            return match (ran, exported) {
                (Err(first), Err(second)) if first.kind() != Kind::OutputClosed => {
                    context.complain(&first);
                    Err(second)
                }
                (ran, exported) => exported.and(ran),
            };
        }
        ran
    }
}
