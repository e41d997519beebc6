use std::io::{self, BufReader, IsTerminal, LineWriter};

use clap::Args;

use super::MatchArgs;
use super::context::{Context, capabilities, has_screen};
use crate::arcade::Arcade;
use crate::error::Result;
use crate::front::line_reader::LineReader;
use crate::front::lines::{self, Console, Keyboard};
use crate::front::screen::{SessionScreen, run_on_this_terminal};
use crate::hosting::Local;
use crate::lobby::{Abilities, Lobby, Next};
use crate::platform::{self, Echo};
use crate::session::Session;

#[derive(Debug, Args)]
pub(super) struct Play {
    /// A game's id, or the path to a .js, .py or .wasm file
    game: String,
    #[command(flatten)]
    options: MatchArgs,
    /// Go on with the latest unfinished match; with --mode, the latest of that mode
    #[arg(long = "continue")]
    resume: bool,
    /// Play today's challenge: the same match for everyone, in which only the first try ranks
    #[arg(long, conflicts_with_all = ["resume", "seed", "set"])]
    daily: bool,
    /// Use plain scrolling text; the default when input or output is no terminal
    #[arg(long)]
    lines: bool,
}

impl Play {
    pub fn run(self, context: &mut Context, lines: bool) -> Result<()> {
        let arcade = context.open()?;
        let game = context.game(&arcade, &self.game)?;
        let mut lobby = lobby(context, arcade, lines || self.lines);
        let next = match self.daily {
            true => lobby.open_daily(&game, self.options.mode.as_deref())?,
            false => lobby.open_game(&game, self.options.into(), self.resume)?,
        };
        show(context, lobby, next)
    }
}

pub(super) fn menu(context: &mut Context, lines: bool) -> Result<()> {
    let arcade = context.open()?;
    let lobby = lobby(context, arcade.clone(), lines);
    if !lobby.abilities().real_time {
        // A printed menu cannot fill in later.
        context.learn_games(&arcade)?;
    }
    show(context, lobby, Next::Stay)
}

fn lobby(context: &Context, arcade: Arcade, lines: bool) -> Lobby {
    let in_lines = Abilities { is_typed: io::stdin().is_terminal(), ..Abilities::LINES };
    let abilities = if lines || !has_screen() { in_lines } else { Abilities::TERMINAL };
    Lobby::new(Local(arcade), context.player(), abilities).with_remembered_login()
}

fn show(context: &Context, lobby: Lobby, next: Next) -> Result<()> {
    let arcade = lobby.hosting().arcade().clone();
    let played = if lobby.abilities().real_time {
        run_on_this_terminal(arcade.clone(), lobby.player().clone(), capabilities(), |screen| {
            Ok(SessionScreen::new(Session::new(lobby, next, screen.waker.clone())))
        })
    } else {
        print_lines(context, lobby, next)
    };
    arcade.store.close();
    played
}

fn print_lines(context: &Context, lobby: Lobby, next: Next) -> Result<()> {
    let mut echo = io::stdin().is_terminal().then(Echo::default);
    let mut input = BufReader::new(platform::stdin());
    let mut output = LineWriter::new(platform::stdout());
    let mut console = Console::new(LineReader::new(&mut input), &mut output, context.look());
    console.keyboard = echo.as_mut().map(|echo| echo as &mut dyn Keyboard);
    console.output_is_terminal = io::stdout().is_terminal();
    lines::run(&mut console, lobby, next)
}
