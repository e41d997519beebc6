//! How the ghosts leave the house and hunt.

use super::*;
use crate::deluxe::ghost::DOORSTEP;
use crate::deluxe::target::Target;
use crate::maze::Ground;

fn target(table: &mut Table, name: Name) -> (i32, i32) {
    let ghost = *ghost(table, name);
    let Target { row, column } = table.game.chase.target_of(&ghost);
    (row, column)
}

/// The first wave of chase has begun, and Pac-Man faces right at row 14, column 5.
fn chasing() -> Table {
    let mut table = start_at((14, 5));
    tick_until(&mut table, |table| !table.game.chase.waves.is_scatter());
    table.press("right");
    table
}

#[test]
fn in_a_scatter_each_ghost_makes_for_its_own_corner() {
    for (name, corner) in NAMES.into_iter().zip([(0, 20), (0, 0), (21, 20), (21, 0)]) {
        let mut table = start_at((17, 10));
        place(&mut table, name, (7, 10), Left);
        assert_eq!(target(&mut table, name), corner);
        let corner = Cell::at(corner.0 as u16, corner.1 as u16);
        let ticks = tick_until(&mut table, |table| ghost(table, name).cell.gap(corner) <= 5);
        assert!(ticks < seconds(7), "{name:?}");
    }
}

#[test]
fn blinky_aims_at_pac_man_and_pinky_four_cells_ahead() {
    let mut table = chasing();
    assert_eq!([Blinky, Pinky].map(|name| target(&mut table, name)), [(14, 5), (14, 9)]);
    table.press("left");
    assert_eq!(target(&mut table, Pinky), (14, 1));
}

#[test]
fn inky_aims_opposite_blinky_across_the_cell_two_ahead_of_pac_man() {
    let mut table = chasing();
    place(&mut table, Blinky, (11, 6), Down);
    assert_eq!(target(&mut table, Inky), (17, 8));
}

#[test]
fn clyde_chases_from_afar_and_makes_for_his_corner_when_near() {
    let mut table = chasing();
    place(&mut table, Clyde, (20, 5), Left);
    assert_eq!(target(&mut table, Clyde), (14, 5));
    place(&mut table, Clyde, (17, 8), Left);
    assert_eq!(target(&mut table, Clyde), (21, 0));
}

#[test]
fn a_ghost_takes_the_way_nearest_its_target_but_never_the_way_back() {
    for (heading, taken) in [(Up, Left), (Right, Up)] {
        let mut table = chasing();
        table.game.chase.hero = Hero::new(Cell::at(4, 1));
        place(&mut table, Blinky, (4, 8), heading);
        step(&mut table, Blinky);
        assert_eq!(ghost(&mut table, Blinky).heading, taken);
    }
}

#[test]
fn scatter_and_chase_take_turns_until_the_chase_never_ends() {
    for (level, waves) in [(1, &[7, 20, 7, 20, 5, 20, 5][..]), (5, &[5, 20, 5, 20, 5])] {
        let mut table = start_on(level, (17, 10));
        for (wave, &length) in waves.iter().enumerate() {
            let is_scatter = wave % 2 == 0;
            let is_over = |table: &mut Table| table.game.chase.waves.is_scatter() != is_scatter;
            assert_eq!(tick_until(&mut table, is_over), seconds(length));
        }
        table.tick(seconds(600));
        assert!(!table.game.chase.waves.is_scatter());
    }
}

#[test]
fn ghosts_turn_back_at_each_change_of_wave() {
    let mut table = start_at((17, 10));
    for length in [7, 20] {
        let mut before = Table::start(ID, 1);
        before.game = table.game.clone();
        before.tick(seconds(length) - 1);
        place(&mut before, Pinky, (1, 3), Right);
        step(&mut before, Pinky);
        assert_eq!(ghost(&mut before, Pinky).cell, Cell::at(1, 2));
        table.tick(seconds(length));
    }
}

