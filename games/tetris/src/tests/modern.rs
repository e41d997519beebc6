use super::*;
use crate::rules::modern::queue::Queue;

fn top_row(table: &Table) -> usize {
    table.find("falling")[0].0
}

fn land(table: &mut Table) {
    while table.press("soft") == Verdict::Accepted {}
}

fn side_board(table: &Table, id: &str) -> Board {
    table.view().side_boards.into_iter().find(|board| board.id == id).unwrap()
}

#[test]
fn the_first_piece_is_wholly_in_sight_and_moves_at_once() {
    for seed in 0..20 {
        let mut table = Table::start("marathon", seed);
        let moved: Vec<_> = table.find("falling").iter().map(|(r, c)| (*r, c - 1)).collect();
        table.press_all("left");
        assert_eq!((moved.len(), table.find("falling")), (4, moved));
    }
}

#[test]
fn gravity_grows_with_the_start_level() {
    for (level, ticks, rows) in [(1, 59, 0), (1, 60, 1), (1, 600, 10), (5, 60, 2), (10, 60, 15)] {
        let mut table = at_level("marathon", level);
        table.tick(ticks);
        assert_eq!(top_row(&table), rows, "level {level}");
    }
}

#[test]
fn at_the_top_speed_a_piece_shows_itself_and_then_lands_in_one_tick() {
    let mut table = at_level("marathon", 20);
    table.spawn(Kind::I);
    table.tick(6);
    assert_eq!(top_row(&table), 0);
    table.tick(1);
    assert_eq!(top_row(&table), 19);
}

#[test]
fn a_start_level_out_of_range_is_refused() {
    for level in ["0", "21"] {
        let setup = Table::setup("sprint", 1, &[("level", level)]);
        assert_eq!(Tetris::start(&setup).unwrap_err(), StartError::bad_setting("level"));
    }
}

#[test]
fn every_ten_lines_raise_the_level() {
    let mut table = at_level("marathon", 3);
    table.modern().field.lines = 9;
    table.modern().field.fill_bottom_rows(&["###....###"]);
    table.spawn(Kind::I);
    table.press("hard");
    assert_eq!(table.stat("level"), 4);
    assert_eq!(table.messages(), ["Single +300", "Level 4"]);
}

#[test]
fn each_seven_pieces_are_the_seven_kinds_in_a_new_order() {
    let mut queue = Queue::new(Rng::seed_from_u64(1));
    let bags: Vec<[Kind; 7]> = (0..20).map(|_| std::array::from_fn(|_| queue.deal())).collect();
    assert!(bags.iter().all(|bag| Kind::ALL.iter().all(|kind| bag.contains(kind))));
    assert!(bags.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_five_previews_are_the_next_five_pieces() {
    let mut table = Table::start("marathon", 1);
    let next = side_board(&table, "next");
    for slot in 0..5 {
        table.press("hard");
        let (row, column) = table.find("falling")[0];
        let previewed = next.tile(Position::new(3 * slot, 1)).unwrap();
        let beside = next.tile(Position::new(3 * slot + 1, 1)).unwrap();
        assert!([&previewed.id, &beside.id].contains(&&table.tiles()[row][column]));
    }
}

#[test]
fn hold_puts_a_piece_aside_once_for_each_piece_placed() {
    let mut table = marathon(&[], Kind::T);
    let next = table.modern().queue.previews[0];
    table.press_all("left clockwise soft hold");
    assert_eq!(table.modern().falling.piece, spawn_position(next));
    assert_eq!(sketch(&side_board(&table, "hold")), [".#..", "###."]);
    assert_eq!(table.press("hold"), Verdict::Rejected);
    table.press_all("hard");
    assert_eq!(sketch(&side_board(&table, "hold")), [".o..", "ooo."]);
    table.press_all("hold");
    assert_eq!(table.top(2), ["....o.....", "...ooo...."]);
}

#[test]
fn a_hard_drop_locks_the_piece_on_its_shadow_for_two_points_a_row() {
    let mut table = marathon(&["...#......"], Kind::T);
    assert_eq!(table.bottom(3), ["....:.....", "...:::....", "...#......"]);
    assert_eq!(table.press("hard"), Verdict::Moved);
    assert_eq!(table.bottom(3), ["....#.....", "...###....", "...#......"]);
    assert_eq!(table.stat("score"), 34);
}

#[test]
fn a_soft_drop_is_one_row_and_one_point_and_never_locks() {
    let mut table = marathon(&[], Kind::I);
    table.press("soft");
    assert_eq!((top_row(&table), table.stat("score")), (1, 1));
    land(&mut table);
    assert_eq!((top_row(&table), table.stat("score"), table.stat("pieces")), (19, 19, 0));
}

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    let mut table = marathon(&[], Kind::O);
    land(&mut table);
    table.tick(29);
    assert_eq!(table.stat("pieces"), 0);
    table.tick(1);
    assert_eq!(table.stat("pieces"), 1);
}

/// A marathon whose first piece has just locked by itself.
fn just_locked() -> Table {
    let mut table = marathon(&[], Kind::O);
    land(&mut table);
    table.tick(30);
    table
}

#[test]
fn a_hard_drop_is_ignored_for_a_sixth_of_a_second_after_a_piece_locks_by_itself() {
    let mut table = just_locked();
    for _ in 0..10 {
        assert_eq!(table.press("hard"), Verdict::Rejected);
        table.tick(1);
    }
    assert_eq!(table.stat("pieces"), 1);
    table.press_all("hard hard hard");
    assert_eq!(table.stat("pieces"), 4);
}

#[test]
fn the_next_piece_can_be_steered_and_held_while_a_hard_drop_is_ignored() {
    let mut table = just_locked();
    table.press_all("left soft hold");
    assert_eq!(table.press("hard"), Verdict::Rejected);
}

#[test]
fn the_computer_waits_until_its_hard_drop_counts() {
    for seed in 0..10 {
        let mut table = Table::start("sprint", seed);
        land(&mut table);
        table.tick(30);
        table.auto(0, 0);
        assert_eq!(table.stat("pieces"), 2);
    }
}

#[test]
fn moving_restarts_the_lock_delay_fifteen_times() {
    let mut table = marathon(&[], Kind::O);
    land(&mut table);
    for way in ["left", "right"].repeat(8) {
        table.tick(29);
        table.press_all(way);
    }
    assert_eq!(table.stat("pieces"), 0);
    table.tick(1);
    assert_eq!(table.stat("pieces"), 1);
}

#[test]
fn reaching_a_lower_row_gives_the_restarts_back() {
    let mut table = marathon(&["....##...."], Kind::O);
    land(&mut table);
    for way in ["left", "right"].repeat(8) {
        table.tick(29);
        table.press_all(way);
    }
    table.press_all("left left soft");
    table.tick(29);
    table.press_all("left");
    table.tick(29);
    assert_eq!(table.stat("pieces"), 0);
}

#[test]
fn cleared_rows_flash_briefly_while_play_goes_on() {
    let mut table = marathon(&["#.........", "###....###"], Kind::I);
    table.press_all("hard left");
    assert_eq!(table.tiles()[19][..2], ["locked-flash", "empty-flash"]);
    table.tick(8);
    assert_eq!(table.tiles()[19][..2], ["locked-j", "empty"]);
}

#[test]
fn a_piece_enters_above_the_board_when_it_must_and_locking_there_ends_the_game() {
    let mut table = marathon(&["...####..."; 18], Kind::O);
    table.press("hard");
    assert_eq!(table.outcome(), None);
    table.press("hard");
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Lost);
}

