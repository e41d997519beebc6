use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui_core::layout::Size;

use super::*;
use crate::contract::*;
use crate::look::{Charset, Look};
use crate::render::{Frame, page};

fn board(id: &str, width: u16, height: u16) -> Board {
    let tile = |id: &str, glyph: &str, fill| Tile {
        id: id.into(),
        glyph: glyph.into(),
        ascii: glyph.into(),
        style: Style::default(),
        fill,
        sprites: Vec::new(),
    };
    Board {
        id: id.into(),
        title: String::new(),
        width,
        height,
        cell_width: 2,
        palette: vec![tile("wall", "##", true), tile("hero", "@", false)],
        cells: (0..usize::from(width) * usize::from(height)).map(|at| u16::from(at == 0)).collect(),
        row_labels: Vec::new(),
        column_labels: Vec::new(),
        focus: Focus::Nowhere,
        place: Place::Right,
        largest_scale: 4,
    }
}

fn view(board: Board) -> View {
    View {
        scene: None,
        board,
        side_boards: Vec::new(),
        stats: vec![Stat {
            id: "score".into(),
            label: "Score".into(),
            value: StatValue::Number(7),
        }],
        panels: Vec::new(),
        messages: vec![Message { number: 1, text: "Hello there".into(), tone: Tone::Good }],
        prompt: Some(Prompt {
            text: "Move?".into(),
            kind: PromptKind::Command,
            secret: false,
            letters_yield: false,
        }),
        active: vec![0],
        private: false,
        pace: Pace::Idle,
        outcome: None,
    }
}

fn draw(view: &View, columns: u16, rows: u16) -> Option<(Vec<String>, Drawn)> {
    let look = Look { charset: Charset::Ascii, ..Look::STANDARD };
    let layout = Layout::choose(view, Size::new(columns, rows), look, false)?;
    let mut frame = Frame::default();
    let [_, body, _] = page(Rect::new(0, 0, columns, rows), layout.size());
    let boards = ViewWidget {
        typed: Some(&Field { before: "a1".into(), after: String::new() }),
        news: &view.messages,
        ..ViewWidget::of(view)
    }
    .draw(&mut Canvas::new(&mut frame, Size::new(columns, rows), look), body, &layout);
    let text = |row: &[ratatui_core::buffer::Cell]| {
        row.iter().map(|cell| cell.symbol().to_owned()).collect::<String>()
    };
    Some((
        frame
            .buffer()
            .content
            .chunks(columns.into())
            .map(|row| text(row).trim_end().into())
            .collect(),
        boards,
    ))
}

#[test]
fn a_board_grows_to_fill_the_window_and_clicks_find_its_cells() {
    let mut small = board("main", 2, 3);
    (small.row_labels, small.column_labels) =
        (vec!["3".into(), "2".into(), "1".into()], vec!["a".into(), "b".into()]);
    let (rows, boards) = draw(&view(small), 44, 11).unwrap();
    let expected = [
        "",
        "   +--------+",
        " 3 | @  ####|  Score                      7",
        "   |    ####|",
        " 2 |########|",
        "   |########|",
        " 1 |########|  Hello there",
        "   |########|",
        "   +--------+  Move?",
        "     a   b     > a1",
        "",
    ];
    assert_eq!(rows, expected);
    assert_eq!(boards.cell_at(Point::new(8, 7)), Some(("main", Position { row: 2, column: 1 })));
    assert_eq!(boards.cell_at(Point::new(3, 7)), None);
}

#[test]
fn a_board_too_wide_for_a_column_beside_it_has_the_rest_below() {
    let (rows, _) = draw(&view(board("main", 39, 16)), 80, 24).unwrap();
    assert_eq!(rows[19..23], ["Score 7", "Hello there", "Move?", "> a1"]);
}

#[test]
fn only_a_board_with_a_focus_scrolls() {
    let mut huge = board("main", 200, 100);
    assert!(draw(&view(huge.clone()), 80, 24).is_none());
    huge.focus = Focus::Follow(Position { row: 99, column: 199 });
    let (_, boards) = draw(&view(huge), 80, 24).unwrap();
    let points = Rect::new(0, 0, 80, 24).positions();
    assert_eq!(
        points.filter_map(|point| boards.cell_at(point)).last().unwrap().1,
        Position { row: 99, column: 199 }
    );
}

