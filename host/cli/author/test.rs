use std::path::{Path, PathBuf};

use clap::Args;

use super::{Context, Printer, build};
use crate::author::Project;
use crate::author::suite::{self, ScriptResult};
use crate::error::Result;
use crate::text::{clean_line, phrase};

#[derive(Debug, Args)]
pub(in crate::cli) struct Test {
    /// A game's folder, to run its tests/*.ficha, or one script
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Write the golden screens that are missing or differ
    #[arg(long)]
    bless: bool,
    /// Build nothing, and test this game: an id, or the path to a .wasm file
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
}

impl Test {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let scripts = suite::scripts(&self.path)?;
        let game = match &self.game {
            Some(name) => context.game(&arcade, name)?,
            None => {
                build(context, &arcade.loader, &suite::project_of(&self.path)?, Project::update)?
            }
        };
        let (out, mut failed) = (Printer(context), 0_usize);
        for script in &scripts {
            let result = suite::run(&game, script, self.bless);
            failed += usize::from(result.error.is_some());
            print(&out, script, result);
        }
        if failed > 0 {
            return Err(phrase!("test-failed", failed = failed, count = scripts.len()).into());
        }
        out.line(&out.say(&phrase!("test-passed", count = scripts.len())));
        Ok(())
    }
}

fn print(out: &Printer<'_>, script: &Path, result: ScriptResult) {
    let mark = if result.error.is_some() { phrase!("mark-failed") } else { phrase!("mark-ok") };
    out.marked(&mark, &clean_line(script.to_string_lossy()));
    result.views.iter().for_each(|view| out.detail(view));
    for path in &result.blessed {
        out.detail(&out.say(&phrase!("test-blessed", path = path)));
    }
    if let Some(error) = result.error {
        out.detail(&out.say(&error.into_phrase()));
    }
    result.diff.iter().for_each(|line| out.detail(line));
    if !result.log.is_empty() {
        out.detail(&out.say(&phrase!("test-log")));
        result.log.iter().for_each(|line| out.detail(&format!("  {line}")));
    }
}
