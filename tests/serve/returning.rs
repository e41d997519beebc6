//! Dropped links, absent players, and a server that stops.

use std::fs;

use ficha_test_support::keys::{ESC, F2, UP};
use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, Signal, assert_has, files_under, guest_that_describes};
use serde_json::Value;

use crate::{account, choose, pair, running, serve, words};

const CARDS: &str = "probe --mode cards";
const REAL_TIME: &str = "probe --mode pair";

fn keys() -> [Login; 2] {
    [1, 2].map(Login::with_key)
}

#[test]
fn a_dropped_player_is_left_and_then_returned() {
    let ((_home, server), logins) = (serve("return_seconds = 600"), keys());
    let [mut first, mut second] = pair(&server, logins.each_ref(), REAL_TIME);
    running(&mut second).hang_up();
    first.see("2 left").see("to return").send("w").see("1 press up");
    let mut second = logins[1].terminal(&server, "play probe --room r");
    first.see("2 returned").see_no("to return");
    second.see("Inputs").send(UP).see("2 press up");
}

#[test]
fn in_real_time_whoever_stays_away_forfeits() {
    let ((_home, server), logins) = (serve("return_seconds = 3"), keys());
    let [mut first, mut second] = pair(&server, logins.each_ref(), REAL_TIME);
    second.hang_up();
    first.see("You win!").see("forfeited the match");
}

#[test]
fn a_second_connection_takes_the_seat_from_one_that_is_not_known_to_be_dead() {
    let ((_home, server), logins) = (serve(""), keys());
    let [mut stale, mut second] = pair(&server, logins.each_ref(), CARDS);
    logins[0]
        .terminal(&server, "play probe --room r")
        .see("secret of 1")
        .send("e")
        .see("Ended after 1 inputs");
    stale.see("from another connection");
    second.see("Ended after 1 inputs");
}

#[test]
fn a_match_by_turns_waits_and_the_menu_says_whose_turn_it_is() {
    let ((home, server), logins) = (serve(""), keys());
    logins[0].terminal(&server, &format!("play {CARDS} --room r")).see("(free)");
    drop(server);
    let server = Server::start(&home);
    let mut first = logins[0].terminal(&server, "");
    first.see("Waiting: Probe");
    logins[1].terminal(&server, "play probe --room r").see("secret of 2").see("is away");
    choose(&mut first, "Your turn: Probe").see("secret of 1").send("f").see("is away").send(ESC);
    choose(&mut first, "Back to the menu").see("Waiting: Probe");
    let mut second = logins[1].terminal(&server, "");
    choose(&mut second, "Your turn: Probe").see("secret of 2").send("f");
    first.see("It is your turn in Probe, in room r.").see("Your turn: Probe");
}

