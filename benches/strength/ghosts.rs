//! Ghosts' strengths against a random mover and each other, with 8 ghosts that their owner placed.

use ficha::contract::{Finish, Seat};
use ficha::{Game, Language};

use crate::Figure;
use crate::table::{Table, load, over_seeds};

const GAMES: u64 = 200;
const SIZE: usize = 6;

pub fn figures() -> Vec<Figure> {
    let game = load("ghosts");
    let strengths = &game.manifest(Language::English).mode("computer").unwrap().strengths;
    let figure = |strength: u8, rival: Option<u8>| {
        let finishes = over_seeds(GAMES, |seed| play(&game, seed, strength, rival));
        let [won, drawn, lost] = [Finish::Won, Finish::Drawn, Finish::Lost]
            .map(|finish| finishes.iter().filter(|&&each| each == finish).count() as u64);
        let name = |strength: u8| strengths[usize::from(strength)].id.as_str();
        let (target, least) =
            if rival.is_some() { ("101 of 200", 101) } else { ("180 of 200", 180) };
        Figure {
            what: format!("Ghosts {}: beats {}", name(strength), rival.map_or("random", name)),
            measured: format!("{won} won, {drawn} drawn, {lost} lost"),
            target,
            met: won >= least,
        }
    };
    let all = 0..u8::try_from(strengths.len()).unwrap();
    let against_random = all.clone().map(|strength| figure(strength, None));
    against_random.chain(all.skip(1).map(|strength| figure(strength, Some(strength - 1)))).collect()
}

/// How it ends for `strength`, which moves first on even seeds. With no `rival` it meets a random mover.
fn play(game: &Game, seed: u64, strength: u8, rival: Option<u8>) -> Finish {
    let choices = [("difficulty", "normal"), ("placement", "manual")];
    let (mut table, own) =
        (Table::start(game, "computer", seed, &choices), Seat::from(seed % 2 == 1));
    let mut placements_left = 16;
    loop {
        let view = table.view(None);
        if let Some(outcome) = &view.outcome {
            return outcome.seats[usize::from(own)].finish;
        }
        let seat = view.active[0];
        match if seat == own { Some(strength) } else { rival } {
            Some(strength) => table.think(seat, strength),
            None => {
                let legal = if placements_left > 0 { placements } else { moves };
                let legal = legal(&table.tiles(seat), seat);
                table.move_at_random(seat, &legal);
            }
        }
        placements_left -= 1;
    }
}

type Cell = (usize, usize);

fn cells() -> impl Iterator<Item = Cell> {
    (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| (row, column)))
}

fn typed((row, column): Cell) -> String {
    format!("{} {}", row + 1, column + 1)
}

fn placements(rows: &[Vec<String>], seat: Seat) -> Vec<Vec<String>> {
    let home = if seat == 0 { [0, 1] } else { [SIZE - 2, SIZE - 1] };
    let is_free = |&(row, column): &Cell| home.contains(&row) && rows[row][column] == "empty";
    cells().filter(is_free).map(|cell| vec![typed(cell)]).collect()
}

fn moves(rows: &[Vec<String>], seat: Seat) -> Vec<Vec<String>> {
    let own = format!("f{}", seat + 1);
    let is_own = |(row, column): Cell| rows[row][column] == own;
    let touch = |from: Cell, to: Cell| from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1;
    cells()
        .filter(|&from| is_own(from))
        .flat_map(|from| cells().map(move |to| (from, to)))
        .filter(|&(from, to)| touch(from, to) && !is_own(to))
        .map(|(from, to)| vec![typed(from), typed(to)])
        .collect()
}
