//! The daily challenge on a server, where its seed is a secret.

use ficha_test_support::ssh::Login;
use ficha_test_support::web::{Tab, get};
use ficha_test_support::{Server, assert_has};

use crate::serve;

/// The first board of today's challenge, and all that was printed.
fn try_over_ssh(server: &Server, login: &Login) -> (String, String) {
    let output = login.answer(server, "play candy --mode hard --daily", "0 0 0 0").success();
    (output.lines().take(12).collect(), output)
}

#[test]
fn everyone_on_one_server_has_one_board_which_no_other_machine_has() {
    let [(home, server), (_other_home, other)] = [(); 2].map(|()| serve(""));
    let (board, output) = try_over_ssh(&server, &Login::with_key(1));
    assert_has(&output, "Hard: 0 · #1 · 1-day streak");
    let (same, output) = try_over_ssh(&server, &Login::with_key(2));
    assert_has(&output, "#2");
    assert_eq!(same, board);
    for login in [Login::with_key(1), Login::keyless()] {
        let (practice, output) = try_over_ssh(&server, &login);
        assert_has(&output, "only the first try");
        assert_ne!(practice, board, "practice must not show the day's match");
    }

    assert_ne!(try_over_ssh(&other, &Login::with_key(1)).0, board);
    let local = home.answer("play candy --mode hard --daily", "0 0 0 0").success();
    assert_ne!(local.lines().take(12).collect::<String>(), board);
    assert!(!local.contains("practice"));
}

#[test]
fn today_a_try_can_be_watched_only_by_its_player_and_not_downloaded() {
    let (_home, server) = serve("");
    let [first, second] = [1, 2].map(|cookie| Tab::new(server.web_port, cookie));
    let address = "/daily/candy?mode=fixed";
    first.open(address).see("Begin a streak").tap("1").see("Move 1").enter("7 5 7 6").see("Move 2");
    let mut page = first.open(address);
    page.see("Move 2")
        .enter("0 0 0 0")
        .see("Keep this name")
        .enter("<b>Ana</b>")
        .see("<b>Ana</b> (guest)");
    let links = &page.last("match")["links"];
    assert_has(links["share"]["text"].as_str().unwrap(), "#1 · 1-day streak");
    assert_eq!((&links["share"]["address"], links["download"].is_null()), (&address.into(), true));
    page.choose("replay").reach("replay");
    let replay = &page.address();

    second.open(replay).see("before tomorrow");
    let download = format!("{}.rec", replay.replace("replay", "recordings"));
    assert!(get(&server, &download, &[]).starts_with(b"HTTP/1.1 404"));
    let mut trying = second.open(address);
    trying.see("Ana").tap("1").see("Best today");
    let other_tab = second.with("tab", "other");
    let mut practice = other_tab.open(address);
    practice.see("Practise on another match").tap("1");
    assert_eq!(practice.reach("match")["is_practice"], true);
    trying.enter("0 0 0 0").see("#2");
    other_tab.open(replay).see("before tomorrow");
}
