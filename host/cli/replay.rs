use std::path::PathBuf;

use clap::Args;

use super::context::{Context, capabilities, has_screen, print_exactly};
use crate::arcade;
use crate::catalog::Game;
use crate::error::Result;
use crate::front::screen::{SessionScreen, run_on_this_terminal};
use crate::front::script::{transcript, view_json};
use crate::hosting::Local;
use crate::recording::Recording;
use crate::session::Session;
use crate::text::Language;

#[derive(Debug, Args)]
pub(super) struct Replay {
    /// A recording: an exported file, or one from the data folder
    file: PathBuf,
    /// Run it again with no screen, print the last view as JSON, and fail if it ends differently
    #[arg(long, group = "instead")]
    verify: bool,
    /// Print it as a script for "ficha test"
    #[arg(long, group = "instead")]
    script: bool,
    /// Write a copy that holds its game, and so plays on any machine
    #[arg(long, group = "instead", value_name = "OUT")]
    export: Option<PathBuf>,
}

impl Replay {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let arcade = context.open()?;
        let replay = arcade::Replay::of_file(arcade.store.clone(), self.file);
        let (game, recording) =
            context.run_reporting_progress(|progress| replay.open(&arcade.loader, progress))?;
        if let Some(path) = &self.export {
            recording.export(&game.bytes(), path)
        } else if self.script {
            let mode = game.mode(Some(&recording.setup.mode), Language::English)?;
            print_exactly(transcript(&recording, mode).trim_end())
        } else if self.verify || !has_screen() {
            verify(context, &game, &recording)
        } else {
            let hosting = Local(arcade.clone());
            run_on_this_terminal(arcade, context.player(), capabilities(), |screen| {
                let session = Session::of_replay(
                    hosting,
                    context.player(),
                    (game, recording),
                    screen.waker.clone(),
                );
                session.map(SessionScreen::new)
            })
        }
    }
}

/// The view is an onlooker's, so an unfinished match gives away nothing.
fn verify(context: &Context, game: &Game, recording: &Recording) -> Result<()> {
    let mut played = context.run_reporting_progress(|progress| recording.play(game, progress))?;
    played.show_scenes();
    let view = played.view(None, context.language())?;
    let verdict = played.last_verdict(None).map(|(_, last)| last);
    let printed =
        print_exactly(&view_json(&view, played.ticks(), &view.messages, &[], &[], verdict));
    // A closed pipe counts as success, which must not hide a difference.
    recording.verify(&mut played).and(printed)
}
