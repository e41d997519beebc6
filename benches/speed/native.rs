//! The same events through a game's component, and through its crate built into this program.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ficha::contract::{Input, Setup, StatValue};
use ficha::{Game, Language, Match};
use ficha_sdk as sdk;
use ficha_sdk::rand::SeedableRng;
use ficha_sdk::testing::Table;

use crate::report::{Row, median, milliseconds};
use crate::tape::{Event, Tape, load};

/// Five minutes of a real-time mode. Turn-based matches end sooner.
const MOST_TICKS: u64 = 5 * 60 * 60;
const SEED: u64 = 1;
const RUNS: usize = 21;

pub fn rows() -> Vec<Row> {
    let games = [
        compare::<ficha_candy::Candy>("candy", "medium"),
        compare::<ficha_tetris::Tetris>("tetris", "marathon"),
        compare::<ficha_ghosts::Ghosts>("ghosts", "computer"),
        compare::<ficha_pacman::PacMan>("pacman", "arcade"),
    ];
    games.into_iter().flatten().collect()
}

fn compare<G: sdk::Game>(id: &str, mode: &str) -> [Row; 3] {
    let game = load(id);
    let mut tape = Tape::record(&game, mode, SEED, MOST_TICKS);
    let (setup, recorded) = (Table::<G>::setup(mode, SEED, &[]), tape.recorded());
    assert_same_end(&mut tape.played, &natively::<G>(&setup, &recorded, false));

    let ways = [
        ("with the computer's thinking", &tape.events, false),
        ("a view after each event", &recorded, true),
        ("events alone", &recorded, false),
    ];
    ways.map(|(how, events, views)| {
        let (mut component, mut native) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            component.push(time(|| sandboxed(&game, &tape.setup, events, views)));
            native.push(time(|| natively::<G>(&setup, events, views)));
        }
        let [component, native] = [component, native].map(|times| median(&times));
        let figure = format!("Component: {id} `{mode}`, {} events, {how}", recorded.len());
        Row::new(figure, milliseconds(component))
            .beside(format!("native {}", milliseconds(native)))
            .ratio(component.div_duration_f64(native))
    })
}

/// With the time that it takes to drop the match.
fn time<T>(play: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(play());
    began.elapsed()
}

fn sandboxed(game: &Game, setup: &Setup, events: &[Event], views: bool) -> Match {
    let mut played = Match::start(game, setup).unwrap();
    for event in events {
        match event {
            Event::Input(seat, input) => _ = played.input(*seat, input).unwrap(),
            Event::Ticks(ticks) => played.tick(*ticks).unwrap(),
            Event::Thought(seat, seed) => _ = black_box(played.suggest(*seat, 0, *seed).unwrap()),
        }
        if views {
            black_box(played.view(None, Language::English).unwrap());
        }
    }
    played
}

fn natively<G: sdk::Game>(setup: &sdk::Setup, events: &[Event], views: bool) -> G {
    let mut played = G::start(setup).unwrap();
    for event in events {
        match event {
            Event::Input(seat, input) => _ = played.input(*seat, native_input(input)),
            Event::Ticks(ticks) => (0..*ticks).for_each(|_| played.tick()),
            Event::Thought(seat, seed) => {
                black_box(played.suggest(*seat, 0, &mut sdk::Rng::seed_from_u64(*seed)));
            }
        }
        if views {
            black_box(played.view(None, sdk::Language::ENGLISH));
        }
    }
    played
}

fn native_input(input: &Input) -> sdk::Input<'_> {
    match input {
        Input::Press(action) => sdk::Input::Press(action),
        Input::Line(line) => sdk::Input::Line(line),
        other => panic!("no computer player sends {other:?}"),
    }
}

fn assert_same_end(component: &mut Match, native: &impl sdk::Game) {
    let ours = component.view(None, Language::English).unwrap();
    let theirs = native.view(None, sdk::Language::ENGLISH);
    assert_eq!(ours.board.cells, theirs.board.cells);
    for stat in &theirs.stats {
        if let sdk::StatValue::Number(number) = stat.value {
            assert_eq!(ours.stat(&stat.id), Some(&StatValue::Number(number)), "{}", stat.id);
        }
    }
}
