use std::collections::BTreeSet;
use std::path::Path;

use clap::{Args, value_parser};

use super::{Context, Printer, build};
use crate::arcade::Arcade;
use crate::author::Project;
use crate::author::check::{Effort, Report, Rule, check};
use crate::catalog::Game;
use crate::error::Result;
use crate::files::MIB;
use crate::sandbox::{Call, Limits};
use crate::text::{Phrase, clean_line, phrase, shell_word};

#[derive(Debug, Args)]
pub(in crate::cli) struct Check {
    /// A game's id, the path to a .wasm file, or a game's folder to build first
    #[arg(default_value = ".")]
    game: String,
    /// Check only this mode
    #[arg(long, value_name = "MODE")]
    mode: Option<String>,
    /// The seed of the first match
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most random steps in each match
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=100_000))]
    steps: u32,
}

impl Check {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let (game, location) = self.load(context, &arcade)?;
        let report = check(&game, &Effort { mode: self.mode, seed: self.seed, steps: self.steps })?;

        let out = Printer(context);
        row(&out, &phrase!("mark-ok"), "contract", &contract(&game));
        row(&out, &phrase!("mark-ok"), "manifest", &phrase!("check-manifest-ok"));
        for rule in Rule::ALL {
            print_rule(&out, &report, rule, &game, &location);
        }
        if !report.failures.contains_key(&Rule::Play) {
            print_usage(&out, &report, arcade.loader.limits());
        }
        for note in &report.notes {
            out.marked(&phrase!("mark-note"), &out.say(note));
        }
        match report.failures.len() {
            0 => out.line(&out.say(&phrase!("check-passed", game = game.title()))),
            failed => {
                return Err(phrase!("check-failed", game = game.title(), failed = failed).into());
            }
        }
        Ok(())
    }

    /// The game, and what `--game` would call it. An id comes before a folder of the same name.
    fn load(&self, context: &Context, arcade: &Arcade) -> Result<(Game, String)> {
        match context.game(arcade, &self.game) {
            Err(_) if Path::new(&self.game).is_dir() => {
                let project = Project::open(Path::new(&self.game))?;
                let game = build(context, &arcade.loader, &project, Project::update)?;
                let location = clean_line(project.component(&game).to_string_lossy());
                Ok((game, location))
            }
            loaded => Ok((loaded?, self.game.clone())),
        }
    }
}

fn row(out: &Printer<'_>, mark: &Phrase, name: &str, words: &Phrase) {
    out.marked(mark, &format!("{name:<10}{}", out.say(words)));
}

/// A game that has loaded keeps the contract's types, and imports nothing else.
fn contract(game: &Game) -> Phrase {
    let imports = game.program().imports().iter();
    let packages: BTreeSet<_> = imports.filter_map(|name| name.split('/').next()).collect();
    phrase!("check-contract-ok", imports = Vec::from_iter(packages).join(", "))
}

fn print_rule(out: &Printer<'_>, report: &Report, rule: Rule, game: &Game, location: &str) {
    let Some(failure) = report.failures.get(&rule) else {
        return match report.failures.contains_key(&Rule::Play) {
            true => row(out, &phrase!("mark-unknown"), &rule.name(), &phrase!("check-unfinished")),
            false => row(out, &phrase!("mark-ok"), &rule.name(), &report.assurance(rule)),
        };
    };
    row(out, &phrase!("mark-failed"), &rule.name(), &failure.cause);
    let advice = match failure.reproduction.save(game, rule) {
        Ok(script) => phrase!(
            "check-reproduce",
            script = shell_word(&script.to_string_lossy()),
            game = shell_word(location)
        ),
        Err(error) => error.into_phrase(),
    };
    for line in [failure.reproduction.place(), advice] {
        out.detail(&format!("{:<10}{}", "", out.say(&line)));
    }
}

fn print_usage(out: &Printer<'_>, report: &Report, limits: &Limits) {
    let calls = Call::ALL.into_iter().zip(report.fuel).filter(|&(_, fuel)| fuel > 0);
    let peaks: Vec<_> = calls.map(|(call, fuel)| format!("{} {fuel}", call.name())).collect();
    let fuel = phrase!("check-fuel", peaks = peaks.join(", "), limit = limits.fuel);
    row(out, &phrase!("mark-ok"), "fuel", &fuel);
    let used = format!("{:.1}", report.memory as f64 / MIB as f64);
    let memory = phrase!("check-memory", used = used, limit = limits.memory_mib);
    row(out, &phrase!("mark-ok"), "memory", &memory);
}
