use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::output::{Output, OutputArgs};
use super::{Context, build};
use crate::arcade::Arcade;
use crate::author::check::{Effort, Report, Rule, check};
use crate::author::results::{Case, Status};
use crate::author::{Project, suite};
use crate::catalog::{Game, SourceLanguage};
use crate::error::Result;
use crate::files::MIB;
use crate::platform;
use crate::sandbox::{Call, Limits};
use crate::text::{Language, Phrase, clean_line, pad, phrase, say, shell_word, shorten};

/// The columns of the line that shows progress.
const PROGRESS_COLUMNS: usize = 60;

#[derive(Debug, Args)]
pub(in crate::cli) struct Check {
    /// A game's id, the path to its file, or a game's folder to build first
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
    /// Also follow this script, or those in this folder [default: those of the game's folder or source file]
    #[arg(long, value_name = "PATH")]
    scripts: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Check {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        self.output.gather(context, "ficha check", |out| self.check(context, &arcade, out))
    }

    fn check(&self, context: &Context, arcade: &Arcade, out: &mut Output<'_>) -> Result<Phrase> {
        let named = self.scripts.as_deref().map(suite::scripts).transpose()?;
        let (game, location) = self.load(context, arcade)?;
        out.results.game = Some(game.id().into());
        let path = Path::new(&self.game);
        let has_own = location != self.game || SourceLanguage::of(path).is_some();
        let own = || suite::scripts(path).ok().filter(|_| has_own);
        let scripts = named.or_else(own).unwrap_or_default();
        let (scripted, stops): (Vec<_>, Vec<_>) =
            scripts.iter().map(|script| suite::matches(&game, script)).unzip();

        let effort = Effort { mode: self.mode.clone(), seed: self.seed, steps: self.steps };
        let report = check(&game, &effort, &scripted, &|number, total, mode| {
            show_progress(
                context,
                &say!(
                    context.language(),
                    "check-progress",
                    number = number,
                    total = total,
                    mode = mode
                ),
            );
        });
        show_progress(context, "");
        let report = report?;

        row(out, Status::Passed, "contract", &contract(&game), Vec::new());
        row(out, Status::Passed, "manifest", &phrase!("check-manifest-ok"), Vec::new());
        for rule in Rule::ALL {
            add_rule(out, &report, rule, (&game, &location), context.language());
        }
        if !report.failures.contains_key(&Rule::Play) {
            add_usage(out, &report, arcade.loader.limits());
        }
        report.notes.iter().for_each(|note| out.note(note));
        for error in stops.into_iter().flatten() {
            out.note(&phrase!("check-script-stopped", error = error.into_phrase()));
        }
        let unreached: Vec<_> =
            out.results.with(Status::NotReached).map(|case| case.name.as_str()).collect();
        match report.failures.len() {
            0 if unreached.is_empty() => Ok(phrase!("check-passed", game = game.title())),
            0 => {
                Ok(phrase!("check-passed-some", game = game.title(), checks = unreached.join(", ")))
            }
            failed => Err(phrase!("check-failed", game = game.title(), failed = failed).into()),
        }
    }

    /// The game, and what `--game` would call it. An id comes before a folder of the same name.
    fn load(&self, context: &Context, arcade: &Arcade) -> Result<(Game, String)> {
        match context.game(arcade, &self.game) {
            Err(_) if Path::new(&self.game).is_dir() => {
                let project = Project::open(Path::new(&self.game))?;
                let game =
                    build(context, &arcade.loader, &project, Project::update)?.into_game()?;
                let location = clean_line(project.component(game.id()).to_string_lossy());
                Ok((game, location))
            }
            loaded => Ok((loaded?, self.game.clone())),
        }
    }
}

/// Writes over the last such line, where a person is watching.
fn show_progress(context: &Context, text: &str) {
    if io::stderr().is_terminal() {
        let line = pad(&shorten(&context.fold(text), PROGRESS_COLUMNS), PROGRESS_COLUMNS);
        let _ = write!(platform::stderr(), "{line}\r");
    }
}

fn row(out: &mut Output<'_>, status: Status, name: &str, words: &Phrase, details: Vec<String>) {
    let message = out.say(words);
    let lines: Vec<_> = details.iter().map(|line| format!("{:<10}{line}", "")).collect();
    let heading = format!("{name:<10}{message}");
    out.add(Case { name: name.into(), status, message, details }, &heading, &lines);
}

/// A game that has loaded keeps the contract's types, and imports nothing else.
fn contract(game: &Game) -> Phrase {
    let imports = game.program().imports().iter();
    let packages: BTreeSet<_> = imports.filter_map(|name| name.split('/').next()).collect();
    phrase!("check-contract-ok", imports = Vec::from_iter(packages).join(", "))
}

fn add_rule(
    out: &mut Output<'_>,
    report: &Report,
    rule: Rule,
    (game, location): (&Game, &str),
    language: Language,
) {
    let Some(failure) = report.failures.get(&rule) else {
        let (status, words) = match report.coverage.gap(rule, game) {
            _ if report.failures.contains_key(&Rule::Play) => {
                (Status::NotReached, phrase!("check-unfinished"))
            }
            Some(gap) => (Status::NotReached, gap),
            None => (Status::Passed, report.assurance(rule)),
        };
        return row(out, status, &rule.name(), &words, Vec::new());
    };
    let advice = match failure.reproduction.save(game, rule) {
        Ok(script) => phrase!(
            "check-reproduce",
            script = shell_word(&script.to_string_lossy()),
            game = shell_word(location)
        ),
        Err(error) => error.into_phrase(),
    };
    let mut details = failure.cause.backtrace(language);
    details.extend([failure.reproduction.place(), advice].map(|line| out.say(&line)));
    row(out, Status::Failed, &rule.name(), &failure.cause.clone().into_phrase(), details);
}

fn add_usage(out: &mut Output<'_>, report: &Report, limits: &Limits) {
    let calls = Call::ALL.into_iter().zip(report.fuel).filter(|&(_, fuel)| fuel > 0);
    let peaks: Vec<_> = calls.map(|(call, fuel)| format!("{} {fuel}", call.name())).collect();
    let fuel = phrase!("check-fuel", peaks = peaks.join(", "), limit = limits.fuel);
    row(out, Status::Passed, "fuel", &fuel, Vec::new());
    let used = format!("{:.1}", report.memory as f64 / MIB as f64);
    let memory = phrase!("check-memory", used = used, limit = limits.memory_mib);
    row(out, Status::Passed, "memory", &memory, Vec::new());
}
