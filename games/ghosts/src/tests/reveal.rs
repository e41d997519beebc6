//! Every ghost is revealed when the match ends, and not before.

use super::*;
use crate::rules::Kind;

const VIEWERS: [Option<Seat>; 3] = [None, Some(0), Some(1)];

/// The kinds that a viewer's tiles give, and those that its ASCII glyphs do.
fn kinds_shown(table: &Table, seat: Option<Seat>) -> [Vec<Option<Kind>>; 2] {
    let board = table.game.view(seat, Language::ENGLISH).board;
    let tiles = || Cell::all().map(|at| board.tile(at.position()).unwrap());
    let kind = |text: &str, good, bad| {
        text.ends_with(good).then_some(Kind::Good).or(text.ends_with(bad).then_some(Kind::Bad))
    };
    [
        tiles().map(|tile| kind(&tile.id, "-good", "-bad")).collect(),
        tiles().map(|tile| kind(&tile.ascii, "+", "-")).collect(),
    ]
}

#[track_caller]
fn assert_revealed(table: &Table) {
    let truth: Vec<_> = Cell::all().map(|at| table.game.game.kind_at(at)).collect();
    assert!(table.outcome().is_some() && truth.iter().any(Option::is_some));
    for seat in VIEWERS {
        assert_eq!(kinds_shown(table, seat), [truth.clone(), truth.clone()], "{seat:?}");
    }
}

#[test]
fn every_viewer_sees_every_kind_after_any_win() {
    let picture = ["...g..", "G.....", "......", "..Bb..", "......", "..G..."];
    let last_good = ["...b..", "......", "......", "..Bg..", "......", "..G..."];
    for (picture, lines) in [
        (picture, ["5 1", "6 1"]),
        (picture, ["3 3", "3 4"]),
        (last_good, ["3 3", "3 4"]),
        (picture, ["-1 -1", "s"]),
    ] {
        let mut table = arranged(picture);
        type_all(&mut table, lines);
        assert_revealed(&table);
    }
}

#[test]
fn a_draw_reveals_them_too() {
    let mut table = start("computer", 0, "normal", "random");
    let round = ["2 2", "3 2", "5 5", "4 5", "3 2", "2 2", "4 5", "5 5"];
    type_all(&mut table, round.into_iter().cycle().take(600));
    assert_eq!(table.outcome().unwrap().seats[0].finish, Finish::Drawn);
    assert_revealed(&table);
}

#[test]
fn resigning_while_placing_reveals_the_ghosts_placed() {
    let mut table = start("duel", 1, "normal", "manual");
    type_all(&mut table, ["2 2", "2 3"]);
    table.press("resign");
    assert_revealed(&table);
}

#[test]
fn no_kind_shows_until_the_tick_that_brings_the_outcome() {
    let mut table = start("duel", 0, "normal", "random");
    table.game.game.arrange(["..gb..", "G.....", "......", "......", "......", "..B..."]);
    table.line("5 1");
    table.game.input(0, Input::Line("6 1"));
    assert_eq!(table.outcome(), None);
    while table.outcome().is_none() {
        for seat in VIEWERS {
            assert!(kinds_shown(&table, seat).concat().iter().all(Option::is_none));
        }
        table.tick(1);
    }
    assert_revealed(&table);
}
