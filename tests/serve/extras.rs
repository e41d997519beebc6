//! Progress and the next match, on a server.

use ficha_test_support::keys::F5;
use ficha_test_support::ssh::Login;
use ficha_test_support::{Home, Server, assert_has, guest};

use crate::{pair, words};

fn serve_levels() -> (Home, Server) {
    let home = Home::new();
    home.write("games/levels.wasm", guest("levels"));
    let server = Server::start(&home);
    (home, server)
}

#[test]
fn a_key_keeps_its_progress_and_a_keyless_guest_keeps_it_for_the_visit() {
    let (home, server) = serve_levels();
    let play = |login: &Login, answers| {
        login.answer(&server, "play levels --mode solo", answers).success()
    };
    for (login, later) in [(Login::with_key(1), "Solved: 2"), (Login::keyless(), "Solved: 0")] {
        assert_has(&play(&login, "win||win"), "Solved: 1");
        assert_has(&play(&login, ""), later);
    }
    assert_has(&play(&Login::with_key(2), ""), "Solved: 0");
    server.wait_for_log("session ended", 5);
    let database = rusqlite::Connection::open(home.path("data/ficha.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM progress", [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_room_goes_on_to_the_next_level_with_each_seats_own_progress() {
    let (_home, server) = serve_levels();
    let [mut first, mut second] =
        pair(&server, [&Login::with_key(1), &Login::with_key(2)], "levels --mode pair");
    first.send("win\r").see("Next level").send(F5).see("(invited)");
    second.see("Next level").send(F5);
    for (screen, solved) in [(&mut first, "Solved 1"), (&mut second, "Solved 0")] {
        let has_begun = |text: &str| text.contains("Level 2") && text.contains(solved);
        screen.wait_for("level 2 has begun", |screen| has_begun(&words(&screen.text())));
    }
}
