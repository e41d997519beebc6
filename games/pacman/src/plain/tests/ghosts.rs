//! How the ghosts hunt, and how they meet.

use Direction::{Down, Left, Right, Up};

use super::*;
use crate::notice::Ending;
use crate::plain::chase::Chase;
use crate::plain::play::READY_TICKS;

/// A ghost's next steps, as letters.
fn walk(table: &mut Table, name: Name, steps: usize) -> String {
    let step = |_| {
        let from = ghost(table, name).cell;
        tick_until(table, |table| ghost(table, name).cell != from);
        &ghost(table, name).heading.id()[..1]
    };
    (0..steps).map(step).collect()
}

fn chase(name: Name, from: (u16, u16), heading: Direction, to: (u16, u16), steps: usize) -> String {
    let mut table = start_at("classic", to);
    place(&mut table, name, from, heading);
    walk(&mut table, name, steps)
}

#[test]
fn blinky_closes_the_vertical_distance_first() {
    assert_eq!(chase(Name::Blinky, (17, 4), Left, (20, 11), 10), "dddrrrrrrr");
    assert_eq!(chase(Name::Blinky, (4, 6), Left, (11, 1), 12), "dddddddlllll");
}

#[test]
fn pinky_closes_the_horizontal_distance_first() {
    assert_eq!(chase(Name::Pinky, (17, 11), Down, (20, 4), 10), "lllllllddd");
    assert_eq!(chase(Name::Pinky, (4, 6), Left, (11, 1), 5), "lllll");
}

#[test]
fn pinky_goes_round_an_obstacle_anticlockwise_from_every_side() {
    // From below and from above, whichever way he came.
    for heading in [Left, Right] {
        assert_eq!(chase(Name::Pinky, (20, 13), heading, (14, 13), 5), "rruuu");
        assert_eq!(chase(Name::Pinky, (17, 6), heading, (20, 6), 7), "lldddrr");
    }
    // The ghost house, from either side.
    for heading in [Up, Down] {
        assert_eq!(chase(Name::Pinky, (9, 9), heading, (9, 17), 12), "ddrrrrrrrruu");
        assert_eq!(chase(Name::Pinky, (9, 17), heading, (9, 9), 12), "uulllllllldd");
    }
}

#[test]
fn blinky_alone_speeds_up_once_120_dots_are_eaten() {
    let mut table = start_at("classic", (20, 5));
    table.game.chase.dots_eaten = 119;
    let ticks_for_ten_steps = |table: &Table, name| {
        let mut trial = start_at("classic", (1, 1));
        trial.game.chase.dots_eaten = table.game.chase.dots_eaten;
        place(&mut trial, name, (20, 25), Down);
        let (mut steps, mut cell) = (0, ghost(&mut trial, name).cell);
        tick_until(&mut trial, |trial| {
            let now = ghost(trial, name).cell;
            steps += u32::from(std::mem::replace(&mut cell, now) != now);
            steps == 10
        })
    };
    assert_eq!(NAMES.map(|name| ticks_for_ten_steps(&table, name)), [97, 97, 97]);
    table.press("right");
    table.tick(1);
    assert_eq!(table.messages(), ["Blinky speeds up!"]);
    assert_eq!(NAMES.map(|name| ticks_for_ten_steps(&table, name)), [84, 97, 97]);
}

#[test]
fn clyde_wanders_by_chance_and_not_by_where_pac_man_is() {
    let wander = |seed, hero| {
        let mut table = start_at("classic", hero);
        table.game.rng = Rng::seed_from_u64(seed);
        place(&mut table, Name::Clyde, (4, 6), Left);
        walk(&mut table, Name::Clyde, 15)
    };
    let mut first_steps = Vec::new();
    for seed in 0..20 {
        assert_eq!(wander(seed, (20, 1)), wander(seed, (20, 25)));
        first_steps.push(wander(seed, (20, 1)).remove(0));
    }
    assert!("udl".chars().all(|way| first_steps.contains(&way)), "{first_steps:?}");
}

#[test]
fn ghosts_that_meet_head_on_both_turn_back() {
    let mut table = start_at("classic", (1, 1));
    place(&mut table, Name::Blinky, (20, 7), Right);
    place(&mut table, Name::Clyde, (20, 8), Left);
    assert_eq!(walk(&mut table, Name::Blinky, 2), "ll");
    let clyde = ghost(&mut table, Name::Clyde);
    assert_eq!((clyde.cell, clyde.heading), (Cell::at(20, 10), Right));
}

#[test]
fn a_ghost_that_catches_up_with_another_turns_them_both() {
    let mut table = start_at("classic", (1, 1));
    place(&mut table, Name::Blinky, (20, 7), Right);
    place(&mut table, Name::Clyde, (20, 8), Right);
    assert_eq!(walk(&mut table, Name::Blinky, 2), "ll");
    let clyde = ghost(&mut table, Name::Clyde);
    assert_eq!((clyde.cell, clyde.heading), (Cell::at(20, 6), Left));
}

/// Whether the ghosts end the chase within `ticks`.
fn is_caught_within(mut chase: Chase, ticks: u32, rng: &mut Rng) -> bool {
    matches!((0..ticks).find_map(|_| chase.tick(rng, &mut |_| {})), Some(Ending::CaughtBy(_)))
}

#[test]
fn a_still_pac_man_is_caught_within_a_minute_on_every_cell_of_every_maze() {
    let minute = seconds(60) - u32::from(READY_TICKS);
    for level in levels() {
        for cell in level.maze.corridors() {
            for seed in 0..4 {
                let chase = Chase { hero: Hero::new(cell), ..Chase::new(level) };
                let caught = is_caught_within(chase, minute, &mut Rng::seed_from_u64(seed));
                assert!(caught, "{level:?}, {cell:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn he_is_caught_as_well_when_the_ghosts_start_anywhere_blue_or_hurried() {
    let mut rng = Rng::seed_from_u64(8);
    for level in levels() {
        let cells: Vec<_> = level.maze.corridors().collect();
        for &cell in &cells {
            let mut chase = Chase { hero: Hero::new(cell), ..Chase::new(level) };
            chase.dots_eaten = rng.random_range(0..2 * level.dots_to_speed_up);
            chase.blue_left = if rng.random() { 5 * SECOND } else { 0 };
            let places = cells.iter().filter(|&&place| place != cell).sample(&mut rng, 3);
            for (ghost, &place) in chase.ghosts.iter_mut().zip(places) {
                *ghost = Ghost::new(ghost.name, place, 0);
                ghost.heading = level.maze.ways(place).choose(&mut rng).unwrap().opposite();
                ghost.blue = chase.blue_left > 0;
            }
            assert!(is_caught_within(chase, seconds(60), &mut rng), "{chase:?}");
        }
    }
}

#[test]
fn with_no_input_at_all_the_match_ends_within_a_minute() {
    for mode in ["classic", "arcade"] {
        for seed in 0..10 {
            let mut table = Table::start(mode, seed);
            table.tick(seconds(60));
            assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
        }
    }
}
