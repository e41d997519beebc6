//! Lives, levels and tunnels.

use super::*;

#[test]
fn a_lost_life_puts_everyone_back_and_keeps_the_dots_and_the_score() {
    let mut table = Table::start("arcade", 1);
    let start = hero_at(&table);
    table.press("left");
    for lives in [3, 2, 1] {
        assert_eq!((table.stat("lives"), hero_at(&table)), (lives, start));
        assert_eq!(table.outcome(), None);
        tick_until(&mut table, |table| i64::from(table.game.lives) < lives);
        let kept = (table.stat("score"), table.stat("dots"));
        assert_eq!(table.press("right"), Verdict::Rejected);
        table.tick(seconds(1));
        assert_eq!((table.stat("score"), table.stat("dots")), kept);
    }
    let standing = table.outcome().unwrap().seats[0];
    assert_eq!((standing.finish, standing.score), (Finish::Lost, 60));
}

#[test]
fn clearing_a_maze_brings_the_next_until_the_fifteenth_wins() {
    let mut table = Table::start("arcade", 1);
    let mut mazes = Vec::new();
    for level in 1..=15 {
        assert_eq!((table.stat("level"), table.stat("lives")), (level, 3));
        assert_eq!(table.outcome(), None);
        mazes.push(table.tiles());
        eat_the_last_dot(&mut table);
        table.tick(seconds(1));
    }
    assert!(mazes[0] != mazes[1] && mazes[1] != mazes[2] && mazes[2] != mazes[0]);
    assert_eq!(mazes[..12], mazes[3..]);
    assert_eq!(table.messages()[13..], ["Level 14 cleared!", "Congratulations!"]);
    let standing = table.outcome().unwrap().seats[0];
    assert_eq!((standing.finish, standing.score), (Finish::Won, 150));
}

#[test]
fn each_level_is_faster_and_hurries_blinky_earlier() {
    for number in 2..=Variant::Arcade.levels() {
        let [before, level] = [number - 1, number].map(|number| Variant::Arcade.level(number));
        assert!(level.hero_speed > before.hero_speed && level.ghost_speed > before.ghost_speed);
        assert!(level.fast_blinky_speed > level.ghost_speed);
        assert!((1..before.dots_to_speed_up).contains(&level.dots_to_speed_up));
    }
}

#[test]
fn a_tunnel_leads_to_the_other_side_for_pac_man_and_ghosts() {
    let mut table = start_at("arcade", (9, 0));
    let width = table.game.chase.level.maze.width;
    table.press("left");
    table.tick(1);
    assert_eq!(hero_at(&table), (9, width - 1));
    table.press("right");
    table.tick(STEP);
    assert_eq!(hero_at(&table), (9, 0));

    let mut table = start_at("arcade", (9, 1));
    place(&mut table, Name::Blinky, (9, width - 2), Direction::Right);
    table.tick(seconds(1) / 2);
    assert_eq!(table.stat("lives"), 2);
}
