//! Blue ghosts: how long they last, how they flee and what follows being eaten.

use super::*;

const BLUE: [&str; 3] = ["blinky-blue", "clyde-blue", "pinky-blue"];
const DANGEROUS: [&str; 3] = ["blinky", "clyde", "pinky"];

/// Eats the big dot at the top left on the next tick, and then stays at the corner above it.
fn below_a_big_dot() -> Table {
    let mut table = start_at("classic", (3, 1));
    table.press("up");
    table
}

/// Puts Pac-Man on the top row and has him step into a ghost on the next tick.
fn run_into(table: &mut Table, name: Name) {
    let hero = &mut table.game.chase.hero;
    *hero = Hero::new(Cell::at(1, 2));
    let ghost = ghost(table, name);
    (ghost.cell, ghost.wait_ticks) = (Cell::at(1, 1), u16::MAX);
    table.press("left");
    table.tick(1);
}

#[test]
fn a_big_dot_turns_all_ghosts_blue_for_exactly_300_ticks() {
    let mut table = below_a_big_dot();
    assert_eq!(ghost_ids(&table), DANGEROUS);
    table.tick(1);
    assert_eq!(ghost_ids(&table), BLUE);
    table.tick(299);
    assert_eq!(ghost_ids(&table), BLUE);
    table.tick(1);
    assert_eq!(ghost_ids(&table), DANGEROUS);
}

#[test]
fn a_ghost_is_edible_on_the_last_blue_tick_and_deadly_on_the_next() {
    for (ticks_after_the_dot, lives) in [(299, 1), (300, 0)] {
        let mut table = below_a_big_dot();
        table.tick(ticks_after_the_dot);
        run_into(&mut table, Name::Blinky);
        assert_eq!(table.stat("lives"), lives);
    }
}

#[test]
fn another_big_dot_restarts_the_five_seconds() {
    let mut table = below_a_big_dot();
    table.tick(200);
    table.game.chase.hero = Hero::new(Cell::at(3, 25));
    table.press("up");
    table.tick(1);
    assert_eq!(tick_until(&mut table, |table| ghost_ids(table) != BLUE), 300);
}

#[test]
fn blue_ghosts_turn_and_flee() {
    for name in NAMES {
        let mut table = below_a_big_dot();
        place(&mut table, name, (4, 3), Direction::Left);
        table.tick(STEP + 1);
        let distance = |table: &mut Table| {
            table.game.chase.level.maze.distance(Cell::at(1, 1), ghost(table, name).cell)
        };
        for _ in 0..4 {
            let before = distance(&mut table);
            table.tick(seconds(1) / 2);
            assert!(distance(&mut table) > before, "{name:?}");
        }
    }
}

#[test]
fn blue_ghosts_flash_only_in_the_last_two_seconds_with_or_without_colour() {
    let mut table = below_a_big_dot();
    let mut look = || {
        table.tick(1);
        let tile = table.view().board.tile(HOUSE_CELLS[0].into()).unwrap().clone();
        (tile.style, tile.ascii)
    };
    let looks: Vec<_> = (0..300).map(|_| look()).collect();
    let changes =
        (1..300).filter(|&at| looks[at].0 != looks[at - 1].0 && looks[at].1 != looks[at - 1].1);
    assert_eq!(changes.collect::<Vec<_>>(), (192..300).step_by(12).collect::<Vec<_>>());
}

#[test]
fn every_ghost_scores_a_flat_100() {
    let mut table = below_a_big_dot();
    table.tick(2 * STEP);
    for name in NAMES {
        let before = table.stat("score");
        run_into(&mut table, name);
        assert_eq!(table.stat("score"), before + 100);
    }
    assert_eq!(table.messages(), ["Ate Blinky: +100", "Ate Pinky: +100", "Ate Clyde: +100"]);
}

#[test]
fn an_eaten_ghost_regenerates_in_the_house_and_comes_out_dangerous() {
    let mut table = below_a_big_dot();
    table.tick(2 * STEP);
    // Out of the way of the door.
    place(&mut table, Name::Clyde, (20, 25), Direction::Down);
    run_into(&mut table, Name::Blinky);
    let maze = table.game.chase.level.maze;
    assert_eq!(maze.ground(ghost(&mut table, Name::Blinky).cell), Ground::House);
    let ticks = tick_until(&mut table, |table| !ghost(table, Name::Blinky).is_in_house(maze));
    assert!((seconds(3)..seconds(4)).contains(&ticks), "{ticks}");
    assert_eq!(ghost_ids(&table), ["blinky", "clyde", "pinky-blue"]);
    run_into(&mut table, Name::Blinky);
    assert_eq!(table.stat("lives"), 0);
}