#[test]
fn a_scrolling_board_has_its_side_boards_below_when_they_are_too_tall_for_a_column() {
    let dungeon =
        Board { focus: Focus::Follow(Position { row: 0, column: 0 }), ..board("main", 60, 40) };
    let view =
        View { side_boards: ["a", "b", "c"].map(|id| board(id, 4, 7)).into(), ..view(dungeon) };
    let (rows, _) = draw(&view, 80, 24).unwrap();
    assert!(
        rows[2].starts_with("|@ ####") && rows[13].starts_with("@ ######  @ ######"),
        "{rows:#?}"
    );
}

#[test]
fn an_upright_window_has_a_large_board_with_the_rest_below() {
    let (rows, boards) = draw(&view(board("main", 9, 9)), 40, 30).unwrap();
    let top = rows.iter().position(|row| row.contains("+--")).unwrap();
    assert_eq!(rows[top].trim().len(), 9 * 4 + 2, "{rows:#?}");
    assert_eq!(rows[top + 20], "Score 7");
    assert!(rows.ends_with(&["Hello there", "Move?", "> a1", ""].map(String::from)), "{rows:#?}");
    assert_eq!(boards.cell_at(Point::new(37, 19)), Some(("main", Position { row: 8, column: 8 })));
}

#[test]
fn an_upright_window_has_side_boards_and_stats_in_one_narrow_column() {
    let held = Board { place: Place::Left, title: "Hold".into(), ..board("hold", 4, 2) };
    let view =
        View { side_boards: vec![board("next", 4, 14), held], ..view(board("main", 10, 20)) };
    let (rows, _) = draw(&view, 57, 50).unwrap();
    let column: Vec<_> = rows.iter().map(|row| row.get(43..).unwrap_or_default()).collect();
    assert_eq!(rows[1].len(), 10 * 4 + 2, "{rows:#?}");
    assert_eq!([column[2], column[6], column[21]], ["Hold", "@ ######", "Score        7"]);
    assert_eq!(rows[47..49], ["Move?", "> a1"]);
}

#[test]
fn a_board_that_scrolls_gets_the_whole_width_of_an_upright_window() {
    let wide =
        Board { focus: Focus::Follow(Position { row: 0, column: 0 }), ..board("main", 29, 20) };
    let (rows, _) = draw(&view(wide), 44, 36).unwrap();
    assert!(rows.iter().any(|row| row.starts_with("|@ ##") && row.len() == 44), "{rows:#?}");
}

#[test]
fn a_row_of_stats_keeps_each_value_with_its_label() {
    let mut view = view(board("main", 9, 9));
    view.stats[0].label = "Moves that were made".into();
    view.stats.push(Stat { id: "other".into(), ..view.stats[0].clone() });
    let (rows, _) = draw(&view, 40, 30).unwrap();
    assert_eq!(rows.iter().filter(|row| *row == "Moves that were made 7").count(), 2, "{rows:#?}");
}

fn any_board(id: usize) -> impl Strategy<Value = Board> {
    let place = prop::sample::select(&[Place::Left, Place::Right, Place::Below][..]);
    let sizes = prop_oneof![(0..12u16, 0..12u16), (0..=200u16, 0..=100u16)];
    (sizes, 1..=16u8, any::<[bool; 3]>(), place).prop_map(
        move |((width, height), cell_width, [labels, focus, title], place)| {
            let plain = board(&id.to_string(), width, height);
            Board {
                cell_width,
                place,
                title: if title { "日本".repeat(9) } else { String::new() },
                row_labels: vec![
                    "a very long label".into();
                    if labels { height.into() } else { 0 }
                ],
                column_labels: vec!["語語".into(); if labels { width.into() } else { 0 }],
                focus: if focus && !plain.is_empty() {
                    Focus::Cursor(Position { row: height - 1, column: 0 })
                } else {
                    Focus::Nowhere
                },
                ..plain
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_view_is_drawn_in_any_window_from_the_size_that_it_asks_for(
        main in any_board(0),
        side_boards in prop::collection::vec(any_board(1), 0..3),
        (columns, rows) in (1..140u16, 1..50u16),
    ) {
        let panel = |board: &Board| Panel { id: "p".into(), title: "Notes".into(), lines: vec![vec![Span::new("x ".repeat(50), Hue::Red)]; 9], place: board.place, shows_tail: false };
        let view = View { panels: side_boards.iter().map(panel).collect(), side_boards, ..view(main) };
        let (least_columns, least_rows) = smallest_size(&view);
        prop_assert!(draw(&view, columns, rows).is_some() || columns < least_columns || rows < least_rows);
        prop_assert!(Layout::choose(&view, Size::new(least_columns, least_rows), Look::STANDARD, false).is_some());
    }
}
