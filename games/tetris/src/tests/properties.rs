use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{MODES, Table, TableExt, base, sketch};
use crate::Tetris;
use crate::rules::Match;
use crate::rules::field::Field;
use crate::rules::grid::{HEIGHT, HIDDEN, WIDTH};
use ficha_sdk::{Board, Button, Game, Input, Language, Position, Seat, Verdict, View};

const ACTIONS: [&str; 14] = [
    "flip",
    "left",
    "right",
    "soft",
    "hard",
    "clockwise",
    "anticlockwise",
    "hold",
    "down",
    "rotate",
    "drop",
    "next",
    "jump",
    "",
];

#[derive(Clone, Debug)]
enum Event {
    Input(Seat, Input<'static>),
    Line(String),
    Ticks(u32),
    Computer,
}

fn event() -> impl Strategy<Value = Event> {
    let click = |(row, column)| Input::Click {
        board: "well",
        position: Position::new(row, column),
        button: Button::Primary,
    };
    let input = prop_oneof![
        select(&ACTIONS[..]).prop_map(Input::Press),
        select(&ACTIONS[..]).prop_map(Input::Release),
        any::<char>().prop_map(Input::Character),
        any::<(u16, u16)>().prop_map(click),
        select(&[Input::Backspace, Input::SeatLeft, Input::SeatReturned][..]),
    ];
    prop_oneof![
        10 => select(&ACTIONS[..]).prop_map(|id| Event::Input(0, Input::Press(id))),
        4 => select(&ACTIONS[..]).prop_map(|id| Event::Input(1, Input::Press(id))),
        4 => "[sdiarSDIAR]?|[0-9]{1,2}|.{0,30}".prop_map(Event::Line),
        2 => (0..3u8, input).prop_map(|(seat, input)| Event::Input(seat, input)),
        2 => (1..500u32).prop_map(Event::Ticks),
        1 => Just(Event::Computer),
    ]
}

fn assert_tiles_are_valid(board: &Board) {
    for tile in &board.palette {
        assert!(tile.glyph.chars().count() <= 2 && tile.ascii.len() <= 2 && tile.ascii.is_ascii());
        for sprite in &tile.sprites {
            assert!(sprite.rows.iter().all(|row| row.chars().count() == 2 * sprite.rows.len()));
        }
        let mut alike = board.palette.iter().filter(|other| other.ascii == tile.ascii);
        assert!(alike.all(|other| base(&other.id) == base(&tile.id)));
    }
}

fn assert_blocks_match_the_grid(field: &Field) {
    for (row, column) in
        (-HIDDEN..HEIGHT).flat_map(|row| (0..WIDTH).map(move |column| (row, column)))
    {
        assert_eq!(field.grid().is_taken(row, column), field.block(row, column).is_some());
    }
}

fn assert_invariants(table: &Table, view: &View, mode: &str) {
    view.side_boards.iter().chain([&view.board]).for_each(assert_tiles_are_valid);
    if let Match::Versus(game) = &table.game.rules {
        return game.wells.iter().for_each(|well| assert_blocks_match_the_grid(&well.field));
    }
    assert_eq!((view.board.width, view.board.height), (10, 20));
    if matches!(mode, "basic" | "advanced") {
        assert!(view.board.palette.iter().all(|tile| tile.id == base(&tile.id)));
    }

    let field = table.field();
    let blocks: u32 = field.grid().stack().iter().map(|row| row.count_ones()).sum();
    assert_eq!(i64::from(blocks), 4 * field.pieces - 10 * field.lines);
    for (row, cells) in (0..).zip(sketch(&view.board)) {
        assert!(cells.contains(['.', ':', 'o']), "a full row was left");
        for (column, cell) in (0..).zip(cells.chars()) {
            assert_eq!(field.grid().is_taken(row, column), matches!(cell, '#' | '@'));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_at_any_time_keeps_the_game_sound(
        mode in select(&MODES[..]),
        seed: u64,
        events in prop::collection::vec(event(), 0..200),
    ) {
        let mut table = Table::start(mode, seed);
        let mut before = table.view();
        for event in events {
            let verdict = match &event {
                Event::Input(seat, input) => Some(table.game.input(*seat, *input)),
                Event::Line(line) => Some(table.line(line)),
                Event::Ticks(ticks) => { table.tick(*ticks); None }
                Event::Computer => { table.auto(0, 0); None }
            };
            let view = table.view();
            assert_invariants(&table, &view, mode);
            if before.outcome.is_some() {
                prop_assert_eq!(&view, &before);
            } else if verdict == Some(Verdict::Rejected) {
                prop_assert_eq!(&view, &before.messages(view.messages.clone()));
            }
            before = view;
        }
    }
}

#[test]
fn every_mode_is_described_in_both_languages_and_has_a_computer_player() {
    let [english, spanish] = [Language::ENGLISH, Language::SPANISH].map(Tetris::describe);
    assert_eq!(english.modes.iter().map(|mode| &mode.id).collect::<Vec<_>>(), MODES);
    for (english, spanish) in english.modes.iter().zip(&spanish.modes) {
        assert_ne!(english.title, spanish.title);
        assert_ne!(english.summary, spanish.summary);
        assert_ne!(english.help, spanish.help);
        assert_eq!(english.strengths.len(), if english.seats.most == 1 { 1 } else { 5 });
    }
}
