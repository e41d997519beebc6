//! The commands for those who write games.

mod check;
mod output;
mod test;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Subcommand, ValueEnum};

use super::MatchArgs;
use super::context::{Context, capabilities, has_screen};
use crate::author::{DevScreen, DevTarget, Project, Template, ToolRunner, scaffold};
use crate::catalog::{Game, Loader};
use crate::error::{Error, Result};
use crate::front::screen::run_on_this_terminal;
use crate::platform;
use crate::progress::Progress;
use crate::text::{phrase, say, shell_word};

#[derive(Debug, Subcommand)]
pub(super) enum AuthorCommand {
    /// Start a game of your own, with its tests
    New(New),
    /// Build a game into DIR/dist/ID.wasm
    Build(Build),
    /// Play a game while you write it: each save rebuilds it and keeps your place
    Dev(Dev),
    /// Run a game's scripts against its component alone
    Test(test::Test),
    /// Hold any game to the contract, under random input
    Check(check::Check),
}

#[derive(Debug, Args)]
pub(super) struct New {
    /// The folder to create; its name becomes the game's id
    name: PathBuf,
    /// The programming language
    #[arg(long, value_enum, ignore_case = true, default_value = "rust")]
    template: Template,
}

#[derive(Debug, Args)]
pub(super) struct Build {
    /// The game's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Dev {
    /// The game's folder, or a .wasm file that you build yourself
    #[arg(default_value = ".")]
    path: PathBuf,
    #[command(flatten)]
    options: MatchArgs,
}

impl AuthorCommand {
    pub fn run(self, context: &mut Context) -> Result<()> {
        match self {
            Self::New(new) => new.run(context),
            Self::Build(build) => build.run(context),
            Self::Dev(dev) => dev.run(context),
            Self::Test(test) => test.run(context),
            Self::Check(check) => check.run(context),
        }
    }
}

impl ValueEnum for Template {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Rust, Self::Python, Self::JavaScript, Self::C]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::JavaScript => "js",
            Self::C => "c",
        }))
    }
}

impl New {
    fn run(self, context: &mut Context) -> Result<()> {
        let language = context.open().map(|_| context.language())?;
        let id = scaffold::create(&self.name, self.template)?;
        let folder = shell_word(&self.name.to_string_lossy());
        let main = self.template.main_file();
        context.print(&say!(language, "new-created", id = id, folder = folder, main = main))?;
        if let Some(command) = scaffold::install_command(self.template) {
            context.print(&format!("  {command}"))?;
        }
        context.print(&format!("  {}", say!(language, "new-next").replace('\n', "\n  ")))
    }
}

impl Build {
    fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let project = Project::open(&self.dir)?;
        let game = build(context, &arcade.loader, &project, Project::rebuild)?;
        let (path, size) = (project.component(&game), game.bytes().len().div_ceil(1024));
        context.print(&say!(context.language(), "build-done", path = &path, size = size))
    }
}

impl Dev {
    fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let target = DevTarget::open(&self.path)?;
        if !has_screen() {
            return Err(Error::usage(phrase!("dev-needs-screen")));
        }
        let player = context.player();
        run_on_this_terminal(arcade, player, capabilities(), |screen| {
            DevScreen::new(target, self.options.into(), screen)
        })
    }
}

/// Builds by `how`, with the tool's messages on standard error as they come.
fn build(
    context: &Context,
    loader: &Loader,
    project: &Project,
    how: fn(&Project, &Loader, &mut ToolRunner<'_>) -> Result<Game>,
) -> Result<Game> {
    let echo = |line: &str| _ = writeln!(platform::stderr(), "{}", context.fold(line));
    if io::stderr().is_terminal() {
        echo(&say!(context.language(), "build-started"));
    }
    how(project, loader, &mut ToolRunner::echoed(&Progress::default(), &echo))
}
