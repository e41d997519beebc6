//! Matches of real components: the bundled games, and the guests under `tests/guests`.

mod again;
mod faults;
mod random_play;
mod rewind;

use std::env;
use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::catalog::{Game, Loader};
use crate::contract::{Input, View};
use crate::progress::Progress;
use crate::sandbox::{Compiler, Limits};
use crate::text::Language;

/// It shares compiled code with the integration tests.
fn loader(limits: Limits) -> Loader {
    let cache = env::current_exe().unwrap().ancestors().nth(2).unwrap().join("test-cache");
    Loader::with(limits, cache, Compiler::Here)
}

fn open(path: &str, limits: Limits) -> Game {
    loader(limits).open(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn start(game: &Game, mode: &str, seed: u64, choices: &[(String, String)]) -> Match {
    Match::start(game, &game.setup_with(Some(mode), seed, choices, Language::English).unwrap())
        .unwrap()
}

fn press(played: &mut Match, seat: u8, action: &str) {
    played.input(seat, &Input::Press(action.into())).unwrap();
}

/// What every viewer sees, in every language.
fn all_views(played: &mut Match) -> Vec<Arc<View>> {
    played.show_scenes();
    let viewers = played.setup().seats().map(Some).chain([None]);
    let pairs = viewers.flat_map(|viewer| Language::ALL.map(|language| (viewer, language)));
    pairs.map(|(viewer, language)| played.view(viewer, language).unwrap()).collect()
}

fn rewound(played: &Match) -> Option<Match> {
    Some(played.rewinding(played.rewind_target()?)(&Progress::default()).unwrap())
}
