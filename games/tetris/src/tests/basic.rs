use super::*;

fn simulation(count: u32) -> Table {
    let mut table = Table::start("basic", 1);
    assert_eq!(table.line(&count.to_string()), Verdict::Accepted);
    table
}

fn place(table: &mut Table, kind: Kind) {
    table.basic().next = kind;
    assert_eq!(table.line(""), Verdict::Moved);
}

#[test]
fn it_first_asks_how_many_pieces_to_place() {
    let mut table = Table::start("basic", 1);
    table.language = Language::SPANISH;
    assert_eq!(table.view().prompt.unwrap().text, "¿Cuántas piezas desea colocar?");
    assert_eq!(table.line(" \t7, \r"), Verdict::Accepted);
    assert_eq!((table.stat("pieces"), table.stat("remaining")), (0, 7));
}

#[test]
fn a_bad_count_is_named_and_asked_for_again() {
    let mut table = Table::start("basic", 1);
    let question = table.view().prompt;
    for (line, message) in [
        ("", "You typed no number."),
        ("ten", "\"ten\" is not a whole number."),
        ("0", "The number of pieces must be at least 1, not 0."),
        ("-3", "The number of pieces must be at least 1, not -3."),
        ("1 2", "Too many numbers: 2 instead of 1."),
        ("99999999999999999999", "99999999999999999999 has too many digits."),
    ] {
        assert_eq!(table.line(line), Verdict::Rejected);
        assert_eq!(table.messages(), [message]);
        assert_eq!(table.view().prompt, question);
    }
    assert_eq!(table.press("next"), Verdict::Rejected);
    assert_eq!(table.messages(), ["First type how many pieces to place."]);
}

#[test]
fn the_pieces_are_uniformly_random_and_never_the_square() {
    assert_uniform(&[Kind::I, Kind::J, Kind::L, Kind::S, Kind::T, Kind::Z], |seed| {
        let mut game = Basic::new(Rng::seed_from_u64(seed));
        game.place_next();
        game.next
    });
}

#[test]
fn pieces_lie_flat_and_do_not_rotate() {
    for (kind, rows) in [
        (Kind::I, ["..........", "@@@@......"]),
        (Kind::J, ["@.........", "@@@......."]),
        (Kind::L, ["..@.......", "@@@......."]),
        (Kind::S, [".@@.......", "@@........"]),
        (Kind::T, [".@........", "@@@......."]),
        (Kind::Z, ["@@........", ".@@......."]),
    ] {
        let mut table = simulation(1);
        place(&mut table, kind);
        assert_eq!(table.bottom(2), rows);
    }
}

#[test]
fn a_piece_goes_to_the_lowest_row_and_there_to_the_left() {
    let mut table = simulation(9);
    place(&mut table, Kind::I);
    place(&mut table, Kind::I);
    assert_eq!(table.bottom(2), ["..........", "####@@@@.."]);
    place(&mut table, Kind::T);
    assert_eq!(table.bottom(3), [".@........", "@@@.......", "########.."]);
    place(&mut table, Kind::J);
    assert_eq!(table.bottom(3), [".#.@......", "###@@@....", "########.."]);
}

#[test]
fn room_that_a_straight_drop_cannot_reach_does_not_count() {
    let mut table = simulation(9);
    table.basic().field.fill_bottom_rows(&["..#.......", "......####"]);
    place(&mut table, Kind::I);
    assert_eq!(table.bottom(2), ["..#@@@@...", "......####"]);
}

#[test]
fn only_the_last_piece_is_red_and_it_has_its_own_glyph() {
    let mut table = simulation(30);
    let reddish = [Hue::Red, Hue::Orange, Hue::Pink, Hue::Brown].map(|hue| Some(hue.into()));
    for kind in [Kind::Z, Kind::L, Kind::I, Kind::J, Kind::S, Kind::T, Kind::Z] {
        table.basic().next = kind;
        let next = table.view().side_boards.remove(0);
        table.line("");
        for tile in table.view().board.palette.iter().chain(&next.palette) {
            let Style { foreground, background, .. } = tile.style;
            let is_red = reddish.contains(&foreground) || reddish.contains(&background);
            assert_eq!((is_red, tile.ascii == "@@"), (tile.id == "last", tile.id == "last"));
        }
        assert_eq!(table.find("last").len(), 4);
    }
}

#[test]
fn each_step_shows_the_board_the_number_placed_and_the_next_piece() {
    let mut table = simulation(2);
    table.language = Language::SPANISH;
    table.basic().next = Kind::S;
    assert_eq!((table.find("empty").len(), table.stat("pieces")), (200, 0));
    let next = table.view().side_boards.remove(0);
    assert_eq!(next.title, "Siguiente pieza:");
    assert_eq!(sketch(&next), [".oo.", "oo.."]);
    table.line("");
    assert_eq!(table.bottom(2), [".@@.......", "@@........"]);
    assert_eq!(table.stat("pieces"), 1);
    table.line("");
    assert!(table.view().side_boards.is_empty(), "no piece follows the last");
}

#[test]
fn it_waits_for_enter_before_each_piece() {
    let mut table = simulation(9);
    table.tick(1000);
    assert_eq!(table.line("go"), Verdict::Rejected);
    assert_eq!(table.messages(), ["\"go\" does nothing here: just press Enter."]);
    assert_eq!(table.stat("pieces"), 0);
    table.line(" \r");
    table.press("next");
    assert_eq!(table.stat("pieces"), 2);
}

#[test]
fn it_ends_after_the_pieces_asked_for() {
    let mut table = simulation(2);
    table.line("");
    assert_eq!(table.outcome(), None);
    table.line("");
    let summary = "All placed: 2 pieces, 0 lines and 0 points.";
    assert_eq!(table.outcome(), Some(Outcome::solo(summary, Finish::Finished, 0)));
}

#[test]
fn it_ends_when_a_piece_cannot_be_placed() {
    let mut table = simulation(9);
    table.basic().field.fill_bottom_rows(&["#.#.#.#.#."; 19]);
    place(&mut table, Kind::I);
    assert_eq!((table.top(1), table.outcome()), (vec!["@@@@......".into()], None));
    place(&mut table, Kind::T);
    let summary = "No room for another piece: 1 piece, 0 lines and 0 points.";
    assert_eq!(table.outcome().unwrap().summary, summary);
}

#[test]
fn a_full_row_clears_and_what_is_left_of_the_last_piece_stays_red() {
    let mut table = simulation(9);
    table.basic().field.fill_bottom_rows(&["#######..."]);
    place(&mut table, Kind::L);
    assert_eq!(table.bottom(2), ["..........", ".........@"]);
    assert_eq!((table.stat("lines"), table.stat("score")), (1, 100));
    assert_eq!(table.messages(), ["1 line: +100 points"]);
}
