//! MiniCandyCrash's computer player: against one who makes any legal swap, and on each level of the journey.

use ficha::contract::SettingKind;
use ficha::{Game, Language};

use crate::Figure;
use crate::table::{Table, load, over_seeds};

const GAMES: u64 = 100;
const SIZE: usize = 9;
const GAMES_PER_LEVEL: u64 = 40;
/// The levels that teach the game, which should nearly always be won.
const EARLY_LEVELS: usize = 10;

pub fn figures() -> Vec<Figure> {
    let game = load("candy");
    let levels = (1..=level_count(&game)).map(|level| win_rate(&game, level));
    [against_random(&game)].into_iter().chain(levels).collect()
}

fn level_count(game: &Game) -> usize {
    match &game.manifest(Language::English).mode("journey").unwrap().settings[0].kind {
        SettingKind::Choice { choices, .. } => choices.len(),
        other => panic!("the levels are {other:?}"),
    }
}

fn win_rate(game: &Game, level: usize) -> Figure {
    let stars = over_seeds(GAMES_PER_LEVEL, |seed| {
        let mut table = Table::start(game, "journey", seed, &[("level", &level.to_string())]);
        while table.outcome().is_none() {
            table.think(0, table.top_strength());
        }
        table.stat("stars")
    });
    let percent_with =
        |least| 100 * stars.iter().filter(|&&earned| earned >= least).count() / stars.len();
    let [won, two, three] = [1, 2, 3].map(percent_with);
    let (target, least) = if level <= EARLY_LEVELS { ("90% won", 90) } else { ("70% won", 70) };
    Figure {
        what: format!("Candy level {level}: 1, 2, 3 stars in {GAMES_PER_LEVEL}"),
        measured: format!("{won}%, {two}%, {three}%"),
        target,
        met: won >= least,
    }
}

fn against_random(game: &Game) -> Figure {
    let mean_score = |play: fn(&mut Table)| {
        let score = |seed| {
            let mut table = Table::start(game, "hard", seed, &[]);
            while table.outcome().is_none() {
                play(&mut table);
            }
            table.stat("score")
        };
        over_seeds(GAMES, score).iter().sum::<i64>() as f64 / GAMES as f64
    };
    let computer = mean_score(|table| table.think(0, table.top_strength()));
    let random = mean_score(|table| {
        let swaps = legal_swaps(&table.tiles(0));
        table.move_at_random(0, &swaps);
    });
    Figure {
        what: format!("Candy hard: mean of {GAMES} against random's"),
        measured: format!("{:.2} times ({computer:.0} to {random:.0})", computer / random),
        target: "1.3 times",
        met: computer >= 1.3 * random,
    }
}

/// Each swap that leaves three alike in a column, as it is typed.
fn legal_swaps(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let cells = || (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| (row, column)));
    let makes_block = |&(from, to): &((usize, usize), (usize, usize))| {
        let candy = |cell| {
            let (row, column) = [(from, to), (to, from)]
                .into_iter()
                .find_map(|(here, there)| (here == cell).then_some(there))
                .unwrap_or(cell);
            &rows[row][column]
        };
        cells().filter(|&(row, _)| row + 2 < SIZE).any(|(row, column)| {
            (1..=2).all(|above| candy((row + above, column)) == candy((row, column)))
        })
    };
    cells()
        .flat_map(|(row, column)| {
            [(row + 1, column), (row, column + 1)].map(|to| ((row, column), to))
        })
        .filter(|&(_, (row, column))| row < SIZE && column < SIZE)
        .filter(makes_block)
        .map(|(from, to)| vec![format!("{} {} {} {}", from.0 + 1, from.1 + 1, to.0 + 1, to.1 + 1)])
        .collect()
}