#[test]
fn ghosts_leave_the_house_in_turn_and_sooner_on_later_levels() {
    for (level, expected) in [(1, [0, 1, 5, 9]), (5, [0, 1, 2, 3])] {
        let seconds_to_leave = |name| {
            let mut table = start_on(level, (17, 10));
            let mut fresh = Chase::new(Level::new(level)).ghosts.into_iter();
            *ghost(&mut table, name) = fresh.find(|ghost| ghost.name == name).unwrap();
            tick_until(&mut table, |table| ghost(table, name).cell == DOORSTEP) / seconds(1)
        };
        assert_eq!(NAMES.map(seconds_to_leave), expected);
    }
}

#[test]
fn every_maze_has_the_house_where_the_ghosts_expect_it() {
    for number in 1..=4 {
        let Chase { level: Level { maze, .. }, ghosts, .. } = Chase::new(Level::new(number));
        let grounds = ghosts.map(|ghost| maze.ground(ghost.cell));
        assert_eq!(grounds, [Ground::Corridor, Ground::House, Ground::House, Ground::House]);
        assert!(matches!(maze.ground(DOORSTEP.beside(Down)), Ground::Door(_)));
    }
}

#[test]
fn ghosts_pass_through_each_other() {
    let mut table = start_at((17, 10));
    place(&mut table, Blinky, (1, 2), Right);
    place(&mut table, Pinky, (1, 3), Left);
    step(&mut table, Blinky);
    assert_eq!([Blinky, Pinky].map(|name| ghost(&mut table, name).cell.column()), [3, 2]);
}

#[test]
fn a_tunnel_leads_to_the_other_side_and_slows_only_the_ghosts() {
    let mut table = start_at((17, 10));
    place(&mut table, Pinky, (9, 0), Left);
    assert_eq!(step(&mut table, Pinky), 21);
    assert_eq!(ghost(&mut table, Pinky).cell, Cell::at(9, 20));
    place(&mut table, Pinky, (9, 5), Left);
    assert_eq!(step(&mut table, Pinky), 11);

    let mut table = start_at((9, 1));
    table.press("left");
    assert_eq!(tick_until(&mut table, |table| hero_at(table) == (9, 20)), 9);
}

#[test]
fn with_few_dots_left_blinky_speeds_up_and_no_longer_scatters() {
    let mut table = start_at((17, 10));
    eat_down_to(&mut table, 16);
    assert_eq!((target(&mut table, Blinky), table.messages().len()), ((0, 20), 0));
    eat_down_to(&mut table, 15);
    assert_eq!(table.messages(), ["Blinky speeds up!"]);
    assert_eq!([Blinky, Pinky].map(|name| target(&mut table, name)), [(17, 9), (0, 0)]);
    place(&mut table, Blinky, (1, 3), Right);
    assert_eq!(step(&mut table, Blinky), 10);
}

#[test]
fn meeting_a_ghost_head_on_costs_a_life_whatever_the_timing() {
    for delay in 0..20 {
        let mut table = start_at((20, 2));
        place(&mut table, Clyde, (20, 5), Left);
        table.tick(delay);
        table.press("right");
        table.tick(seconds(1));
        assert_eq!((table.stat("lives"), table.messages()), (2, vec!["Clyde caught you!".into()]));
    }
}

#[test]
fn no_cell_is_a_safe_place_to_stand() {
    let mut rng = Rng::seed_from_u64(1);
    for level in (1..=4).map(Level::new) {
        for cell in level.maze.corridors() {
            let mut chase = Chase::new(level);
            chase.hero = Hero::new(cell);
            let is_caught = (0..seconds(60)).any(|_| chase.tick(&mut rng, &mut |_| {}).is_some());
            assert!(
                is_caught,
                "level {}, row {}, column {}",
                level.number,
                cell.row(),
                cell.column()
            );
        }
    }
}
