//! Matches of three or more players, who come and go.

use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, assert_has, files_under, guest};

use crate::{Screen, choose, resign, words};

fn serve(settings: &str) -> (Home, Server) {
    let home = Home::new();
    home.write("games/party.wasm", guest("party"));
    home.write("config.toml", format!("[serve]\n{settings}"));
    let server = Server::start(&home);
    (home, server)
}

/// Seats `N` people in order, in a room for `seats`.
fn gather<const N: usize>(server: &Server, mode: &str, seats: usize) -> [Screen; N] {
    let command = format!("play party --mode {mode} --set players={seats} --room r");
    std::array::from_fn(|seat| {
        let mut screen = Login::with_key(seat as u32).terminal(server, &command);
        screen.see(if seat + 1 < seats { "Give up my seat" } else { "Esc menu" });
        screen
    })
}

fn bid(screen: &mut Screen, number: u8) {
    screen.see("your turn").send(format!("{number}\r")).see_no("your turn");
}

/// Checks each seat's result, place and score in the one recording, through its script.
fn assert_standings(home: &Home, server: &Server, expected: &[(&str, u8, i64)]) {
    server.wait_for_log("match over", 1);
    let [recording] = &files_under(&home.path("data/recordings"))[..] else {
        panic!("one recording")
    };
    let replay = |flag| home.run(&["replay", recording.to_str().unwrap(), flag], "").success();
    replay("--verify");
    let view = home.run(&["run", "party"], replay("--script") + "view\n").success();
    let view: serde_json::Value = serde_json::from_str(view.lines().last().unwrap()).unwrap();
    let standing = |seat: &serde_json::Value| {
        (seat["result"].to_string(), seat["rank"].to_string(), seat["score"].to_string())
    };
    let found: Vec<_> = view["outcome"]["seats"].as_array().unwrap().iter().map(standing).collect();
    let expected = expected.iter();
    let expected = expected
        .map(|(result, rank, score)| (format!("{result:?}"), rank.to_string(), score.to_string()));
    assert_eq!(found, expected.collect::<Vec<_>>());
}

#[test]
fn six_seats_lose_two_players_and_end_with_the_games_own_scores() {
    let (home, server) = serve("");
    let [mut a, mut b, mut c, mut d, mut e, mut f] = gather(&server, "skipping", 6);
    bid(&mut a, 10);
    bid(&mut b, 90);
    resign(&mut b).see("The others play on.");
    resign(d.see("Esc menu")).see("The others play on.");
    bid(&mut c, 30);
    bid(&mut e, 50);
    bid(&mut f, 20);
    e.see("You win!");
    let expected = [
        ("lost", 4, 10),
        ("lost", 6, 90),
        ("lost", 2, 30),
        ("lost", 5, 0),
        ("won", 1, 50),
        ("lost", 3, 20),
    ];
    assert_standings(&home, &server, &expected);
}

#[test]
fn the_computer_takes_a_seat_that_the_game_cannot_do_without_and_wins_nothing() {
    let (home, server) = serve("");
    let [mut a, mut b, mut c] = gather(&server, "stand-in", 3);
    resign(&mut b);
    a.see("The computer plays that seat.");
    bid(&mut a, 10);
    bid(&mut c, 30);
    assert_standings(&home, &server, &[("lost", 2, 10), ("lost", 3, 0), ("won", 1, 30)]);
}

#[test]
fn failing_both_the_match_ends_only_when_it_waits_for_the_empty_seat() {
    let (home, server) = serve("");
    let [mut a, mut b, mut c] = gather(&server, "rigid", 3);
    resign(&mut c);
    bid(&mut a, 10);
    bid(&mut b, 30);
    assert_standings(&home, &server, &[("drawn", 1, 0), ("drawn", 1, 0), ("lost", 3, 0)]);
}

#[test]
fn in_real_time_an_eliminated_player_may_go_and_one_who_is_needed_forfeits() {
    let (home, server) = serve("return_seconds = 2");
    let [mut a, mut b, mut c, mut d] = gather(&server, "sudden", 4);
    a.wait_out_countdown().send("70\r");
    b.wait_for("she has bid", |screen| words(&screen.text()).contains("Bids 1 "));
    a.hang_up();
    d.hang_up();
    b.see("forfeited the match. The others play on.").send("10\r");
    c.send("30\r");
    let expected = [("won", 1, 70), ("lost", 3, 10), ("lost", 2, 30), ("lost", 4, 0)];
    assert_standings(&home, &server, &expected);
}

#[test]
fn only_the_opener_starts_with_those_present_or_adds_computers() {
    let (_home, server) = serve("");
    let [mut opener, mut second, mut third] = gather(&server, "stand-in", 5);
    assert_has(&words(&opener.see("Start with these 3 players").text()), "computer: Bold");
    assert!(!third.text().contains("Start with") && !third.text().contains("computer"));
    choose(&mut opener, "Start with these 3 players");
    bid(&mut opener, 1);
    bid(&mut second, 2);
    bid(&mut third, 3);
    third.see("You win!");
}
