use std::io::{self, BufReader, IsTerminal, LineWriter};

use clap::Args;

use super::MatchOptions;
use super::context::{Context, capabilities, has_screen};
use crate::error::Result;
use crate::front::lines::{self, Console, Keyboard};
use crate::front::screen::{self, Start};
use crate::host::Host;
use crate::lobby::{Front, Lobby, Next};
use crate::platform::{self, Echo};

#[derive(Debug, Args)]
pub(super) struct Play {
    /// A game's id, or the path to a .wasm file
    game: String,
    #[command(flatten)]
    options: MatchOptions,
    /// Go on with the latest unfinished match; with --mode, the latest of that mode
    #[arg(long = "continue")]
    resume: bool,
    /// Use plain scrolling text; the default when input or output is no terminal
    #[arg(long)]
    lines: bool,
}

impl Play {
    pub fn run(self, context: &mut Context, lines: bool) -> Result<()> {
        let (mut host, front) = (context.host()?, front(lines || self.lines));
        let game = context.game(&mut host, &self.game)?;
        let (lobby, next) = Lobby::for_game(&host, front, &game, self.options.into(), self.resume)?;
        show(context, &mut host, front, lobby, next)
    }
}

pub(super) fn menu(context: &mut Context, lines: bool) -> Result<()> {
    let (mut host, front) = (context.host()?, front(lines));
    if front == Front::Lines {
        // A printed menu cannot fill in later.
        context.attend(|_| host.catalog.learn_all());
    }
    let lobby = Lobby::new(&host, front);
    show(context, &mut host, front, lobby, Next::Stay)
}

fn front(lines: bool) -> Front {
    if lines || !has_screen() { Front::Lines } else { Front::Screen }
}

fn show(context: &Context, host: &mut Host, front: Front, lobby: Lobby, next: Next) -> Result<()> {
    if front == Front::Screen {
        return screen::run_on_this_terminal(host, capabilities(), Start::Lobby(lobby, next));
    }
    let mut echo = io::stdin().is_terminal().then(Echo::default);
    let mut console = Console {
        input: &mut BufReader::new(platform::stdin()),
        output: &mut LineWriter::new(platform::stdout()),
        keyboard: echo.as_mut().map(|echo| echo as &mut dyn Keyboard),
        is_watched: io::stdout().is_terminal(),
        look: context.look(),
    };
    lines::run(host, &mut console, lobby, next)
}
