//! `quiet_ticks` must never promise too many ticks, and should not promise too few.

use super::*;

const ACTIONS: [&str; 8] =
    ["flip", "left", "right", "soft", "hard", "clockwise", "anticlockwise", "hold"];

fn views(table: &Table) -> ([View; 2], ficha_sdk::media::Scene) {
    let views =
        [table.game.view(Some(0), Language::ENGLISH), table.game.view(None, Language::SPANISH)];
    (views, table.scene())
}

/// Checks every promised tick, then lets one more pass. Returns whether that one changed the views.
fn wait_out_the_promise(table: &mut Table) -> bool {
    let before = views(table);
    for left in (0..table.game.quiet_ticks()).rev() {
        table.tick(1);
        assert_eq!(views(table), before, "with {left} quiet ticks left");
        assert_eq!(table.game.quiet_ticks(), left);
    }
    table.tick(1);
    views(table).0 != before.0
}

#[test]
fn in_random_play_views_stay_equal_for_exactly_the_promised_ticks() {
    let mut rng = Rng::seed_from_u64(1);
    let (mut flashes, mut endings) = (0, 0);
    for (mode, level) in
        [1, 3, 6, 10, 14, 20].map(|level| ("marathon", level)).into_iter().chain([("sprint", 1)])
    {
        let mut table = at_level(mode, level);
        for turn in 0..400 {
            // The computer plays first, so that rows are cleared before random keys fill the well.
            if turn < 30 {
                let player = hasty(Player::alone(table.modern()));
                play(table.modern(), &player, 0);
                table.game.show.follow(&mut table.game.rules);
            } else if rng.random_ratio(1, 2) {
                table.press(ACTIONS.choose(&mut rng).unwrap());
                table.tick(rng.random_range(0..10));
            }
            if table.outcome().is_some() {
                endings += 1;
                break;
            }
            flashes += u32::from(table.modern().flashing().count() > 0);
            let is_above_the_board = table.modern().falling.piece.bottom() < 0;
            assert!(wait_out_the_promise(&mut table) || is_above_the_board);
        }
    }
    assert!(flashes > 20 && endings > 2, "only {flashes} flashes and {endings} endings");
}

#[test]
fn a_versus_is_quiet_until_either_well_changes() {
    let mut table = at_level("versus", 4);
    for seat in [0, 1].repeat(12) {
        table.seat = Some(seat);
        table.auto(0, 0);
        assert!(wait_out_the_promise(&mut table));
    }
    assert!(table.stat("lines") + table.stat("rival-lines") > 0);
}

#[test]
fn a_marathon_without_keys_wakes_once_for_each_row() {
    let mut table = Table::start("marathon", 1);
    for _ in 0..10 {
        assert_eq!(table.game.quiet_ticks(), 59);
        assert!(wait_out_the_promise(&mut table));
    }
}

#[test]
fn turn_based_and_finished_matches_are_quiet_for_ever() {
    let finished = |mode| {
        let mut table = at_level(mode, 20);
        table.tick(10_000);
        assert!(table.outcome().is_some());
        table
    };
    let waiting = |mode| Table::start(mode, 1);
    for mut table in [
        waiting("basic"),
        waiting("advanced"),
        finished("marathon"),
        finished("sprint"),
        finished("versus"),
        finished("ultra"),
    ] {
        assert_eq!(table.game.quiet_ticks(), u32::MAX);
        let before = views(&table);
        table.tick(1000);
        assert_eq!(views(&table), before);
    }
}
