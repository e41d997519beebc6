//! Lives, fruit and levels.

use super::*;
use crate::PacMan;
use crate::deluxe::chase::{DOTS_FOR_FRUIT, FRUIT_CELL};

fn lose_a_life(table: &mut Table) {
    tick_until(table, |table| table.game.phase == Phase::Playing);
    let at = hero_at(table);
    place(table, Inky, at, Left);
    table.tick(1 + u32::from(ENDING_TICKS));
}

fn eat_the_fruit(table: &mut Table) {
    table.game.chase.hero = Hero::new(FRUIT_CELL.beside(Left));
    table.press("right");
    table.tick(1);
}

#[test]
fn deluxe_follows_the_released_modes_and_is_recommended() {
    let modes = PacMan::describe(Language::ENGLISH).modes;
    assert!(modes.iter().map(|mode| &mode.id).eq(["classic", "arcade", "deluxe"]));
    assert_eq!(PacMan::present().recommended_mode.as_deref(), Some("deluxe"));
    let table = ficha_sdk::testing::Table::<PacMan>::start("deluxe", 1);
    assert_eq!(table.view(), Table::start(ID, 1).view());
}

#[test]
fn a_lost_life_puts_everyone_back_and_keeps_the_dots_and_the_score() {
    let mut table = start_at((17, 10));
    eat_dot_number(&mut table, DOTS_FOR_FRUIT[0]);
    let kept = (table.stat("score"), table.stat("dots"));
    lose_a_life(&mut table);
    assert_eq!((table.stat("score"), table.stat("dots")), kept);
    assert_eq!((table.stat("lives"), hero_at(&table)), (2, (17, 10)));
    table.tick(READY_TICKS.into());
    assert_eq!((table.tiles()[7][10].as_str(), count(&table, "fruit")), ("blinky", 0));
}

#[test]
fn the_third_lost_life_ends_the_match() {
    let mut table = Table::start(ID, 1);
    for _ in 0..3 {
        assert_eq!(table.outcome(), None);
        lose_a_life(&mut table);
    }
    let outcome = table.outcome().unwrap();
    assert_eq!(outcome.seats[0].finish, Finish::Lost);
    assert_eq!(outcome.summary, "Inky caught you on level 1, with a score of 0.");
}

#[test]
fn ten_thousand_points_earn_one_extra_life() {
    let mut table = start_at((17, 10));
    for (score, lives) in [(9_980, 3), (9_990, 4), (10_000, 4), (19_990, 4)] {
        table.game.score = score;
        eat_dot_number(&mut table, 1);
        assert_eq!(table.stat("lives"), lives);
    }
    assert_eq!(table.messages(), ["Extra life!"]);
    assert!(shows(&table, "EXTRA LIFE"));
}

#[test]
fn fruit_appears_twice_a_level_and_goes_after_10_seconds() {
    let mut table = start_at((17, 10));
    for eaten in [45, 110] {
        eat_dot_number(&mut table, eaten - 1);
        assert_eq!(count(&table, "fruit"), 0);
        eat_dot_number(&mut table, eaten);
        assert_eq!(table.tiles()[11][10], "fruit-cherries");
        table.tick(seconds(10) - 1);
        assert_eq!(count(&table, "fruit"), 1);
        table.tick(1);
        let score = table.stat("score");
        eat_the_fruit(&mut table);
        assert_eq!(table.stat("score"), score);
    }
}

#[test]
fn fruit_changes_with_the_level_and_shows_its_points_when_eaten() {
    let points_on = |level| {
        let mut table = start_on(level, (17, 10));
        eat_dot_number(&mut table, DOTS_FOR_FRUIT[0]);
        eat_the_fruit(&mut table);
        let points = table.stat("score") - 10;
        table.tick(seconds(1) / 2);
        assert!(table.picture()[11].contains(&points.to_string()));
        assert_eq!(count(&table, "fruit"), 0);
        points
    };
    let points = [1, 2, 3, 5, 7, 9, 11, 13, LEVELS].map(points_on);
    assert_eq!(points, [100, 300, 500, 700, 1_000, 2_000, 3_000, 5_000, 5_000]);
}

#[test]
fn clearing_a_maze_brings_the_next_of_four_until_the_sixteenth_wins() {
    let mut table = Table::start(ID, 1);
    let mut mazes = Vec::new();
    for level in 1..=16 {
        assert_eq!((table.stat("level"), table.outcome()), (level, None));
        assert!(table.stat("dots") > i64::from(DOTS_FOR_FRUIT[1]) + 20);
        mazes.push(table.tiles());
        eat_down_to(&mut table, 0);
        table.tick(ENDING_TICKS.into());
    }
    assert!((1..4).all(|maze| !mazes[..maze].contains(&mazes[maze])));
    assert_eq!(mazes[..12], mazes[4..]);
    assert_eq!(table.messages()[14..], ["Level 15 cleared!", "Congratulations!"]);
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Won);
}

#[test]
fn each_level_is_faster_with_less_blue_time_and_he_can_outrun_all_but_a_hurried_blinky() {
    for number in 2..=LEVELS {
        let [before, level] = [number - 1, number].map(Level::new);
        assert!(level.hero_speed() > before.hero_speed());
        assert!(level.ghost_speed() > before.ghost_speed());
        assert!(level.blue_ticks() < before.blue_ticks());
        assert!(level.hero_speed() > level.ghost_speed());
    }
}
