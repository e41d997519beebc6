//! A room with made-up instants, so that what it does at each is exact.

use std::time::{Duration, Instant};

use super::*;
use crate::arcade::Workers;
use crate::contract::Input;
use crate::lobby::tests::arcade_in;
use crate::play::Match;
use crate::sync::Waker;
use crate::text::Language;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn play(path: &str, mode: &str) -> Client {
    let home = tempfile::tempdir().unwrap();
    let game =
        arcade_in(home.path()).0.game(&format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let played = Match::start(&game, &game.setup(Some(mode), 1, &[], Language::English).unwrap());
    let room = Room::new(played.unwrap(), ComputerRole::Opponents, Workers::INLINE);
    Client::alone(room, Language::English, &Waker::none())
}

/// Wakes it whenever it asks, for `ticks`. Returns how often that was.
fn wakes(client: &mut Client, start: Instant, ticks: u32) -> u32 {
    let mut wakes = 0;
    client.advance(start, false).unwrap();
    while let Some(now) = client.wake_at().filter(|&at| at <= start + TICK * ticks) {
        client.advance(now, false).unwrap();
        wakes += 1;
    }
    wakes
}

#[test]
fn a_room_sleeps_through_quiet_time_and_loses_no_tick() {
    let mut client = play("tests/guests/probe.wasm", "quiet");
    assert_eq!(wakes(&mut client, Instant::now(), 600), 10);
    assert_eq!(client.room().played.ticks(), 600);
}

#[test]
fn an_input_in_quiet_time_lands_on_the_tick_at_which_it_came() {
    let (mut client, start) = (play("tests/guests/probe.wasm", "quiet"), Instant::now());
    client.advance(start, false).unwrap();
    client.advance(start + TICK * 45, false).unwrap();
    client.input(0, &Input::Press("fire".into())).unwrap();
    assert_eq!(client.view().unwrap().view.messages.last().unwrap().text, "1 press fire at 45");
}

#[test]
fn a_game_without_the_extra_is_woken_for_every_tick() {
    let mut client = play("tests/releases/1.0.0/snake.wasm", "classic");
    client.input(0, &Input::Press("right".into())).unwrap();
    let (rate, start) = (u32::from(client.mode().tick_rate), Instant::now());
    let wakes = wakes(&mut client, start, 60);
    assert_eq!((wakes, client.room().played.ticks()), (rate, rate.into()));
}

#[test]
fn a_marathon_wakes_about_once_for_each_row_that_a_piece_falls() {
    let wakes = wakes(&mut play("host/bundled/tetris.wasm", "marathon"), Instant::now(), 600);
    assert!((9..=25).contains(&wakes), "{wakes}");
}

#[test]
fn nobody_is_asked_for_input_once_the_match_is_over() {
    let mut client = play("host/bundled/tetris.wasm", "marathon");
    assert!(client.view().unwrap().may_answer);
    client.act(0, |played| played.resign(0)).unwrap();
    let shown = client.view().unwrap();
    assert!(shown.view.outcome.is_some() && !shown.may_answer);
}

#[test]
fn a_game_is_loaded_once_however_many_ask_for_it() {
    let home = tempfile::tempdir().unwrap();
    let (arcade, _) = arcade_in(home.path());
    let [one, other] = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| arcade.game("tetris").unwrap()))
            .map(|load| load.join().unwrap())
    });
    assert!(std::ptr::eq(one.program(), other.program()));
}

#[test]
fn a_match_that_has_trapped_comes_to_rest() {
    let (mut client, start) = (play("tests/guests/probe.wasm", "clock"), Instant::now());
    client.advance(start, false).unwrap();
    assert_eq!(client.view().unwrap().news, []);
    client.input(0, &Input::Press("fire".into())).unwrap();
    assert_eq!(client.view().unwrap().news.len(), 1);
    client.input(0, &Input::Press("trap".into())).unwrap_err();
    client.advance(start + Duration::from_secs(60), true).unwrap_err();
    assert_eq!(client.wake_at(), None);
}

#[test]
fn a_countdown_holds_the_clock_and_begins_again_after_a_pause() {
    let (mut client, start) = (play("tests/guests/probe.wasm", "clock"), Instant::now());
    client.room().set_countdown(Duration::from_secs(3));
    let mut at = |milliseconds, wants_pause| {
        client.advance(start + Duration::from_millis(milliseconds), wants_pause).unwrap();
        let count = client.view().unwrap().countdown;
        (count, client.room().played.ticks())
    };
    assert_eq!([0, 999, 1000, 2999].map(|time| at(time, false).0), [3, 3, 2, 1].map(Some));
    assert_eq!(
        [at(3000, false), at(3101, false), at(3102, true)],
        [(None, 0), (None, 6), (None, 6)]
    );
    assert_eq!([at(9000, false), at(12_000, false)], [(Some(3), 6), (None, 6)]);
}
