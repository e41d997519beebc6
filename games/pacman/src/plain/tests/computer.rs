//! The computer player.

use super::*;
use crate::timing::StepTimer;

fn plan(game: &Plain, seed: u64) -> Plan {
    game.suggest(0, 0, &mut Rng::seed_from_u64(seed))
}

#[test]
fn it_clears_the_classic_maze() {
    for seed in 0..3 {
        let mut table = Table::start("classic", seed);
        let decisions = (0..2_000).take_while(|&decision| table.auto(0, decision)).count();
        let finish = table.outcome().map(|outcome| outcome.seats[0].finish);
        assert_eq!(finish, Some(Finish::Won), "seed {seed}, after {decisions} decisions");
    }
}

#[test]
fn it_decides_the_same_whatever_chance_holds_for_clyde() {
    let mut table = Table::start("classic", 7);
    for decision in 0..200 {
        let shuffled = Plain { rng: Rng::seed_from_u64(decision), ..table.game.clone() };
        assert_eq!(plan(&shuffled, decision), plan(&table.game, decision));
        assert!(table.auto(0, decision));
    }
}

#[test]
fn a_decision_is_one_press_at_most_and_a_wait_for_the_step_that_it_points_at() {
    let mut table = start_at("classic", (20, 5));
    table.game.chase.dots = [Cell::at(20, 9)].into_iter().collect();
    let at = |column| [Position::new(20, column)];
    assert_eq!(plan(&table.game, 0), Plan::new().press("right").wait(1).pointing_at(at(6)));
    table.auto(0, 0);
    assert_eq!(plan(&table.game, 0), Plan::new().wait(STEP).pointing_at(at(7)));
}

#[test]
fn it_leaves_a_dot_that_a_ghost_is_coming_over() {
    let mut table = start_at("classic", (20, 7));
    table.game.chase.dots = [Cell::at(20, 8), Cell::at(1, 1)].into_iter().collect();
    place(&mut table, Name::Blinky, (20, 9), Direction::Left);
    ghost(&mut table, Name::Blinky).step_timer = StepTimer::ALMOST_DUE;
    table.auto(0, 0);
    assert_eq!((hero_at(&table), table.stat("lives")), ((20, 6), 1));
}

#[test]
fn it_waits_for_the_next_level_and_has_nothing_to_do_after_the_end() {
    let mut table = Table::start("arcade", 1);
    eat_the_last_dot(&mut table);
    assert_eq!(plan(&table.game, 0), Plan::new().wait(seconds(1)));
    table.tick(seconds(180));
    assert_eq!(plan(&table.game, 0), Plan::new());
}
