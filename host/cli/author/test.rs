use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Output, OutputArgs};
use super::{Context, build};
use crate::arcade::Arcade;
use crate::author::Project;
use crate::author::results::{Case, Status};
use crate::author::suite::{self, ScriptResult};
use crate::error::Result;
use crate::text::{Language, Phrase, clean_line, phrase};

#[derive(Debug, Args)]
pub(in crate::cli) struct Test {
    /// A game's folder, to run its tests/*.ficha; NAME.js or NAME.py, to run NAME.ficha; or one script
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Write the golden screens that are missing or differ
    #[arg(long)]
    bless: bool,
    /// Build nothing, and test this game: an id, or the path to its file
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Test {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        self.output.gather(context, "ficha test", |out| self.test(context, &arcade, out))
    }

    fn test(&self, context: &Context, arcade: &Arcade, out: &mut Output<'_>) -> Result<Phrase> {
        let scripts = suite::scripts(&self.path)?;
        let file = || suite::file_of(&self.path).map(|file| file.to_string_lossy().into_owned());
        let game = match self.game.clone().or_else(file) {
            Some(name) => context.game(arcade, &name)?,
            None => {
                build(context, &arcade.loader, &suite::project_of(&self.path)?, Project::update)?
                    .into_game()?
            }
        };
        out.results.game = Some(game.id().into());
        for script in &scripts {
            add(out, script, suite::run(&game, script, self.bless), context.language());
        }
        match out.results.with(Status::Failed).count() {
            0 => Ok(phrase!("test-passed", count = scripts.len())),
            failed => Err(phrase!("test-failed", failed = failed, count = scripts.len()).into()),
        }
    }
}

fn add(out: &mut Output<'_>, script: &Path, result: ScriptResult, language: Language) {
    let ScriptResult { error, views, diff, log, blessed } = result;
    let mut before = views;
    before.extend(blessed.iter().map(|path| out.say(&phrase!("test-blessed", path = path))));
    let message = error.as_ref().map(|error| error.message(language));
    let mut after = diff;
    after.extend(error.iter().flat_map(|error| error.backtrace(language)));
    if !log.is_empty() {
        after.push(out.say(&phrase!("test-log")));
        after.extend(log.iter().map(|line| format!("  {line}")));
    }
    let lines = [&before[..], message.as_slice(), &after].concat();
    let name = clean_line(script.to_string_lossy());
    let status = if error.is_some() { Status::Failed } else { Status::Passed };
    let case = Case {
        name: name.clone(),
        status,
        message: message.unwrap_or_default(),
        details: [before, after].concat(),
    };
    out.add(case, &name, &lines);
}
