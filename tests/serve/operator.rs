//! `ficha admin`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use ficha_test_support::ssh::{Login, block_on};
use ficha_test_support::{Home, Server, assert_has, files_under, wait_until};

use crate::{account, pair, serve, words};

#[test]
fn it_needs_a_running_server_and_its_own_user() {
    let home = Home::new();
    assert_has(&home.run(&["admin", "who"], "").failure(1), "No server is running");
    let server = Server::start(&home);
    assert_eq!(home.run(&["admin", "who"], "").success(), "Nobody is connected.\n");
    for path in ["data/admin", "data/admin/socket", "data/ssh_host_ed25519_key"] {
        assert_eq!(
            fs::metadata(home.path(path)).unwrap().permissions().mode() & 0o077,
            0,
            "{path}"
        );
    }
    drop(server);
    assert_has(
        &home.run(&["admin", "who", "--lang", "es"], "").failure(1),
        "No hay ningún servidor",
    );
}

#[test]
fn who_lists_and_kick_ends_a_connection() {
    let (home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    let mut hers = ana.terminal(&server, "play probe --mode keys");
    let mut guest = Login::keyless().pipe(&server, "");
    hers.see("Inputs");
    guest.hear("Option:");
    let who = words(&home.run(&["admin", "who"], "").success());
    assert_has(&who, &format!("2 Ana 127.0.0.1 0 playing probe {}", ana.fingerprint()));
    assert_has(&home.run(&["admin", "kick", "Nadie"], "").failure(1), "Nobody who is connected");
    for (who, screen) in [("3", &mut guest), ("ana", &mut hers)] {
        assert_has(&home.run(&["admin", "kick", who], "").success(), "Connections ended: 1.");
        assert_has(&screen.finish().failure(1), "The operator has ended your connection.");
    }
    assert_has(&ana.answer(&server, "", "").success(), "Account: Ana");
}

#[test]
fn a_ban_holds_for_an_account_a_key_or_an_address_until_it_is_lifted() {
    let (home, server) = serve("");
    let admin = |command, who: &str| home.run(&["admin", command, who], "");
    let (ana, guest) = (account(&server, 1, "Ana"), Login::with_key(2));
    let mut hers = ana.terminal(&server, "");
    hers.see("Account: Ana");
    admin("ban", "Ana").success();
    admin("ban", &guest.fingerprint()).success();
    assert_has(&hers.finish().failure(1), "You are banned");
    drop(server);

    let server = Server::start(&home);
    for login in [&ana, &guest] {
        assert_has(&login.answer(&server, "", "").failure(1), "You are banned");
    }
    let by_password = Login::keyless().answer(&server, "", "a|1|Ana|Ana's secret").success();
    assert!(
        by_password.contains("You are banned") && !by_password.contains("Hello"),
        "{by_password}"
    );
    admin("ban", "127.0.0.1").success();
    assert!(block_on(Login::keyless().connect(server.port)).is_err());
    for who in ["127.0.0.1", "ana", &guest.fingerprint()] {
        admin("unban", who).success();
    }
    assert_has(&admin("unban", "Ana").failure(1), "is not banned");
    assert_has(&ana.answer(&server, "", "").success(), "Account: Ana");
    guest.answer(&server, "", "").success();
}

#[test]
fn a_new_password_shuts_out_whoever_had_the_old_one() {
    let (home, server) = serve("");
    let thief = account(&server, 1, "Ana");
    let mut screen = thief.terminal(&server, "");
    screen.see("Account: Ana");
    let printed = home.run(&["admin", "reset-password", "ana"], "").success();
    let password = printed.split_whitespace().last().unwrap();
    assert_has(&screen.finish().failure(1), "has reset");
    assert!(!thief.answer(&server, "", "a|1|Ana|Ana's secret").success().contains("Hello"));
    assert_has(
        &Login::keyless().answer(&server, "", &format!("a|1|Ana|{password}")).success(),
        "Hello, Ana!",
    );
    assert!(!server.log().contains(password));
}

#[test]
fn rooms_are_listed_and_closed_at_any_stage() {
    let (home, server) = serve("");
    let admin = |arguments: &[&str]| home.run(&[&["admin"], arguments].concat(), "");
    assert_eq!(admin(&["rooms"]).success(), "There are no rooms.\n");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let [mut hers, _his] = pair(&server, [&ana, &beto], "ghosts");
    let mut waiting = ana.terminal(&server, "play ghosts --room castle");
    waiting.see("(free)");
    let rooms = words(&admin(&["rooms"]).success());
    assert_has(&rooms, "r ghosts in play Ana, Beto castle ghosts waits for players Ana");
    for (name, screen) in [("r", &mut hers), ("Castle", &mut waiting)] {
        assert_has(&admin(&["close", name]).success(), "is closed");
        screen.see("The operator has closed room");
    }
    assert_has(&admin(&["close", "r"]).failure(1), "no room called");
    wait_until("nothing is left of them", || files_under(&home.path("data/rooms")).is_empty());
    assert!(!home.path("data/recordings").exists());
}
