use std::collections::VecDeque;

use ficha::contract::{Finish, Seat, StatValue, Step};
use ficha::{Game, Language, Match};

use crate::Figure;
use crate::table::{Table, load, over_seeds};

const SEEDS: u64 = 10;
const ADVANCED_PIECES: i64 = 10_000;
const MARATHON_PIECES: i64 = 300;
/// The matches between each strength and the one below it.
const MATCHES: u64 = 20;
/// The ticks that pass in a versus while a player thinks.
const THINKING_TICKS: u32 = 2;
const TICK_RATE: f64 = 60.0;

pub fn figures() -> Vec<Figure> {
    let game = load("tetris");
    let mut figures = vec![advanced(&game), marathon(&game), sprint(&game)];
    figures.extend(versus(&game));
    figures
}

/// Has the strongest player place so many pieces, unless the match ends first.
fn play_alone(game: &Game, mode: &str, seed: u64, pieces: i64) -> Table {
    let mut table = Table::start(game, mode, seed, &[]);
    while table.outcome().is_none() && table.stat("pieces") < pieces {
        table.think(0, table.top_strength());
    }
    table
}

fn mean(measure: impl Fn(u64) -> i64 + Sync) -> f64 {
    over_seeds(SEEDS, measure).into_iter().sum::<i64>() as f64 / SEEDS as f64
}

fn advanced(game: &Game) -> Figure {
    let survives = |seed| play_alone(game, "advanced", seed, ADVANCED_PIECES).outcome().is_none();
    let survived = over_seeds(SEEDS, survives).into_iter().filter(|&survived| survived).count();
    Figure {
        what: format!("Tetris advanced: survives {ADVANCED_PIECES} pieces"),
        measured: format!("{survived} of {SEEDS} seeds"),
        target: "9 of 10",
        met: survived >= 9,
    }
}

fn marathon(game: &Game) -> Figure {
    let score = mean(|seed| play_alone(game, "marathon", seed, MARATHON_PIECES).stat("score"));
    Figure {
        what: format!("Tetris marathon: points in {MARATHON_PIECES} pieces"),
        measured: format!("{score:.0}"),
        target: "300,000",
        met: score >= 300_000.0,
    }
}

fn sprint(game: &Game) -> Figure {
    let milliseconds = |seed| {
        let outcome = play_alone(game, "sprint", seed, i64::MAX).outcome().unwrap();
        assert_eq!(outcome.seats[0].finish, Finish::Won);
        outcome.seats[0].score
    };
    let seconds = mean(milliseconds) / 1000.0;
    Figure {
        what: "Tetris sprint: time".into(),
        measured: format!("{seconds:.1} s"),
        target: "under 30 s",
        met: seconds < 30.0,
    }
}

/// What one strength did in one match.
#[derive(Clone, Copy)]
struct Showing {
    strength: u8,
    has_won: bool,
    pieces: i64,
    sent: i64,
    ticks: u64,
}

fn versus(game: &Game) -> Vec<Figure> {
    let strengths = &game.manifest(Language::English).mode("computer").unwrap().strengths;
    let top = u8::try_from(strengths.len() - 1).unwrap();
    let (mut figures, mut showings) = (Vec::new(), Vec::new());
    for (weaker, pair) in (0..).zip(strengths.windows(2)) {
        let stronger = weaker + 1;
        let seats = |seed| if seed % 2 == 0 { [weaker, stronger] } else { [stronger, weaker] };
        let played = over_seeds(MATCHES, |seed| play_match(game, seed, seats(seed))).concat();
        let wins = played.iter().filter(|own| own.strength == stronger && own.has_won).count();
        figures.push(Figure {
            what: format!("Tetris versus: {} beats {}", pair[1].id, pair[0].id),
            measured: format!("{wins} of {MATCHES}"),
            target: "15 of 20",
            met: wins >= 15,
        });
        showings.extend(played);
    }
    for (index, strength) in (0..).zip(strengths) {
        let own = || showings.iter().filter(move |own| own.strength == index);
        let pieces = own().map(|own| own.pieces).sum::<i64>() as f64;
        let pace = pieces * TICK_RATE / own().map(|own| own.ticks).sum::<u64>() as f64;
        let attack = own().map(|own| own.sent).sum::<i64>() as f64 / pieces;
        let (target, met) = if index == top {
            ("0.5 rows a piece", attack >= 0.5)
        } else {
            ("under 2 pieces/s", pace < 2.0)
        };
        figures.push(Figure {
            what: format!("Tetris versus: {}", strength.id),
            measured: format!("{pace:.2}/s, {attack:.2} rows a piece"),
            target,
            met,
        });
    }
    figures
}

/// Both seats follow their plans at once, as in a room.
fn play_match(game: &Game, seed: u64, strengths: [u8; 2]) -> [Showing; 2] {
    let setup = game.setup(Some("versus"), seed, &[], Language::English).unwrap();
    let mut played = Match::start(game, &setup).unwrap();
    let mut plans = [VecDeque::new(), VecDeque::new()];
    while played.view(None, Language::English).unwrap().outcome.is_none() {
        for (seat, plan) in (0..).zip(&mut plans) {
            if plan.is_empty() {
                let chance = seed << 32 | played.ticks();
                plan.push_back(Step::Wait(THINKING_TICKS));
                plan.extend(
                    played.suggest(seat, strengths[usize::from(seat)], chance).unwrap().steps,
                );
            }
            take_one_tick(&mut played, seat, plan);
        }
        played.tick(1).unwrap();
    }
    [0, 1].map(|seat| {
        let view = played.view(Some(seat), Language::English).unwrap();
        let stat = |id| match view.stat(id) {
            Some(StatValue::Number(number)) => *number,
            other => panic!("the stat {id} is {other:?}"),
        };
        Showing {
            strength: strengths[usize::from(seat)],
            has_won: view.outcome.as_ref().unwrap().seats[usize::from(seat)].finish == Finish::Won,
            pieces: stat("pieces"),
            sent: stat("sent"),
            ticks: played.ticks(),
        }
    })
}

/// Sends the inputs that are due, and counts one tick off the wait that follows them.
fn take_one_tick(played: &mut Match, seat: Seat, plan: &mut VecDeque<Step>) {
    while let Some(step) = plan.pop_front() {
        match step {
            Step::Send(input) => _ = played.input(seat, &input).unwrap(),
            Step::Wait(1) => return,
            Step::Wait(ticks @ 2..) => return plan.push_front(Step::Wait(ticks - 1)),
            other => panic!("{other:?}"),
        }
    }
}
