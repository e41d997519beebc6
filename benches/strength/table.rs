//! A match in the sandbox, played with no clock.

use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use ficha::contract::{Input, Outcome, Pace, Seat, StatValue, Step, Timing, Verdict, View};
use ficha::{Game, Language, Loader, Match};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub fn load(id: &str) -> Game {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("host/bundled/{id}.wasm"));
    Loader::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")).open(path).unwrap()
}

/// The results for seeds 0 up to `count`, in no order, using every core.
pub fn over_seeds<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let seeds = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&n| n < count);
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> =
            (0..cores).map(|_| scope.spawn(|| seeds().map(&play).collect::<Vec<_>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

pub struct Table {
    played: Match,
    timing: Timing,
    strengths: usize,
    /// The players' own chance, which must not be the match's.
    rng: Xoshiro256PlusPlus,
}

impl Table {
    pub fn start(game: &Game, mode: &str, seed: u64, choices: &[(&str, &str)]) -> Self {
        let setup = game.setup(Some(mode), seed, choices, Language::English).unwrap();
        let mode = game.manifest(Language::English).mode(mode).unwrap();
        Self {
            played: Match::start(game, &setup).unwrap(),
            timing: mode.timing,
            strengths: mode.strengths.len(),
            rng: Xoshiro256PlusPlus::seed_from_u64(!seed),
        }
    }

    /// Has the computer take one decision.
    pub fn think(&mut self, seat: Seat, strength: u8) {
        let plan = self.played.suggest(seat, strength, self.rng.random()).unwrap();
        assert!(!plan.steps.is_empty(), "the computer has nothing to do in an unfinished match");
        for step in plan.steps {
            match step {
                Step::Send(input) => _ = self.played.input(seat, &input).unwrap(),
                Step::Wait(ticks) => self.played.tick(ticks).unwrap(),
                other => panic!("{other:?}"),
            }
        }
        self.settle();
    }

    /// Types the lines of one of `moves`, picked at random.
    pub fn move_at_random(&mut self, seat: Seat, moves: &[Vec<String>]) {
        let lines = moves.choose(&mut self.rng).expect("there is a legal move");
        self.type_lines(seat, lines);
    }

    /// Types the lines of a move. The game must agree that it is legal.
    pub fn type_lines(&mut self, seat: Seat, lines: &[String]) {
        for line in lines {
            let verdict = self.played.input(seat, &Input::Line(line.clone())).unwrap();
            assert_ne!(verdict, Verdict::Rejected, "{line}");
        }
        self.settle();
    }

    fn settle(&mut self) {
        while self.timing == Timing::TurnBased && self.view(None).pace == Pace::Animating {
            self.played.tick(30).unwrap();
        }
    }

    pub fn view(&mut self, seat: Option<Seat>) -> Arc<View> {
        self.played.view(seat, Language::English).unwrap()
    }

    /// The ids of the tiles, without their details, from row 1 at the bottom.
    pub fn tiles(&mut self, seat: Seat) -> Vec<Vec<String>> {
        let view = self.view(Some(seat));
        let id = |tile: &ficha::contract::Tile| tile.id.split('-').next().unwrap().to_owned();
        let mut rows: Vec<_> = view.board.rows().map(|row| row.map(id).collect()).collect();
        rows.reverse();
        rows
    }

    pub fn outcome(&mut self) -> Option<Outcome> {
        self.view(None).outcome.clone()
    }

    pub fn stat(&mut self, id: &str) -> i64 {
        match self.view(None).stat(id) {
            Some(StatValue::Number(number)) => *number,
            other => panic!("the stat {id} is {other:?}"),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.played.ticks()
    }

    pub fn top_strength(&self) -> u8 {
        u8::try_from(self.strengths - 1).unwrap()
    }
}
