//! The levels, and the computer player that shows each can be won.

use super::*;
use crate::journey::computer;
use crate::journey::rules::Ending;

/// Chance decides some matches, so the computer has this many seeds on which to win a level.
const ATTEMPTS: u64 = 3;

#[test]
fn every_level_is_well_formed_and_starts_with_each_goal_unmet() {
    for level in &LEVELS {
        let is_row =
            |row: &&str| row.len() == 9 && row.chars().all(|it| ".jJ-|wbcC123iIxa ".contains(it));
        assert!(level.layout.iter().all(is_row), "{:?}", level.name);
        assert!(level.stars[0] < level.stars[1] && (1..=3).contains(&level.goals.len()));
        let state = Round::new(level, Rng::seed_from_u64(1)).state;
        assert!(level.goals.iter().all(|goal| goal.missing(&state) > 0), "{:?}", level.name);
    }
}

#[test]
fn the_computer_wins_every_level() {
    let wins = |level, seed: u64| {
        let mut round = Round::new(level, Rng::seed_from_u64(seed));
        let mut rng = Rng::seed_from_u64(!seed);
        while round.ending.is_none() {
            let swap = computer::choose(level, &round.state, round.moves_left(), &mut rng);
            round.play(swap.unwrap()).unwrap();
        }
        round.ending == Some(Ending::Won)
    };
    for level in &LEVELS {
        assert!((1..=ATTEMPTS).any(|seed| wins(level, seed)), "{:?}", level.name);
    }
}

#[test]
fn the_computer_plays_for_the_goal_rather_than_for_points() {
    let four = (CANDY, &[(0, 5), (0, 6), (0, 8), (1, 7)][..]);
    let grid = with_a_line(&[four, (Piece::Icing(1), &[(1, 0)]), (Piece::Hole, &[(0, 4)])]);
    let mut table = table_on(grid, Goal::Icing, 1);
    assert_eq!(finish(&mut table).seats[0].finish, Finish::Won);
}

#[test]
fn the_computer_does_not_know_the_coming_candies() {
    let (table, mut other_refills) = (start(3, 1), start(3, 2));
    other_refills.game.round.state = table.game.round.state;
    let plan =
        |table: &Table| format!("{:?}", table.game.suggest(0, 0, &mut Rng::seed_from_u64(9)));
    assert_eq!(plan(&table), plan(&other_refills));
}
