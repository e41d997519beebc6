//! Finding one another, and playing.

use std::fs;

use ficha_test_support::keys::{ENTER, ESC, F2, F3, F5, LEFT, RIGHT, UP};
use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, assert_has, files_under, repository};

use crate::{Screen, account, choose, pair, resign, running, serve, words};

fn ranking(server: &Server, login: &Login) -> String {
    words(&login.answer(server, "play ghosts", "3|b").success())
}

#[test]
fn a_room_by_name_fills_its_seats_and_then_has_onlookers() {
    let (_home, server) = serve("public_address = 'example.org:22'");
    let command = "play probe --mode cards --room Sala-Ñ";
    let mut first = Login::keyless().terminal(&server, command);
    first.see("Room sala-ñ").see("ssh -t example.org play probe --room sala-ñ");
    let mut early = Login::keyless().terminal(&server, "watch sala-ñ");
    early.see("Room sala-ñ");
    assert_has(
        &Login::keyless().answer(&server, "play ghosts --room sala-ñ", "").failure(1),
        "another game",
    );
    let mut second = Login::keyless().terminal(&server, "play probe --room sala-ñ");
    first.see("secret of 1").see("your turn");
    let mut late = Login::keyless().terminal(&server, command);
    early.see("2 watching").send("f");
    late.see("You are watching").send("f");
    first.send("f").see("Waiting for Guest");
    second.see("1 press fire").see("secret of 2").send("e");
    for screen in [&mut first, &mut second, &mut early, &mut late] {
        screen.see("Ended after 2 inputs.");
    }
    let was_sent = |screen: &Screen, text| String::from_utf8_lossy(screen.output()).contains(text);
    assert!(
        !was_sent(&early, "secret") && !was_sent(&late, "secret") && !was_sent(&first, "keyboard")
    );
    assert!(!early.text().contains("Rematch"));
}

#[test]
fn the_menu_shows_open_rooms_and_live_matches_as_they_come_and_go() {
    let (_home, server) = serve("");
    let [mut host, mut joiner, mut onlooker] =
        [1, 2, 3].map(|key| Login::with_key(key).terminal(&server, ""));
    host.see("Rooms")
        .send("r")
        .see("no rooms")
        .send("1")
        .see("Ghosts")
        .send("3")
        .see("others watch")
        .send("1");
    host.see("Open the room")
        .send("2")
        .see("Current")
        .send("3")
        .see("Difficulty: GENIUS")
        .send("1")
        .see("Room ghosts-1");
    choose(&mut joiner, "Join: Ghosts").see("GENIUS").see("(free)");
    host.see("(free)");
    choose(&mut joiner, "Take the seat").see("Waiting for Guest");
    choose(&mut onlooker, "Watch: Ghosts").see("You are watching");
    resign(host.see("1 watching")).see("resigned");
    onlooker.see("resigned").send(ESC).see("Rooms").see_no("Watch: Ghosts");
}

#[test]
fn a_challenge_seats_nobody_until_it_is_accepted_and_a_rematch_is_one_key() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let mut hers = ana.terminal(&server, "play ghosts");
    hers.see("Play Ghosts").send("1").see("player 2").send("Nadie\r").see("Nadie").see_no("Create");
    hers.see("› Nadie").send("\x15beto\r").see("Beto (invited)");
    let mut stranger = Login::keyless().terminal(&server, "play ghosts --room ghosts-1");
    stranger.see("Beto (invited)");
    let mut his = beto.terminal(&server, "");
    choose(choose(&mut his, "Challenge: Ghosts"), "Decline").see("Rooms");
    hers.see("Beto has declined.").see("Play Ghosts").send("1").see("player 2").send("Beto\r");
    choose(choose(his.see("Ana challenges you"), "Challenge: Ghosts"), "Accept")
        .see("Waiting for Ana");

    resign(&mut his).see("Ana earns 3 points.");
    hers.see("You win!").send(F5).see("Beto (invited)");
    his.see("Accept the rematch").send(F5).see("your turn").see("F1 Beto");
    resign(hers.see("Waiting for Beto")).see("Beto earns 3 points.");
    assert_has(&ranking(&server, &ana), "1 Ana 3 2 1 NORMAL RANDOM");
}