#[test]
fn a_turn_that_nobody_takes_is_forfeited_and_recorded_with_nobody_there() {
    let (home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let [mut hers, mut his] = pair(&server, [&ana, &beto], "ghosts");
    hers.send("2 3\r3 3\r");
    his.see("your turn");
    Login::with_key(3).terminal(&server, "play ghosts --room lonely").see("(free)");
    drop(server);

    home.write("config.toml", "[serve]\nturn_seconds = 1");
    let server = Server::start(&home);
    server.wait_for_log("match over", 1);
    server.wait_for_log("room closed", 1);
    let reports = words(&beto.answer(&server, "play ghosts", "3|a|b").success());
    assert_has(&reports, "Ana won, as Beto forfeited the match.");
    assert_has(&reports, "1 Ana 3 1 1 ");
    assert!(files_under(&home.path("data/rooms")).is_empty());
}

#[test]
fn time_without_a_server_is_charged_to_nobody() {
    let ((home, server), logins) = (serve("turn_seconds = 7200"), keys());
    drop(pair(&server, logins.each_ref(), CARDS));
    logins[0].terminal(&server, "play ghosts --room waiting").see("(free)");
    server.signal(Signal::TERM);
    server.wait();
    // As if it had all happened a year ago.
    let back = |file: &std::path::Path, field: &str| {
        let mut json: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        json[field] = (json[field].as_i64().unwrap() - 365 * 24 * 3600).into();
        fs::write(file, json.to_string()).unwrap();
    };
    ["server", "real"].iter().for_each(|field| back(&home.path("data/server-clock"), field));
    let files = files_under(&home.path("data/rooms"));
    let records = files.iter().filter(|file| file.extension().unwrap() == "room");
    records.for_each(|record| back(record, "waiting_since"));

    let server = Server::start(&home);
    logins[0].terminal(&server, "").see("Waiting: Ghosts").see("Your turn: Probe");
}

#[test]
fn a_game_that_prints_as_it_loads_does_not_keep_the_server_from_starting() {
    let home = Home::new();
    home.write("games/prying.wasm", guest_that_describes("prying", "print"));
    let (server, login) = (Server::start(&home), Login::with_key(1));
    login.terminal(&server, "play prying --room r").see("Your line?");
    drop(server);
    login.terminal(&Server::start(&home), "watch r").see("Your line?");
}

#[test]
fn deleting_an_account_forfeits_its_matches() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let [mut hers, _his] = pair(&server, [&ana, &beto], "ghosts");
    assert_has(&beto.answer(&server, "", "a|3|Beto's secret").success(), "has been deleted");
    hers.see("Beto forfeited");
}

#[test]
fn sigterm_tells_the_players_and_saves_every_match() {
    let ((home, server), logins) = (serve("return_seconds = 600"), keys());
    let [mut first, mut second] = pair(&server, logins.each_ref(), REAL_TIME);
    let mut alone = Login::with_key(3).terminal(&server, "play probe --mode keys");
    running(&mut first).send("w").see("1 press up");
    alone.see("Inputs").send("f").see("1 press fire");
    server.signal(Signal::TERM);
    for screen in [&mut first, &mut second, &mut alone] {
        assert_has(&screen.finish().failure(1), "The server is stopping.");
        assert!(!screen.screen().alternate_screen());
    }
    assert!(server.wait().success());

    let server = Server::start(&home);
    Login::with_key(3).terminal(&server, "play probe").see("Continue: Keys");
    let mut first = logins[0].terminal(&server, "play probe --room r");
    let ticks = |text: String| {
        words(&text).split_once("Ticks ").unwrap().1.split(' ').next().unwrap().to_owned()
    };
    let stopped_at = ticks(first.see("Waiting for Guest").text());
    assert_eq!(
        ticks(first.send("w").send(F2).see("no hints").text()),
        stopped_at,
        "time waits for both"
    );
    let _second = logins[1].terminal(&server, "play probe --room r");
    first.see("2 returned").wait_for("time goes on", |screen| ticks(screen.text()) != stopped_at);
    // One press before and none while it waited, two who left and returned, and the end.
    first.send("e").see("Ended after 6 inputs.");
}

#[test]
fn a_kill_loses_no_move_that_was_seen() {
    let ((home, mut server), logins) = (serve(""), keys());
    drop(pair(&server, logins.each_ref(), "ghosts"));
    for (moves, (seat, typed)) in
        (1..).zip([(0, "2 3\r3 3\r"), (1, "5 2\r4 2\r"), (0, "3 3\r4 3\r")])
    {
        let mut screen = logins[seat].terminal(&server, "play ghosts --room r");
        screen.see("your turn").send(typed);
        screen.wait_for("the move shows", |screen| {
            words(&screen.text()).contains(&format!("Moves {moves}"))
        });
        drop(server);
        server = Server::start(&home);
    }
    logins[1].terminal(&server, "play ghosts --room r").see("your turn").see("3,3 to 4,3");
    assert_has(&home.answer("play ghosts --continue", "").failure(1), "no saved match");
}
