//! Blue ghosts, their points and their eyes.

use super::*;
use crate::deluxe::ghost::{DOORSTEP, REST_TICKS};
use crate::deluxe::play::GHOST_POINTS_TICKS;

/// The points for eating a ghost, once play has gone on.
fn points_for(table: &mut Table, name: Name) -> i64 {
    let before = table.stat("score");
    feed(table, name);
    table.tick(GHOST_POINTS_TICKS.into());
    table.stat("score") - before
}

#[test]
fn ghosts_stay_blue_for_7_seconds_at_first_and_for_2_on_the_last_level() {
    for (level, blue) in [(1, 7), (4, 6), (LEVELS, 2)] {
        let mut table = after_a_big_dot(level);
        assert_eq!(tick_until(&mut table, |table| !ghost(table, Inky).blue), seconds(blue));
    }
}

#[test]
fn a_big_dot_scores_50_and_turns_ghosts_back() {
    let mut table = start_at((3, 1));
    place(&mut table, Blinky, (20, 3), Right);
    table.press("up");
    table.tick(1);
    assert_eq!((table.stat("score"), count(&table, "blinky-blue")), (50, 1));
    step(&mut table, Blinky);
    assert_eq!(ghost(&mut table, Blinky).cell, Cell::at(20, 2));
}

#[test]
fn blue_ghosts_turn_at_random() {
    let mut taken = std::collections::HashSet::new();
    for seed in 0..20 {
        let mut table = after_a_big_dot(1);
        table.game.rng = Rng::seed_from_u64(seed);
        place(&mut table, Blinky, (4, 12), Right);
        ghost(&mut table, Blinky).blue = true;
        step(&mut table, Blinky);
        taken.insert(ghost(&mut table, Blinky).heading);
    }
    assert_eq!(taken, [Up, Down, Right].into());
}

#[test]
fn the_waves_wait_while_a_big_dot_works() {
    let mut table = after_a_big_dot(1);
    let ticks = 1 + tick_until(&mut table, |table| !table.game.chase.waves.is_scatter());
    assert_eq!(ticks, seconds(7 + 7));
}

#[test]
fn ghosts_on_one_big_dot_score_200_400_800_and_1600() {
    let mut table = after_a_big_dot(1);
    assert_eq!(NAMES.map(|name| points_for(&mut table, name)), [200, 400, 800, 1_600]);
    assert_eq!(table.messages()[3], "Ate Clyde: +1600");
}

#[test]
fn the_next_big_dot_starts_again_at_200_and_leaves_eyes_alone() {
    let mut table = after_a_big_dot(1);
    points_for(&mut table, Blinky);
    table.game.chase.hero = Hero::new(Cell::at(3, 19));
    table.press("up");
    table.tick(1);
    assert_eq!((count(&table, "eyes"), ghost(&mut table, Blinky).blue), (1, false));
    assert_eq!(points_for(&mut table, Pinky), 200);
}

#[test]
fn everything_stops_while_the_points_show_where_the_ghost_was_eaten() {
    let mut table = after_a_big_dot(1);
    feed(&mut table, Pinky);
    let (view, blue_left) = (table.view(), table.game.chase.blue_left);
    assert!(table.picture()[2].starts_with(" 200##"));
    table.tick(u32::from(GHOST_POINTS_TICKS) - 1);
    assert_eq!((table.view(), table.game.chase.blue_left), (view, blue_left));
    table.tick(1);
    assert!(!shows(&table, "200"));
}

#[test]
fn two_ghosts_in_one_cell_are_eaten_one_after_the_other() {
    let mut table = after_a_big_dot(1);
    place(&mut table, Clyde, (2, 1), Left);
    ghost(&mut table, Clyde).blue = true;
    feed(&mut table, Pinky);
    assert!(shows(&table, "200"));
    table.tick(u32::from(GHOST_POINTS_TICKS) + 1);
    assert!(shows(&table, "400"));
}

#[test]
fn eyes_run_home_by_the_shortest_way_and_come_out_dangerous() {
    for name in NAMES {
        let mut table = after_a_big_dot(1);
        points_for(&mut table, name);
        let steps = table.game.chase.level.maze.distance(Cell::at(2, 1), DOORSTEP);
        let ticks = tick_until(&mut table, |table| ghost(table, name).cell == DOORSTEP);
        assert_eq!((ticks, count(&table, "eyes")), (4 * u32::from(steps), 1));
        tick_until(&mut table, |table| ghost(table, name).state != State::Returning);
        assert_eq!(ghost(&mut table, name).state, State::Waiting { ticks_left: REST_TICKS });
        tick_until(&mut table, |table| ghost(table, name).state == State::Roaming);
        assert!(table.game.chase.blue_left > 0 && !ghost(&mut table, name).blue);
    }
}

#[test]
fn eyes_pass_through_pac_man() {
    let mut table = start_at((7, 9));
    place(&mut table, Inky, (7, 7), Right);
    ghost(&mut table, Inky).send_home();
    tick_until(&mut table, |table| ghost(table, Inky).cell == DOORSTEP);
    assert_eq!((table.stat("lives"), table.stat("score")), (3, 0));
}

#[test]
fn a_ghost_that_stands_on_a_big_dot_is_eaten_with_it() {
    let mut table = start_at((3, 1));
    place(&mut table, Blinky, (2, 1), Down);
    table.press("up");
    table.tick(1);
    assert_eq!((table.stat("lives"), table.stat("score")), (3, 250));
}
