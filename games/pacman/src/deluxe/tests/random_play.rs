//! What must hold whatever is played.

use proptest::prelude::{ProptestConfig, proptest};
use proptest::test_runner::RngSeed;

use super::*;
use crate::deluxe::chase::FRUIT_TICKS;
use crate::deluxe::play::EXTRA_LIFE_SCORE;
use crate::maze::Ground;
use crate::notice::Notice;

fn check_places(chase: &Chase) {
    let maze = chase.level.maze;
    assert_eq!(maze.ground(chase.hero.cell), Ground::Corridor);
    for ghost in &chase.ghosts {
        match (ghost.state, maze.ground(ghost.cell)) {
            (State::Roaming | State::Returning, Ground::Corridor)
            | (State::Waiting { .. }, Ground::House)
            | (State::Leaving | State::Returning, Ground::House | Ground::Door(_)) => {}
            _ => panic!("out of place: {ghost:?}"),
        }
        assert!(!ghost.blue || chase.blue_left > 0 && ghost.state != State::Returning);
    }
}

/// Lets the promised ticks pass, and checks that only the tick after them changes the view.
fn pass_quiet_time(table: &mut Table) {
    let before = table.view();
    for left in (0..table.game.quiet_ticks()).rev() {
        table.tick(1);
        assert_eq!(table.view(), before, "with {left} quiet ticks left");
    }
    table.tick(1);
    assert_ne!(table.view(), before, "it could have promised more");
}

#[test]
fn views_stay_equal_for_exactly_the_promised_ticks() {
    let mut table = start_at((11, 9));
    let game = &mut table.game;
    (game.score, game.chase.fruit_left) = (EXTRA_LIFE_SCORE - 100, FRUIT_TICKS);
    table.press("right");
    (0..3).for_each(|_| pass_quiet_time(&mut table));
    table.game.chase.blue_left = 3 * SECOND;
    ghost(&mut table, Inky).frighten();
    feed(&mut table, Blinky);
    table.game.chase.fruit_left = 3 * SECOND;
    (0..50).for_each(|_| pass_quiet_time(&mut table));
    eat_down_to(&mut table, 0);
    table.game.lives = 2;
    while table.game.ending().is_none() {
        pass_quiet_time(&mut table);
    }
    let notices = ["Cherries: +100", "Extra life!", "Ate Blinky: +200", "Level 1 cleared!"];
    assert_eq!(table.messages()[..4], notices);
    assert!(matches!(table.game.notices.last(), Some(Notice::CaughtBy(_))));
    assert_eq!(table.game.quiet_ticks(), u32::MAX);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_presses_keep_everyone_in_their_place_and_end_in_an_outcome_that_stays(
        level in 1..=LEVELS,
        seed: u64,
    ) {
        let mut table = Table::start(ID, seed);
        table.game.chase = Chase::new(Level::new(level));
        let mut rng = Rng::seed_from_u64(!seed);
        tick_until_over(&mut table, &mut rng);
        let last = table.view();
        assert_eq!(table.press("left"), Verdict::Rejected);
        table.tick(seconds(5));
        assert_eq!(table.view(), last);
    }
}

fn tick_until_over(table: &mut Table, rng: &mut Rng) {
    for _ in 0..seconds(600) {
        if rng.random_ratio(1, 5) {
            let press = Input::Press(Direction::ALL.choose(rng).unwrap().id());
            assert_eq!(table.game.input(rng.random_range(1..=Seat::MAX), press), Verdict::Rejected);
            table.game.input(0, press);
        }
        table.tick(1);
        check_places(&table.game.chase);
        if table.game.ending().is_some() {
            return;
        }
    }
    panic!("ten minutes of random presses did not end the match");
}
