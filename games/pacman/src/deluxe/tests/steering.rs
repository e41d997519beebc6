//! Turns pressed early, late and during a pause.

use super::*;
use crate::deluxe::chase::LATE_TURN_TICKS;
use crate::deluxe::play::GHOST_POINTS_TICKS;

/// Going right, he left the opening at row 4, column 5 this many ticks ago. The next is at column 8.
fn past_an_opening(ticks: u8) -> Table {
    let mut table = start_at((4, 5));
    table.press("right");
    table.tick(1 + u32::from(ticks));
    table
}

/// Presses up, and returns the column in which he leaves row 4.
fn column_of_the_turn(table: &mut Table) -> u16 {
    table.press("up");
    tick_until(table, |table| hero_at(table).0 == 3);
    hero_at(table).1
}

#[test]
fn a_turn_pressed_just_late_is_still_taken() {
    for ticks in 0..=LATE_TURN_TICKS {
        assert_eq!(column_of_the_turn(&mut past_an_opening(ticks)), 5);
    }
}

#[test]
fn a_turn_pressed_any_later_waits_for_the_next_opening() {
    assert_eq!(column_of_the_turn(&mut past_an_opening(LATE_TURN_TICKS + 1)), 8);
}

#[test]
fn a_late_turn_never_takes_him_back_into_a_ghost() {
    let mut table = past_an_opening(1);
    place(&mut table, Blinky, (4, 5), Right);
    table.press("up");
    assert_eq!(hero_at(&table), (4, 6));
}

#[test]
fn pressing_into_the_wall_that_stopped_him_does_not_move_him() {
    let mut table = start_at((4, 2));
    table.press("left");
    table.tick(1);
    table.press("left");
    assert_eq!(hero_at(&table), (4, 1));
}

#[test]
fn the_first_wait_is_half_a_second_and_keeps_a_press_for_its_end() {
    let mut table = Table::start(ID, 1);
    assert_eq!(table.press("left"), Verdict::Accepted);
    assert_eq!(tick_until(&mut table, |table| hero_at(table) == (17, 9)), seconds(1) / 2 + 1);
}

#[test]
fn a_press_while_a_ghosts_points_show_is_kept() {
    let mut table = after_a_big_dot(1);
    feed(&mut table, Blinky);
    assert_eq!(table.press("down"), Verdict::Accepted);
    table.tick(u32::from(GHOST_POINTS_TICKS) + 9);
    assert_eq!(hero_at(&table), (3, 1));
}
