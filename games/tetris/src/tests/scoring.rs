use super::*;

const T_SLOT: [&str; 3] = ["####......", "###...####", "####.#####"];

/// Puts a piece where a player could have steered it, so that no drop adds points.
fn put(table: &mut Table, kind: Kind, turns: u8, row: i8, column: i8) {
    let piece = Piece { kind, turns, row, column };
    assert!(table.modern().field.grid().fits(piece));
    table.modern().falling = Falling::new(piece);
}

/// Clears `rows` rows with an upright I, and gives the messages.
fn clear(table: &mut Table, rows: usize) -> Vec<String> {
    let field = &mut table.modern().field;
    let (score, notices) = (field.score, field.notices.clone());
    *field = Default::default();
    (field.score, field.notices) = (score, notices);
    field.fill_bottom_rows(&vec![".#########"; rows]);
    put(table, Kind::I, 1, 16, 0);
    table.press("hard");
    table.messages()
}

#[test]
fn rows_score_times_the_level() {
    for (rows, message, points) in
        [(1, "Single", 300), (2, "Double", 900), (3, "Triple", 1500), (4, "Tetris!", 2400)]
    {
        let mut table = at_level("marathon", 3);
        assert_eq!(clear(&mut table, rows), [format!("{message} +{points}")]);
        assert_eq!(table.stat("score"), points);
    }
}

#[test]
fn clearing_with_piece_after_piece_is_a_combo() {
    let mut table = at_level("marathon", 1);
    assert_eq!(clear(&mut table, 1), ["Single +100"]);
    assert_eq!(clear(&mut table, 1), ["Single +100", "Combo 1 +50"]);
    assert_eq!(clear(&mut table, 2), ["Double +300", "Combo 2 +100"]);
    clear(&mut table, 0);
    assert_eq!(clear(&mut table, 1), ["Single +100"]);
    assert_eq!(table.stat("score"), 750);
}

#[test]
fn back_to_back_adds_half_and_only_an_easy_clear_breaks_it() {
    let mut table = at_level("marathon", 1);
    clear(&mut table, 4);
    clear(&mut table, 0);
    assert_eq!(clear(&mut table, 4), ["Tetris! +800", "Back-to-back +400"]);
    assert_eq!(table.stat("score"), 2000);
    clear(&mut table, 3);
    clear(&mut table, 0);
    assert_eq!(clear(&mut table, 4), ["Tetris! +800"]);
}

#[test]
fn turning_a_t_into_a_slot_is_a_t_spin_and_counts_for_back_to_back() {
    let mut table = marathon(&T_SLOT, Kind::T);
    table.press_all("clockwise");
    table.press_all(&["soft"; 17].join(" "));
    table.press_all("clockwise hard");
    assert_eq!(table.messages(), ["T-spin double +1200"]);
    assert_eq!(clear(&mut table, 4), ["Tetris! +800", "Back-to-back +400", "Combo 1 +50"]);
}

#[test]
fn a_t_spin_scores_with_no_rows_too() {
    let mut table = marathon(&["...#......", "..........", "...#.#...."], Kind::T);
    put(&mut table, Kind::T, 1, 17, 4);
    table.press_all("clockwise");
    table.tick(30);
    assert_eq!(table.messages(), ["T-spin +400"]);
}

#[test]
fn a_t_that_moved_after_its_turn_is_no_t_spin() {
    let mut table = marathon(&T_SLOT, Kind::T);
    table.press_all("clockwise hard");
    assert_eq!(table.messages(), ["Single +100"]);
}

#[test]
fn a_t_spin_with_a_free_corner_in_front_is_a_mini() {
    let mut table = marathon(&[".#########"], Kind::T);
    put(&mut table, Kind::T, 0, 17, 0);
    table.press_all("clockwise hard");
    assert_eq!(table.messages(), ["Mini T-spin single +200"]);
}

#[test]
fn the_farthest_kick_makes_a_t_spin_triple() {
    let stack = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let mut table = marathon(&stack, Kind::T);
    put(&mut table, Kind::T, 0, 15, 1);
    table.press_all("clockwise hard");
    assert_eq!(table.messages(), ["T-spin triple +1600"]);
}

#[test]
fn the_farthest_kick_is_never_a_mini() {
    let stack = ["##........", "#.........", "#.########", "#..#######", "#..#######"];
    let mut table = marathon(&stack, Kind::T);
    put(&mut table, Kind::T, 0, 15, 1);
    table.press_all("clockwise hard");
    assert_eq!(table.messages(), ["T-spin double +1200"]);
}

#[test]
fn a_flip_into_a_slot_is_a_t_spin() {
    let mut table = marathon(&T_SLOT, Kind::T);
    put(&mut table, Kind::T, 0, 17, 3);
    table.press_all("flip hard");
    assert_eq!(table.messages(), ["T-spin double +1200"]);
}

#[test]
fn a_clear_is_named_beside_the_well_for_two_seconds_whatever_is_pressed() {
    let mut table = at_level("marathon", 1);
    clear(&mut table, 4);
    clear(&mut table, 4);
    table.press_all("left hard");
    table.tick(119);
    assert_eq!(table.panel("callout"), ["Tetris!", "All clear!", "Back-to-back", "Combo 1"]);
    table.tick(1);
    assert_eq!(table.panel("callout"), [""; 4]);
}
