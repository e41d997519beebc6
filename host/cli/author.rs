//! The commands for those who write games.

mod check;
mod output;
mod test;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, Subcommand, ValueEnum};

use super::MatchArgs;
use super::context::{Context, capabilities, has_screen};
use crate::author::scaffold::Starter;
use crate::author::{DevScreen, DevTarget, Project, Template, component_in, scaffold};
use crate::catalog::{Loader, Plugin, Source, SourceLanguage};
use crate::error::{Error, Result};
use crate::files::publish;
use crate::front::screen::run_on_this_terminal;
use crate::platform;
use crate::progress::Progress;
use crate::text::{phrase, say, shell_word};
use crate::toolchain::ToolRunner;

#[derive(Debug, Subcommand)]
pub(super) enum AuthorCommand {
    /// Start a game of your own: one file, or a folder with tests
    New(New),
    /// Build a game into one component, dist/ID.wasm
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
    /// NAME.js or NAME.py for a game in one file, or else the folder to create. NAME becomes the game's id
    name: PathBuf,
    /// A folder's programming language [default: rust]
    #[arg(long, value_enum, ignore_case = true)]
    template: Option<Template>,
    /// Write a bot that plays this game, and no game
    #[arg(long, value_name = "GAME")]
    bot: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct Build {
    /// The game's folder, or its .js or .py file
    #[arg(default_value = ".")]
    path: PathBuf,
}

#[derive(Debug, Args)]
pub(super) struct Dev {
    /// The game's folder, its .js or .py file, or a .wasm file that you build yourself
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
        let (arcade, language) = (context.open()?, context.language());
        let game = self.bot.as_ref().map(|game| context.game(&arcade, game)).transpose()?;
        let plays = game.as_ref().map(|game| game.name().to_lowercase());
        let kind = plays.as_deref().map_or(Starter::Game, Starter::BotFor);
        let bot_created = |main: &str, player: &str| {
            let game = shell_word(self.bot.as_deref().unwrap_or_default());
            say!(language, "new-bot-created", main = main, player = player, game = game)
        };
        let name = shell_word(&self.name.to_string_lossy());
        if let Some(source) = SourceLanguage::of(&self.name) {
            if self.template.is_some_and(|template| template != source.into()) {
                return Err(Error::usage(phrase!("new-other-template", name = &self.name)));
            }
            let id = scaffold::create_file(&self.name, source, kind, language)?;
            if game.is_some() {
                return context.print(&bot_created(&name, &name));
            }
            return context.print(&say!(language, "new-file-created", id = id, file = name));
        }
        let template = self.template.unwrap_or(Template::Rust);
        let id = scaffold::create_project(&self.name, template, kind, language)?;
        let main = template.main_file();
        if game.is_some() {
            let built = shell_word(&component_in(&self.name, &id).to_string_lossy());
            context.print(&say!(language, "new-bot-build", folder = &name))?;
            return context.print(&bot_created(&self.name.join(main).to_string_lossy(), &built));
        }
        context.print(&say!(language, "new-created", id = id, folder = name, main = main))?;
        if let Some(command) = scaffold::install_command(template) {
            context.print(&format!("  {command}"))?;
        }
        context.print(&format!("  {}", say!(language, "new-next").replace('\n', "\n  ")))
    }
}

impl Build {
    fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let (path, bytes) = if SourceLanguage::of(&self.path).is_some() && !self.path.is_dir() {
            let source = Source::Loose(self.path.clone());
            let loaded = context
                .run_reporting_progress(|progress| arcade.loader.load_plugin(&source, progress));
            let game = loaded.map_err(|error| error.about(&self.path))?;
            let path = component_in(self.path.parent().unwrap_or(Path::new("")), game.id());
            let bytes = game.bytes();
            publish(&path, &bytes)?;
            (path, bytes.len())
        } else {
            let project = Project::open(&self.path)?;
            let game = build(context, &arcade.loader, &project, Project::rebuild)?;
            (project.component(game.id()), game.bytes().len())
        };
        let size = bytes.div_ceil(1024);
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
    how: fn(&Project, &Loader, &mut ToolRunner<'_>) -> Result<Plugin>,
) -> Result<Plugin> {
    let echo = |line: &str| _ = writeln!(platform::stderr(), "{}", context.fold(line));
    if io::stderr().is_terminal() {
        echo(&say!(context.language(), "build-started"));
    }
    how(project, loader, &mut ToolRunner::echoed(&Progress::default(), &echo))
}
