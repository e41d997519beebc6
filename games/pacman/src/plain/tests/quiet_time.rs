//! `quiet_ticks` must never promise too many ticks, and should not promise too few.

use super::*;

fn views(table: &Table) -> [View; 2] {
    [table.game.view(Some(0), Language::ENGLISH), table.game.view(None, Language::SPANISH)]
}

/// Checks every promised tick, and that the tick after them changes the views.
fn check_promise(game: &Plain) {
    let mut copy = Table::start("classic", 0);
    copy.game = game.clone();
    let before = views(&copy);
    for left in (0..game.quiet_ticks()).rev() {
        copy.tick(1);
        assert_eq!(views(&copy), before, "with {left} quiet ticks left");
    }
    copy.tick(1);
    assert_ne!(views(&copy), before, "it could have promised more");
}

#[test]
fn views_stay_equal_for_exactly_the_promised_ticks() {
    let mut rng = Rng::seed_from_u64(1);
    let (mut has_eaten_a_ghost, mut has_cleared_a_maze) = (false, false);
    for mode in ["classic", "arcade"] {
        let mut table = Table::start(mode, 1);
        // The computer clears a maze. Then random keys lose the lives that are left.
        while table.outcome().is_none() {
            check_promise(&table.game);
            let chase = &table.game.chase;
            let is_cleared = chase.dots.count() == 0;
            has_eaten_a_ghost |= table.game.popup.is_some();
            has_cleared_a_maze |= is_cleared;
            if table.game.phase != Phase::Playing {
                table.tick(rng.random_range(1..8));
                if rng.random_ratio(1, 20) || mode == "classic" {
                    table.press("left");
                }
            } else if chase.level.number == 1 {
                table.auto(0, rng.random());
            } else {
                table.press(Direction::ALL.choose(&mut rng).unwrap().id());
                check_promise(&table.game);
                table.tick(rng.random_range(1..20));
            }
        }
        let last = views(&table);
        assert_eq!(table.game.quiet_ticks(), u32::MAX);
        table.tick(seconds(10));
        assert_eq!(views(&table), last);
    }
    assert!(has_eaten_a_ghost && has_cleared_a_maze);
}

#[test]
fn the_wait_before_play_is_one_sleep() {
    assert_eq!(Table::start("classic", 1).game.quiet_ticks(), seconds(2) - 1);
}