#[test]
fn points_need_two_accounts() {
    let (_home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    let [mut hers, mut guest] = pair(&server, [&ana, &Login::with_key(2)], "ghosts");
    resign(&mut guest);
    assert!(!hers.see("You win!").text().contains("earns"));
    let at_one_keyboard =
        ana.answer(&server, "play ghosts --mode duel", "2 3|3 3|-1 -1|y").success();
    assert!(
        at_one_keyboard.contains("Ana triumphed") && !at_one_keyboard.contains("earns"),
        "{at_one_keyboard}"
    );
    assert_has(&ranking(&server, &ana), "1 Ana 0 0 0 ");
}

#[test]
fn the_computer_takes_an_empty_seat_even_after_a_restart() {
    let (home, server) = serve("");
    let mut screen = Login::with_key(1).terminal(&server, "play ghosts --room r");
    choose(&mut screen, "computer: Easy")
        .see("F2 Computer")
        .send("2 3\r3 3\r")
        .see("Computer moved");
    drop(server);
    let server = Server::start(&home);
    let mut screen = Login::with_key(1).terminal(&server, "play ghosts --room r");
    screen.see("your turn").send("2 5\r3 5\r");
    screen
        .wait_for("the computer has answered", |screen| words(&screen.text()).contains("Moves 4"));
}

#[test]
fn a_shared_match_has_no_pause_hint_or_rewind_and_nothing_stops_its_time() {
    let (_home, server) = serve("");
    let [mut first, mut second] =
        pair(&server, [&Login::keyless(), &Login::keyless()], "probe --mode pair");
    running(&mut second)
        .send(UP)
        .see("2 press up")
        .send(F2)
        .see("no hints")
        .send(F3)
        .send(F5)
        .send("\x1b[O")
        .send(ESC)
        .see("goes on");
    assert!(!second.text().contains("Rewind") && !second.text().contains("Restart"));
    let ticks = |screen: &Screen| {
        words(&screen.text()).split_once("Ticks ")?.1.split(' ').next()?.parse::<u32>().ok()
    };
    first.resize(20, 5).see("small");
    let mut onlooker = Login::keyless().terminal(&server, "watch r");
    let then = ticks(onlooker.see("Ticks")).unwrap();
    onlooker.wait_for("time has passed", |screen| ticks(screen) > Some(then + 30));
}

#[test]
fn a_seat_in_real_time_is_lost_by_going_back_or_by_staying_away() {
    let (_home, server) = serve("return_seconds = 1");
    let mut menu = Login::keyless().terminal(&server, "");
    let mut opener = Login::with_key(1).terminal(&server, "play probe --mode pair --room r");
    menu.see("Join: Probe");
    opener.see("(free)").send(ESC).see("Choose a mode");
    menu.see_no("Join: Probe");
    let mut opener = Login::with_key(1).terminal(&server, "play probe --mode pair --room r");
    menu.see("Join: Probe");
    opener.hang_up();
    menu.see_no("Join: Probe");
}

#[test]
fn a_move_clock_forfeits_whoever_is_late() {
    let (_home, server) = serve("");
    let mut first = Login::with_key(1).terminal(&server, "play ghosts");
    choose(&mut first, "Open a room")
        .see("others watch")
        .send("1")
        .see("No clock")
        .send("\x1b[B\x1b[B\x1b[B");
    first
        .send(LEFT)
        .see("5 min")
        .send(RIGHT)
        .see("No clock")
        .send(RIGHT)
        .see("15 s")
        .send("1")
        .see("(free)");
    let mut second = Login::with_key(2).terminal(&server, "play ghosts --room ghosts-1");
    first.see("your turn · 0:").send("2 3\r3 3\r");
    second.see("your turn · 0:").see("forfeited the match");
    second.see("Tab see the board").send("\t").see("bad: horns");
    first.see("You win!").send(ENTER).see("Start Menu");
}

#[test]
fn a_component_of_release_1_plays_online_as_it_is_and_its_recording_verifies() {
    let home = Home::new();
    let components = repository().join("tests/releases/1.0.0/data/components");
    let ghosts =
        components.join("ab847fd29021901f761e8ad282cd746e206e732a4e29d9cce81f53c56daa091e.wasm");
    home.write("games/ghosts.wasm", fs::read(ghosts).unwrap());
    let server = Server::start(&home);
    let [mut first, mut second] = pair(&server, [&Login::with_key(1), &Login::keyless()], "ghosts");
    first.send("2 3\r3 3\r");
    second.see("your turn").hang_up();
    first.see("You win!").see("forfeited");

    let [recording] = &files_under(&home.path("data/recordings"))[..] else {
        panic!("one recording")
    };
    let replay = |flag| home.run(&["replay", recording.to_str().unwrap(), flag], "").success();
    assert_has(&replay("--verify"), "forfeited the match");
    let script = replay("--script");
    assert_has(&words(&script), "seat 2 leave forfeit");
    let component = home.path("games/ghosts.wasm");
    assert_has(
        &home.run(&["run", component.to_str().unwrap()], script + "view\n").success(),
        "forfeited the match",
    );
}
