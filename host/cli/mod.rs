//! The command line. Each command has a file with its arguments and its `run`.

mod admin;
mod author;
mod backup;
mod class;
mod class_list;
mod context;
mod grade;
mod help;
mod install;
mod list;
mod mistake;
mod play;
mod replay;
mod run;
mod serve;
mod sheet;
mod tournament;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, panic, thread};

use clap::{Args, Parser, Subcommand};

use crate::error::{Error, Kind, Result};
use crate::play::{MatchOptions, choice_from_flag};
use crate::sandbox::{COMPILE_COMMAND, compile_for_parent};
use crate::text::Language;
use context::Context;

/// A game may use 1 MiB of stack, which is all that a process's first thread has on Windows.
const STACK: usize = 8 * 1024 * 1024;

/// An arcade for terminals and browsers, whose games are sandboxed WebAssembly components.
///
/// With no command, it opens the menu. GAME is a game's id, or the path to a .js, .py or .wasm file.
#[derive(Debug, Default, Parser)]
#[command(name = "ficha", version, max_term_width = 100)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: GlobalArgs,
    /// Use plain scrolling text; the default when input or output is no terminal
    #[arg(long)]
    lines: bool,
}

#[derive(Debug, Default, Args)]
#[command(next_display_order = 100)]
struct GlobalArgs {
    /// The language: es, en, or for a game that speaks it another, such as fr [default: from the settings, else the locale]
    #[arg(long, global = true, value_name = "LANG", value_parser = Language::from_flag)]
    lang: Option<Language>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
    /// Also offer the games in this folder; may be repeated
    #[arg(long, global = true, value_name = "DIR")]
    games: Vec<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open a game's lobby, or start a match
    Play(play::Play),
    /// Let people play here, alone and together, over SSH or in a browser
    Serve(serve::Serve),
    /// See and manage the people, rooms and games of a server
    #[command(subcommand)]
    Admin(admin::Admin),
    /// Copy the accounts, results, saves, games and settings into a folder, even while a server runs
    Backup(backup::Backup),
    /// Put back a backup, or the last daily copy of the database
    Restore(backup::Restore),
    /// List the games, and each broken file with its reason
    List(list::List),
    /// Check a game and install it, from a file or from the web
    Add(install::Add),
    /// Fetch the newer versions of the games that were added by their address
    Update(install::Update),
    /// Uninstall a game
    Remove(install::Remove),
    /// Watch, verify or export a recording
    Replay(replay::Replay),
    /// Play with no screen, by script commands from standard input
    Run(run::Run),
    #[command(flatten)]
    Author(author::AuthorCommand),
    /// Run a set of scripts against each of a class's hand-ins, and give their marks
    Grade(grade::Grade),
    /// Have bots and computer players play one another, and rate them
    Tournament(tournament::Tournament),
    /// Print a shell's completions
    Completions(help::Completions),
    /// Print the manual page
    Man,
}

/// How a match starts, for `play`, `run` and `dev`.
#[derive(Debug, Args)]
struct MatchArgs {
    /// The mode to start
    #[arg(long, value_name = "MODE")]
    mode: Option<String>,
    /// The seed for all chance in the match [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Choose one of the mode's settings; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = choice_from_flag)]
    set: Vec<(String, String)>,
}

impl From<MatchArgs> for MatchOptions {
    fn from(options: MatchArgs) -> Self {
        Self { mode: options.mode, seed: options.seed, choices: options.set }
    }
}

/// Runs the `ficha` command with this process's arguments, and returns its exit status: 0 for success,
/// 1 for failure and 2 for wrong usage.
pub fn main() -> ExitCode {
    match thread::Builder::new().name("main".into()).stack_size(STACK).spawn(run_command) {
        Ok(command) => command.join().unwrap_or_else(|panic| panic::resume_unwind(panic)),
        Err(error) => {
            Context::new(GlobalArgs::default()).complain(&Error::no_thread(error));
            ExitCode::FAILURE
        }
    }
}

fn run_command() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    if let Some(status) = compile_if_asked(&arguments) {
        return status;
    }
    crate::platform::survive_oversized_writes();
    let line = match parse(&arguments) {
        Ok(line) => line,
        Err(error) => return mistake::report(error, &arguments),
    };
    let mut context = Context::new(line.global);
    match dispatch(line.command, line.lines, &mut context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.kind() == Kind::OutputClosed => ExitCode::SUCCESS,
        Err(error) => {
            context.complain(&error);
            ExitCode::from(if error.kind() == Kind::Usage { 2 } else { 1 })
        }
    }
}

fn parse(arguments: &[OsString]) -> Result<CommandLine, clap::Error> {
    // Building the parser would only delay the menu.
    if arguments.len() <= 1 {
        return Ok(CommandLine::default());
    }
    CommandLine::try_parse_from(arguments)
}

fn dispatch(command: Option<Command>, lines: bool, context: &mut Context) -> Result<()> {
    match command {
        None => play::menu(context, lines),
        Some(Command::Play(play)) => play.run(context, lines),
        Some(Command::Serve(serve)) => serve.run(context),
        Some(Command::Admin(admin)) => admin.run(context),
        Some(Command::Backup(backup)) => backup.run(context),
        Some(Command::Restore(restore)) => restore.run(context),
        Some(Command::List(list)) => list.run(context),
        Some(Command::Add(add)) => add.run(context),
        Some(Command::Update(update)) => update.run(context),
        Some(Command::Tournament(tournament)) => tournament.run(context),
        Some(Command::Grade(grade)) => grade.run(context),
        Some(Command::Remove(remove)) => remove.run(context),
        Some(Command::Replay(replay)) => replay.run(context),
        Some(Command::Run(run)) => run.run(context),
        Some(Command::Author(command)) => command.run(context),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man) => help::print_manual(),
    }
}

fn compile_if_asked(arguments: &[OsString]) -> Option<ExitCode> {
    let [_, command, memory_mib] = arguments else { return None };
    let memory_mib = memory_mib.to_str()?.parse().ok().filter(|_| command == COMPILE_COMMAND)?;
    let compiled = compile_for_parent(memory_mib).inspect_err(|error| eprintln!("{error}"));
    Some(compiled.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}
