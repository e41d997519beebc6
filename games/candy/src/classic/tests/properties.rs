//! What holds whatever the input.

use std::collections::BTreeSet;

use proptest::prelude::{Just, Strategy, any, prop, prop_oneof, proptest};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::classic::animation::{CellContent, Mark};
use crate::classic::tiles;

#[derive(Clone, Debug)]
enum Event {
    /// Types whichever legal move has this place in the list, so that games reach their end.
    Legal(prop::sample::Index),
    Line(String),
    Press(&'static str),
    Click(&'static str, Position, Button),
    Left,
}

fn event() -> impl Strategy<Value = Event> {
    let actions = &["up", "down", "left", "right", "pick", "cancel", "jump"][..];
    let boards = &["candies", "candies", "other"][..];
    let buttons = &[Button::Primary, Button::Primary, Button::Secondary, Button::Middle][..];
    let index = || prop_oneof![9 => 3..6u16, 1 => any::<u16>()];
    let click = (prop::sample::select(boards), index(), index(), prop::sample::select(buttons));
    let numbers = prop::collection::vec(-1..11, 0..6)
        .prop_map(|numbers| numbers.iter().map(|number| format!("{number} ")).collect());
    let noise = prop::collection::vec(any::<char>(), 0..8).prop_map(String::from_iter);
    prop_oneof![
        4 => any::<prop::sample::Index>().prop_map(Event::Legal),
        2 => numbers.prop_map(Event::Line),
        1 => noise.prop_map(Event::Line),
        6 => prop::sample::select(actions).prop_map(Event::Press),
        4 => click.prop_map(|(board, row, column, button)| {
            Event::Click(board, Position::new(row, column), button)
        }),
        1 => Just(Event::Left),
    ]
}

/// Events, each with its seat and the ticks that follow it.
fn script() -> impl Strategy<Value = Vec<(Seat, Event, u32)>> {
    let seat = prop_oneof![19 => Just(0), 1 => any::<Seat>()];
    prop::collection::vec((seat, event(), 0..25u32), 0..80)
}

/// Sends an event, and leaves its animation running.
fn send(table: &mut Table, seat: Seat, event: &Event) -> Verdict {
    let line;
    let input = match *event {
        Event::Legal(index) => {
            let swaps = legal_swaps(table);
            line =
                if swaps.is_empty() { String::new() } else { notation::write(*index.get(&swaps)) };
            Input::Line(&line)
        }
        Event::Line(ref line) => Input::Line(line),
        Event::Press(action) => Input::Press(action),
        Event::Click(board, position, button) => Input::Click { board, position, button },
        Event::Left => Input::SeatLeft,
    };
    table.game.input(seat, input)
}

fn config() -> Config {
    let rng_seed = RngSeed::Fixed(1);
    Config { cases: 48, rng_seed, failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn no_input_breaks_the_rules(mode in 0..4usize, seed: u64, script in script()) {
        let mut table = Table::start(MODES[mode], seed);
        let facts = |table: &Table| (grid(table), table.game.round.score, table.game.round.moves);
        for (seat, event, ticks) in &script {
            let (before, was_over) = (facts(&table), table.game.round.is_over());
            let verdict = send(&mut table, *seat, event);
            table.tick(*ticks);
            let round = &table.game.round;
            if was_over || *seat != 0 {
                assert_eq!(verdict, Verdict::Rejected);
            }
            if verdict != Verdict::Moved {
                assert_eq!(facts(&table), before);
            }
            assert!(round.moves <= 10 && round.score >= 10 * u32::from(round.moves));
            assert!(round.grid.blocks().is_empty() && (round.is_over() || !round.grid.is_stuck()));
            let view = table.view();
            assert_eq!(view.outcome.is_some(), round.is_over() && view.pace == Pace::Idle);
        }
    }

    #[test]
    fn the_ticks_between_inputs_change_nothing(mode in 0..4usize, seed: u64, script in script()) {
        let [mut slow, mut quick] = [(); 2].map(|()| Table::start(MODES[mode], seed));
        for (seat, event, ticks) in &script {
            assert_eq!(send(&mut slow, *seat, event), send(&mut quick, *seat, event));
            slow.tick(*ticks);
        }
        slow.tick(1000);
        quick.tick(1000);
        assert_eq!(slow.view(), quick.view());
    }

    #[test]
    fn a_message_once_shown_stays_and_differs_by_language(seed: u64, script in script()) {
        let mut table = Table::start("easy", seed);
        let mut latest = 0;
        for (seat, event, ticks) in &script {
            send(&mut table, *seat, event);
            table.tick(*ticks);
            let [english, spanish] =
                [Language::ENGLISH, Language::SPANISH].map(|it| table.game.view(None, it).messages);
            assert!(english.iter().zip(&spanish).all(|(one, other)| one.text != other.text));
            let number = english.last().map_or(0, |message| message.number);
            assert!(number >= latest);
            latest = number;
        }
    }
}

#[test]
fn every_tile_fits_its_cell_and_has_its_own_ascii() {
    use Mark::*;
    let marks = [Plain, Selected, Moving, Refused, Matched, Stuck];
    let candies = Flavour::ALL.map(|flavour| marks.map(|mark| CellContent::Candy(flavour, mark)));
    let others = [CellContent::Burst(Flavour::Mint), CellContent::Points(70), CellContent::Empty];
    let mut seen = BTreeSet::new();
    for tile in candies.into_iter().flatten().chain(others).map(tiles::tile) {
        let width = usize::from(tiles::CELL_WIDTH);
        assert!(tile.glyph.chars().count() <= width, "{}", tile.id);
        assert!(tile.ascii.is_ascii() && tile.ascii.len() <= width, "{}", tile.id);
        assert!(seen.insert(tile.ascii), "{}", tile.id);
        for (scale, sprite) in (2..).zip(&tile.sprites) {
            let widths: Vec<_> = sprite.rows.iter().map(|row| row.chars().count()).collect();
            assert_eq!(widths, vec![2 * scale; scale], "{}", tile.id);
        }
    }
}

#[test]
fn the_candies_differ_in_shape_at_every_scale() {
    let tiles = Flavour::ALL.map(|flavour| tiles::tile(CellContent::Candy(flavour, Mark::Plain)));
    assert_eq!(
        tiles.iter().map(|tile| &tile.glyph).collect::<BTreeSet<_>>().len(),
        Flavour::ALL.len()
    );
    for sprite in 0..3 {
        let shapes: BTreeSet<_> = tiles.iter().map(|tile| &tile.sprites[sprite].rows).collect();
        assert_eq!(shapes.len(), Flavour::ALL.len());
    }
}
