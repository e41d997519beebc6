//! The computer player.

use super::*;
use crate::deluxe::chase::FRUIT_TICKS;

fn plan(game: &Deluxe, seed: u64) -> Plan {
    game.suggest(0, 0, &mut Rng::seed_from_u64(seed))
}

#[test]
fn it_clears_the_first_maze_with_ghosts_and_fruit_and_keeps_its_lives() {
    let mut table = Table::start(ID, 1);
    (0..1_000).find(|&decision| !table.auto(0, decision) || table.game.chase.level.number > 1);
    assert_eq!((table.stat("level"), table.game.fruit_eaten[0]), (2, true));
    assert!(table.stat("lives") >= 3);
    assert!(table.messages().iter().any(|message| message.starts_with("Ate ")));
}

#[test]
fn it_decides_the_same_whatever_chance_holds_for_blue_ghosts() {
    let mut table = after_a_big_dot(1);
    place(&mut table, Blinky, (4, 8), Left);
    ghost(&mut table, Blinky).blue = true;
    for decision in 0..30 {
        let shuffled = Deluxe { rng: Rng::seed_from_u64(decision), ..table.game.clone() };
        assert_eq!(plan(&shuffled, decision), plan(&table.game, decision));
        assert!(table.auto(0, decision));
    }
}

#[test]
fn it_leaves_a_dot_that_a_ghost_is_coming_over() {
    let mut table = start_at((20, 7));
    table.game.chase.dots = [Cell::at(20, 8), Cell::at(1, 1)].into_iter().collect();
    place(&mut table, Clyde, (20, 8), Left);
    table.auto(0, 0);
    assert_eq!((hero_at(&table), table.stat("lives")), ((20, 6), 3));
}

#[test]
fn it_crosses_the_maze_for_fruit() {
    let mut table = start_at((1, 1));
    table.game.chase.fruit_left = FRUIT_TICKS;
    (0..40).for_each(|decision| _ = table.auto(0, decision));
    assert!(table.game.fruit_eaten[0]);
}

#[test]
fn a_hint_points_through_a_tunnel() {
    let mut table = start_at((9, 0));
    table.game.chase.dots = [Cell::at(9, 17)].into_iter().collect();
    let through = Plan::new().press("left").wait(1).pointing_at([Position::new(9, 20)]);
    assert_eq!(plan(&table.game, 0), through);
}

#[test]
fn it_waits_for_the_next_level_and_has_nothing_to_do_after_the_end() {
    let mut table = Table::start(ID, 1);
    eat_down_to(&mut table, 0);
    assert_eq!(plan(&table.game, 0), Plan::new().wait(ENDING_TICKS.into()));
    table.tick(seconds(240));
    assert_eq!(plan(&table.game, 0), Plan::new());
}
