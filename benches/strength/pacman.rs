use ficha::Game;
use ficha::contract::Finish;

use crate::Figure;
use crate::table::{Table, load, over_seeds};

/// Ten minutes of play. A Pac-Man who has not cleared the maze by then has failed.
const LONGEST_MAZE: u64 = 10 * 60 * 60;
/// Half an hour, for all the levels of `deluxe`.
const LONGEST_DELUXE: u64 = 30 * 60 * 60;

pub fn figures() -> Vec<Figure> {
    let game = load("pacman");
    let classic = over_seeds(200, |seed| play(&game, "classic", seed, LONGEST_MAZE));
    let deluxe = over_seeds(50, |seed| play(&game, "deluxe", seed, LONGEST_DELUXE));
    let wins = |results: &[Played]| results.iter().filter(|played| played.won).count();
    let mean_score = deluxe.iter().map(|played| played.score).sum::<i64>() / 50;
    vec![
        Figure {
            what: "PacMan classic: clears the maze".into(),
            measured: format!("{} of 200 seeds", wins(&classic)),
            target: "180 of 200",
            met: wins(&classic) >= 180,
        },
        Figure {
            what: "PacMan deluxe: clears all 16 levels".into(),
            measured: format!("{} of 50 seeds", wins(&deluxe)),
            target: "40 of 50",
            met: wins(&deluxe) >= 40,
        },
        Figure {
            what: "PacMan deluxe: mean score".into(),
            measured: format!("{mean_score} over 50 seeds"),
            target: "120000",
            met: mean_score >= 120_000,
        },
    ]
}

struct Played {
    won: bool,
    score: i64,
}

/// Has the computer play a match, for no more than about `longest` ticks.
fn play(game: &Game, mode: &str, seed: u64, longest: u64) -> Played {
    let mut table = Table::start(game, mode, seed, &[]);
    while table.outcome().is_none() && table.ticks() < longest {
        table.think(0, table.top_strength());
    }
    let won = table.outcome().is_some_and(|outcome| outcome.seats[0].finish == Finish::Won);
    Played { won, score: table.stat("score") }
}
