use std::io::{self, BufReader, IsTerminal, LineWriter};

use clap::Args;

use super::MatchArgs;
use super::context::{Context, capabilities, has_screen};
use crate::arcade::Arcade;
use crate::error::Result;
use crate::front::line_reader::LineReader;
use crate::front::lines::{self, Console, Keyboard};
use crate::front::screen::{LobbyScreen, run_on_this_terminal};
use crate::lobby::{Front, Lobby, Next};
use crate::platform::{self, Echo};

#[derive(Debug, Args)]
pub(super) struct Play {
    /// A game's id, or the path to a .wasm file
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
        let (arcade, front) = (context.open()?, front(lines || self.lines));
        let game = context.game(&arcade, &self.game)?;
        let mut lobby =
            Lobby::new(arcade.clone(), context.player(&arcade), front).with_remembered_login();
        let next = match self.daily {
            true => lobby.open_daily(&game, self.options.mode.as_deref())?,
            false => lobby.open_game(&game, self.options.into(), self.resume)?,
        };
        show(context, arcade, front, lobby, next)
    }
}

pub(super) fn menu(context: &mut Context, lines: bool) -> Result<()> {
    let (arcade, front) = (context.open()?, front(lines));
    if front == Front::Lines {
        // A printed menu cannot fill in later.
        context.learn_games(&arcade)?;
    }
    let lobby = Lobby::new(arcade.clone(), context.player(&arcade), front).with_remembered_login();
    show(context, arcade, front, lobby, Next::Stay)
}

fn front(lines: bool) -> Front {
    if lines || !has_screen() { Front::Lines } else { Front::Screen }
}

fn show(context: &Context, arcade: Arcade, front: Front, lobby: Lobby, next: Next) -> Result<()> {
    let store = arcade.store.clone();
    let played = run_front(context, arcade, front, lobby, next);
    store.close();
    played
}

fn run_front(
    context: &Context,
    arcade: Arcade,
    front: Front,
    mut lobby: Lobby,
    next: Next,
) -> Result<()> {
    if front == Front::Screen {
        let (player, page) = (lobby.player().clone(), lobby.page());
        return run_on_this_terminal(arcade, player, capabilities(), |_| {
            Ok(LobbyScreen::new(lobby, page, next))
        });
    }
    let mut echo = io::stdin().is_terminal().then(Echo::default);
    let mut input = BufReader::new(platform::stdin());
    let mut output = LineWriter::new(platform::stdout());
    let mut console = Console::new(LineReader::new(&mut input), &mut output, context.look());
    console.keyboard = echo.as_mut().map(|echo| echo as &mut dyn Keyboard);
    console.output_is_terminal = io::stdout().is_terminal();
    lines::run(&arcade, &mut console, lobby, next)
}