#[test]
fn a_marathon_left_alone_ends_and_ranks_by_points() {
    let mut table = at_level("marathon", 15);
    table.press("hard");
    let score = table.stat("score");
    table.tick(3600);
    assert_eq!(table.outcome().unwrap().seats, [Standing { finish: Finish::Lost, rank: 1, score }]);
}

#[test]
fn a_sprint_is_won_at_forty_lines_and_scores_its_milliseconds() {
    let mut table = Table::start("sprint", 1);
    table.tick(90);
    table.modern().field.lines = 39;
    table.modern().field.fill_bottom_rows(&["###....###"]);
    table.spawn(Kind::I);
    table.press("hard");
    table.tick(90);
    assert_eq!(
        table.outcome(),
        Some(Outcome::solo("40 lines in 0:01.50! 0.66 pieces a second.", Finish::Won, 1500))
    );
    assert_eq!(table.view().stats[0].value, StatValue::Time(1500));
}

#[test]
fn a_piece_shares_its_foreground_with_empty_cells_and_its_colour_with_its_shadow() {
    for kind in Kind::ALL {
        let palette = marathon(&[], kind).view().board.palette;
        let style = |id| palette.iter().find(|tile| base(&tile.id) == id).unwrap().style;
        assert_eq!(style("falling").foreground, style("empty").foreground);
        assert_eq!(style("shadow").foreground, style("falling").background);
    }
}

#[test]
fn pieces_a_second_change_only_when_a_piece_locks() {
    let pace = |table: &Table| table.view().stats.pop().unwrap().value;
    let mut table = Table::start("marathon", 1);
    assert_eq!(pace(&table), "0.00".into());
    for _ in 0..3 {
        table.tick(40);
        table.press_all("hard");
    }
    table.tick(100);
    assert_eq!(pace(&table), "1.50".into());
}

#[test]
fn a_blocked_move_is_rejected_and_does_not_restart_the_lock_delay() {
    let mut table = marathon(&[], Kind::O);
    while table.press("left") == Verdict::Accepted {}
    land(&mut table);
    table.tick(29);
    let before = table.view();
    assert_eq!(["left", "soft"].map(|action| table.press(action)), [Verdict::Rejected; 2]);
    assert_eq!(table.view(), before);
    table.tick(1);
    assert_eq!(table.stat("pieces"), 1);
}
