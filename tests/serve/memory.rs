//! Rooms that sleep, and the server's memory budget.

use ficha_test_support::ssh::Login;
use ficha_test_support::{Server, assert_has};

use crate::{pair, serve};

#[test]
fn past_the_budget_a_new_match_is_refused_and_a_room_starts_once_another_sleeps() {
    let (_home, server) = serve("memory_mib = 8");
    let logins = [1, 2, 3, 4].map(Login::with_key);
    let first = pair(&server, [&logins[0], &logins[1]], "probe --mode cards");
    let refused = logins[2].answer(&server, "play probe --mode words", "").failure(1);
    assert_has(&refused, "no memory for another match");

    let [mut third, _fourth] = [2, 3].map(|at| {
        let mut screen = logins[at].terminal(&server, "play probe --mode cards --room next");
        screen.see("next");
        screen
    });
    third.see("no memory for another match");
    drop(first);
    third.see("secret of 1");
    // A match that has begun is never refused.
    logins[0].terminal(&server, "play probe --room r").see("secret of 1");
}

#[test]
fn a_room_that_has_slept_goes_on_and_still_hides_one_players_mistakes_from_the_other() {
    let (home, server) = serve("");
    let logins = [1, 2].map(Login::with_key);
    let [mut first, mut second] = pair(&server, logins.each_ref(), "ghosts");
    first.send("9 9\r").see("off the board").send("2 3\r3 3\r");
    second.see("your turn");
    drop((first, second));
    server.wait_for_log("match unloaded", 1);
    assert_has(&home.run(&["admin", "rooms"], "").success(), "its players are away");
    logins[1].terminal(&server, "").see("Your turn: Ghosts");
    let his = logins[1].answer(&server, "play ghosts --room r", "/leave").success();
    assert!(his.contains("2,3 to 3,3") && !his.contains("off the board"), "{his}");

    drop(server);
    let server = Server::start(&home);
    server.wait_for_log("match unloaded", 2);
    logins[1].terminal(&server, "").see("Your turn: Ghosts");
}

#[test]
fn a_room_that_sleeps_is_forfeited_in_time() {
    let (_home, server) = serve("turn_seconds = 8");
    drop(pair(&server, [&Login::with_key(1), &Login::with_key(2)], "probe --mode pair"));
    server.wait_for_log("match over", 1);
}
