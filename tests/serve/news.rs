//! Telling players what they have missed, and calling them back.

use std::fs;

use ficha_test_support::keys::F5;
use ficha_test_support::ssh::Login;
use ficha_test_support::{Server, assert_has, guest};

use crate::{Screen, account, choose, pair, resign, serve};

const CARDS: &str = "probe --mode cards";

fn bells(screen: &Screen) -> usize {
    screen.output().iter().filter(|&&byte| byte == 7).count()
}

#[test]
fn whoever_was_away_at_the_end_is_told_once_in_the_menu_even_after_a_restart() {
    let ((home, server), logins) = (serve(""), [1, 2].map(Login::with_key));
    let [mut first, mut second] = pair(&server, logins.each_ref(), CARDS);
    second.hang_up();
    first.see("2 left").send("e").see("Ended after");
    server.wait_for_log("match over", 1);
    drop(server);
    let server = Server::start(&home);
    let menu = logins[1].answer(&server, "--lang es", "0").success();
    assert_has(&menu, "en la sala r terminó. Ended after 2 inputs.");
    assert!(!logins[1].answer(&server, "", "0").success().contains("Ended after"));
    assert!(!logins[0].answer(&server, "", "0").success().contains("Ended after"));
}

#[test]
fn a_challenger_who_was_away_is_told_the_answer() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    for (answer, news) in [("Decline", "Beto has declined."), ("Accept", "Beto has accepted")] {
        let before = server.log().matches("session ended").count();
        let mut hers = ana.terminal(&server, "play ghosts");
        hers.see("Play Ghosts").send("1").see("player 2").send("Beto\r").see("(invited)").hang_up();
        server.wait_for_log("session ended", before + 1);
        let mut his = beto.terminal(&server, "");
        choose(choose(&mut his, "Challenge: Ghosts"), answer).see_no("Decline");
        assert_has(
            &ana.answer(&server, "", "0").success(),
            &format!("While you were away: {news}"),
        );
        his.hang_up();
        server.wait_for_log("session ended", before + 3);
    }
}

#[test]
fn the_bell_rings_when_a_rival_arrives_and_when_the_turn_comes() {
    let (_home, server) = serve("");
    let command = format!("play {CARDS} --room r");
    let mut first = Login::with_key(1).terminal(&server, &command);
    assert_eq!(bells(first.see("(free)")), 0);
    let mut second = Login::with_key(2).terminal(&server, &command);
    first.see("your turn").wait_for("it rings", |screen| bells(screen) > 0);
    let before = bells(second.see("Waiting for"));
    first.send("f");
    second.see("your turn").wait_for("it rings", |screen| bells(screen) == before + 1);
}

#[test]
fn onlookers_follow_a_rematch_which_line_mode_can_ask_for() {
    let (_home, server) = serve("");
    let command = format!("play {CARDS} --room r");
    let mut first = Login::with_key(1).terminal(&server, &format!("{command} --lines"));
    first.see("Give up my seat");
    let mut second = Login::with_key(2).terminal(&server, &command);
    let mut onlooker = Login::keyless().terminal(&server, "watch r");
    onlooker.see("You are watching");
    first.see("Action:").send("end\r").see("Type /rematch").send("/rematch\r");
    onlooker.see("Ended after");
    second.see("Accept the rematch").send(F5).see("your turn").send("f");
    onlooker.see_no("Ended after").see("1 press fire");
}

#[test]
fn a_deleted_account_gets_no_rematch_and_history_names_a_guest() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let [mut hers, mut his] = pair(&server, [&ana, &beto], "ghosts");
    resign(&mut his).see("resigned");
    beto.answer(&server, "play ghosts", "4|c|Beto's secret|y").success();
    hers.see("You win!").send(F5).see("Beto").see("no longer");

    let [_hers, mut guest] = pair(&server, [&ana, &Login::with_key(3)], "ghosts");
    resign(&mut guest).see("resigned");
    server.wait_for_log("match over", 2);
    let history = ana.answer(&server, "play ghosts", "3|a").success();
    assert!(history.lines().any(|line| line.matches("Guest").count() == 2), "{history}");
}

#[test]
fn a_room_that_was_waiting_starts_with_the_current_version_and_then_outlasts_the_file() {
    let ((home, server), logins) = (serve(""), [1, 2].map(Login::with_key));
    let command = format!("play {CARDS} --room r");
    let mut first = logins[0].terminal(&server, &command);
    first.see("(free)");
    let mut menu = Login::keyless().terminal(&server, "");
    let mut changed = guest("probe");
    let title = changed.windows(5).position(|bytes| bytes == b"Probe").unwrap();
    changed[title..][..5].copy_from_slice(b"Prove");
    home.write("games/probe.wasm", changed);
    menu.see("5 Prove");
    logins[1].terminal(&server, &command).see("secret of 2");
    first.see("secret of 1").see("Prove").hang_up();
    fs::remove_file(home.path("games/probe.wasm")).unwrap();
    menu.see_no("5 Prove");
    logins[0].terminal(&server, &command).see("secret of 1");
}

#[test]
fn news_that_an_idle_connection_has_not_shown_reaches_the_next() {
    let ((_home, server), logins) = (serve(""), [1, 2].map(Login::with_key));
    let mut idle = logins[1].pipe(&server, "");
    idle.hear("Option:");
    let [mut first, mut second] = pair(&server, logins.each_ref(), CARDS);
    second.hang_up();
    first.see("2 left").send("e").see("Ended after");
    server.wait_for_log("match over", 1);
    assert_has(&logins[1].answer(&server, "", "0").success(), "Ended after 2 inputs.");
}
