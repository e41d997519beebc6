//! Ghosts' strengths against a random mover, each other, and sparring partners of several styles.
//!
//! A figure is the share of the points, the matches won, drawn and lost, and for `master` the share in each seat.

mod partner;
mod position;
mod random;
mod search;
mod seat;
mod styles;

use std::time::{Duration, Instant};

use ficha::Game;
use ficha::contract::{Finish, Seat};

use crate::Figure;
use crate::table::{Table, load, over_seeds};
use partner::Partner;
use styles::{PESSIMIST, STYLES, Style};

const STRENGTHS: [&str; 4] = ["easy", "medium", "hard", "master"];
const MEDIUM: u8 = 1;
const HARD: u8 = 2;
const MASTER: u8 = 3;

/// A difficulty and a placement.
type Settings = [&'static str; 2];

/// Eight ghosts that their owner placed, as in tournaments. The partners play nothing else.
const TOURNAMENT: Settings = ["normal", "manual"];
const PLACEMENTS: usize = 16;

#[derive(Clone, Copy)]
enum Rival {
    Random,
    Strength(u8),
    Partner(Style),
}

/// A series of matches. The strength moves first on even seeds.
#[derive(Clone, Copy)]
struct Series {
    strength: u8,
    rival: Rival,
    settings: Settings,
    matches: u64,
}

/// How one match went for the strength.
struct Played {
    seat: Seat,
    finish: Finish,
    slowest_move: Duration,
}

pub fn figures() -> Vec<Figure> {
    let game = &load("ghosts");
    let mut figures = weaker_strengths(game);
    figures.extend(STYLES.map(|style| partner_strength(game, style)));
    figures.extend(master(game));
    figures
}

fn weaker_strengths(game: &Game) -> Vec<Figure> {
    let wins = |strength, rival, target, least| {
        let series = Series::new(strength, rival, 200);
        let played = series.play(game);
        series.figure(&played, target, count(&played, Finish::Won) >= least)
    };
    let against_random = (0..=HARD).map(|strength| wins(strength, Rival::Random, "180 won", 180));
    let against_weaker = (MEDIUM..=HARD)
        .map(|strength| wins(strength, Rival::Strength(strength - 1), "101 won", 101));
    against_random.chain(against_weaker).collect()
}

/// Beating a partner proves something only if it is about as strong as `hard`, or stronger.
fn partner_strength(game: &Game, style: Style) -> Figure {
    let series = Series::new(HARD, Rival::Partner(style), 50);
    let played = series.play(game);
    let (target, most) =
        if style.name == PESSIMIST.name { ("at most 30 %", 30.0) } else { ("at most 65 %", 65.0) };
    series.figure(&played, target, share(played.iter()) <= most)
}

fn master(game: &Game) -> Vec<Figure> {
    let against_hard = Series::new(MASTER, Rival::Strength(HARD), 200);
    let with = |settings, matches| Series { settings, matches, ..against_hard };
    let mut targets = vec![(against_hard, "75 % in each seat", 75.0)];
    targets.extend(
        STYLES.map(|style| {
            (Series::new(MASTER, Rival::Partner(style), 90), "60 % in each seat", 60.0)
        }),
    );
    targets.extend([
        (with(["expert", "manual"], 100), "75 % in each seat", 75.0),
        (with(["genius", "manual"], 100), "75 % in each seat", 75.0),
        // With no kinds to read or to hide, luck decides more, and with two ghosts nearly everything.
        (with(["normal", "random"], 160), "50 % in each seat", 50.0),
        (with(["expert", "random"], 100), "40 % in each seat", 40.0),
        (with(["genius", "random"], 100), "40 % in each seat", 40.0),
    ]);

    let (mut figures, mut slowest) = (Vec::new(), Duration::ZERO);
    for (series, target, least) in targets {
        let played = series.play(game);
        slowest = played.iter().map(|each| each.slowest_move).fold(slowest, Duration::max);
        let [first, second] =
            [0, 1].map(|seat| share(played.iter().filter(|each| each.seat == seat)));
        let mut figure = series.figure(&played, target, first.min(second) >= least);
        figure.measured += &format!(" ({first:.0}, {second:.0})");
        figures.push(figure);
    }
    figures.push(Figure {
        what: "Ghosts master: slowest move".into(),
        measured: format!("{} ms", slowest.as_millis()),
        target: "under 1 s",
        met: slowest < Duration::from_secs(1),
    });
    figures
}

/// The percentage of the points, with half a point for a draw.
fn share<'a>(played: impl Iterator<Item = &'a Played>) -> f64 {
    let points = |each: &Played| match each.finish {
        Finish::Won => 100.0,
        Finish::Drawn => 50.0,
        _ => 0.0,
    };
    let (sum, count) =
        played.fold((0.0, 0.0), |(sum, count), each| (sum + points(each), count + 1.0));
    sum / count
}

fn count(played: &[Played], finish: Finish) -> usize {
    played.iter().filter(|each| each.finish == finish).count()
}

impl Series {
    const fn new(strength: u8, rival: Rival, matches: u64) -> Self {
        Self { strength, rival, settings: TOURNAMENT, matches }
    }

    fn figure(self, played: &[Played], target: &'static str, met: bool) -> Figure {
        let rival = match self.rival {
            Rival::Random => "random",
            Rival::Strength(strength) => STRENGTHS[usize::from(strength)],
            Rival::Partner(style) => style.name,
        };
        let mut what = format!("Ghosts {} v {rival}", STRENGTHS[usize::from(self.strength)]);
        if self.settings != TOURNAMENT {
            what += &format!(" {}", self.settings.join(" "));
        }
        let [won, drawn, lost] =
            [Finish::Won, Finish::Drawn, Finish::Lost].map(|finish| count(played, finish));
        let measured = format!("{:.0} % +{won} ={drawn} -{lost}", share(played.iter()));
        Figure { what, measured, target, met }
    }

    fn play(self, game: &Game) -> Vec<Played> {
        over_seeds(self.matches, |seed| self.play_one(game, seed))
    }

    fn play_one(self, game: &Game, seed: u64) -> Played {
        let choices = [("difficulty", self.settings[0]), ("placement", self.settings[1])];
        let (mut table, own) =
            (Table::start(game, "computer", seed, &choices), Seat::from(seed % 2 == 1));
        let (mut partner, mut slowest_move) = (None, Duration::ZERO);
        for decision in 0.. {
            let view = table.view(None);
            let Some(&seat) = view.active.first() else { break };
            let is_placing = decision < PLACEMENTS;
            match self.rival {
                _ if seat == own => {
                    let began = Instant::now();
                    table.think(seat, self.strength);
                    slowest_move = slowest_move.max(began.elapsed());
                }
                Rival::Strength(strength) => table.think(seat, strength),
                Rival::Random => {
                    let legal = if is_placing { random::placements } else { random::moves };
                    let legal = legal(&table.tiles(seat), seat);
                    table.move_at_random(seat, &legal);
                }
                Rival::Partner(style) => {
                    let partner = partner.get_or_insert_with(|| Partner::new(style, seed));
                    let cells = match is_placing {
                        true => vec![partner.place()],
                        false => partner.choose(&seat::read(&table.view(Some(seat)), seat)).into(),
                    };
                    let lines: Vec<_> = cells.iter().map(|&cell| seat::typed(cell, seat)).collect();
                    table.type_lines(seat, &lines);
                }
            }
        }
        let finish = table.outcome().unwrap().seats[usize::from(own)].finish;
        Played { seat: own, finish, slowest_move }
    }
}
