//! Winning, losing, steering and scoring.

use super::*;
use crate::PacMan;
use crate::maze::HOUSE_EXIT;
use crate::timing::StepTimer;

#[test]
fn eating_every_dot_wins_with_a_congratulation() {
    let mut table = Table::start("classic", 1);
    eat_the_last_dot(&mut table);
    assert_eq!(table.stat("dots"), 0);
    assert_eq!(tick_until(&mut table, |table| table.outcome().is_some()), seconds(1));
    let outcome = table.outcome().unwrap();
    assert_eq!(outcome.summary, "Congratulations! You ate every dot and scored 10.");
    assert_eq!((outcome.seats[0].finish, outcome.seats[0].score), (Finish::Won, 10));
    table.language = Language::SPANISH;
    assert!(table.outcome().unwrap().summary.starts_with("¡Felicitaciones!"));
}

#[test]
fn touching_a_ghost_costs_the_only_life() {
    let mut table = start_at("classic", (20, 5));
    assert_eq!(table.stat("lives"), 1);
    place(&mut table, Name::Pinky, (20, 7), Direction::Left);
    tick_until(&mut table, |table| table.stat("lives") == 0);
    assert_eq!(table.messages(), ["Pinky caught you!"]);
    assert_eq!(tick_until(&mut table, |table| table.outcome().is_some()), seconds(1));
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
}

#[test]
fn swapping_cells_with_a_ghost_counts_as_touching() {
    let mut table = start_at("classic", (20, 5));
    place(&mut table, Name::Blinky, (20, 6), Direction::Left);
    ghost(&mut table, Name::Blinky).step_timer = StepTimer::ALMOST_DUE;
    table.press("right");
    table.tick(1);
    assert_eq!(table.stat("lives"), 0);
}

#[test]
fn a_ghost_on_the_last_dot_guards_it() {
    let mut table = start_at("classic", (14, 13));
    place(&mut table, Name::Blinky, (14, 12), Direction::Right);
    eat_the_last_dot(&mut table);
    assert_eq!((table.stat("lives"), table.stat("dots")), (0, 1));
}

#[test]
fn the_arrows_and_wasd_steer_and_p_is_left_for_the_host_to_pause() {
    for mode in PacMan::describe(Language::ENGLISH).modes {
        let keys: Vec<_> = mode.actions.iter().flat_map(|action| &action.bindings).collect();
        let keys: Vec<_> = keys.iter().map(|binding| binding.key).collect();
        let pairs = [(Key::Up, 'w'), (Key::Down, 's'), (Key::Left, 'a'), (Key::Right, 'd')];
        assert_eq!(keys, pairs.map(|(arrow, letter)| [arrow, letter.into()]).concat());
        assert_eq!((mode.timing, mode.tick_rate), (Timing::RealTime, 60));
        assert_eq!(ficha_sdk::testing::Table::<PacMan>::start(&mode.id, 1).view().prompt, None);
    }
    for (action, cell) in [("up", (3, 6)), ("down", (5, 6)), ("left", (4, 5)), ("right", (4, 7))] {
        let mut table = start_at("classic", (4, 6));
        assert_eq!(table.press(action), Verdict::Accepted);
        table.tick(1);
        assert_eq!(hero_at(&table), cell);
    }
}

#[test]
fn he_keeps_going_until_a_wall_stops_him() {
    let mut table = start_at("classic", (20, 5));
    table.press("right");
    table.tick(seconds(2));
    assert_eq!(hero_at(&table), (20, 20));
    table.tick(seconds(2));
    assert_eq!(hero_at(&table), (20, 25));
}

#[test]
fn a_turn_pressed_early_is_taken_at_the_next_opening_and_only_there() {
    let mut table = start_at("classic", (20, 5));
    table.press("right");
    table.press("up");
    table.tick(7 * STEP);
    assert_eq!(hero_at(&table), (19, 11));
    table.tick(2 * STEP);
    table.press("left");
    table.tick(seconds(2));
    assert_eq!(hero_at(&table), (17, 4));
}

#[test]
fn mashing_keys_is_no_faster() {
    let mut table = start_at("classic", (20, 5));
    for _ in 0..10 * STEP {
        table.press("left");
        table.press("right");
        table.tick(1);
    }
    assert_eq!(hero_at(&table), (20, 15));
}

#[test]
fn the_ghost_house_is_closed_to_him() {
    let mut table = start_at("classic", (HOUSE_EXIT.row(), HOUSE_EXIT.column()));
    assert_eq!(table.tiles()[8][13], "door");
    table.press("down");
    table.tick(seconds(1));
    assert_eq!(table.game.chase.hero.cell, HOUSE_EXIT);
}

#[test]
fn play_begins_after_two_seconds_or_at_the_first_arrow() {
    let is_playing = |table: &mut Table| table.game.phase == Phase::Playing;
    assert_eq!(tick_until(&mut Table::start("classic", 1), is_playing), seconds(2));
    let mut table = Table::start("classic", 1);
    table.press("up");
    assert!(is_playing(&mut table));
}

#[test]
fn a_dot_scores_10_and_a_big_dot_50() {
    let mut table = start_at("classic", (4, 1));
    let dots = table.stat("dots");
    table.press("up");
    table.tick(STEP);
    assert_eq!((table.stat("score"), table.stat("dots")), (10, dots - 1));
    table.tick(STEP);
    assert_eq!((table.stat("score"), table.stat("dots")), (60, dots - 2));
    table.press("down");
    table.tick(STEP);
    assert_eq!(table.stat("score"), 60);
}

#[test]
fn an_unknown_mode_is_refused() {
    let setup = Setup { mode: "turbo".into(), ..Table::setup("classic", 1, &[]) };
    assert!(matches!(PacMan::start(&setup), Err(StartError::UnknownMode)));
}
