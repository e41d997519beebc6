//! Guests, keys and accounts.

use std::fs;

use ficha_test_support::ssh::Login;
use ficha_test_support::{
    Home, Server, assert_has, assert_in_order, files_under, repository, wait_until,
};

use crate::{account, serve, words};

#[test]
fn a_key_is_a_guest_who_is_remembered_and_shares_nothing() {
    let (home, server) = serve("");
    home.answer("play probe --mode keys", "f").success();
    let (ana, beto) = (Login::with_key(1), Login::with_key(2));
    ana.answer(&server, "", "b|1|2").success();
    ana.answer(&server, "play probe --mode words", "hola").success();
    drop(server);

    let server = Server::start(&home);
    let hers = ana.answer(&server, "play probe", "c1").success();
    assert!(
        hers.contains("c1. Continuar: Words")
            && hers.contains("1 line hola")
            && !hers.contains("c2."),
        "{hers}"
    );
    assert_has(&ana.answer(&server, "--lang en", "").success(), "Settings");
    for other in [beto, Login::keyless()] {
        let theirs = other.answer(&server, "play probe", "").success();
        assert!(theirs.contains("Choose a mode") && !theirs.contains("Continue"), "{theirs}");
    }
    assert_has(&home.answer("play probe --continue", "").success(), "1 press fire");
}

#[test]
fn without_a_key_one_is_a_guest_for_the_visit() {
    let (home, server) = serve("");
    let saves = || files_under(&home.path("data/saves")).len();
    let start = |server: &Server| {
        let mut screen = Login::keyless().terminal(server, "play probe --mode keys");
        screen.see("Inputs").send("f").see("1 press fire").send(ficha_test_support::keys::ESC);
        crate::choose(&mut screen, "Back to the menu").see("Continue: Keys");
        screen
    };
    let mut screen = start(&server);
    assert!(!Login::keyless().answer(&server, "play probe", "").success().contains("Continue"));
    screen.hang_up();
    wait_until("their save is gone", || saves() == 0);

    let _screen = start(&server);
    drop(server);
    assert_eq!(saves(), 2);
    let _server = Server::start(&home);
    assert_eq!(saves(), 0);
}

#[test]
fn a_key_is_linked_only_if_its_owner_agrees_and_the_profile_removes_it() {
    let (_home, server) = serve("");
    let (laptop, school) = (account(&server, 1, "Ana"), Login::with_key(2));
    laptop.answer(&server, "", "b|2|2").success();
    let declined = school.answer(&server, "", "a|1|ana|Ana's secret|2|0|b|2").success();
    assert!(
        declined.contains("Remember this device?") && declined.contains("Current: Light"),
        "{declined}"
    );
    assert!(!school.answer(&server, "", "").success().contains("Ana"));
    let keyless = Login::keyless().answer(&server, "", "a|1|ana|Ana's secret").success();
    assert!(keyless.contains("Hello, Ana!") && !keyless.contains("Remember"), "{keyless}");

    let profile = laptop.answer(&server, "play ghosts", "4|e|1").success();
    assert_in_order(&profile, &["1. russh", " · 127.0.0.1 · ", "(in use)"]);
    assert_has(&profile, "No SSH key or browser logs in to this account.");
    assert!(!laptop.answer(&server, "", "").success().contains("Ana"));
}

#[test]
fn no_account_can_pass_for_a_guest() {
    let (_home, server) = serve("");
    for name in ["Guest 123", "invitado-7"] {
        let output = Login::keyless().answer(&server, "", &format!("a|2|{name}|secret")).success();
        assert!(
            !output.contains("has been created") && output.contains("You are playing as a guest"),
            "{output}"
        );
    }
}

#[test]
fn release_1s_database_is_migrated_with_its_accounts_and_points() {
    let (home, kept) = (Home::new(), repository().join("tests/releases/1.0.0"));
    for file in files_under(&kept.join("data")) {
        home.write(file.strip_prefix(&kept).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
    let (server, login) = (Server::start(&home), Login::with_key(1));
    assert_has(
        &login.answer(&server, "", "a|1|ñandú|pío pío|1").success(),
        "This device is linked",
    );
    let reports = words(&login.answer(&server, "play ghosts --lang es", "3|a|b").success());
    assert_has(&reports, "O'Brien triunfó por retiro de Ñandú!");
    assert_has(&reports, "1 O'Brien 3 1 1 GENIUS ALEATORIO");
    assert!(!server.log().contains("WARN"), "{}", server.log());
}

#[test]
fn a_duel_saved_at_one_keyboard_is_not_offered_to_one_of_its_players() {
    let (home, server) = serve("");
    let ana = account(&server, 1, "Ana");
    account(&server, 2, "Beto");
    home.answer("play ghosts", "1|Ana|Ana's secret|1|Beto|2 3|3 3").success();
    assert_eq!(files_under(&home.path("data/saves")).len(), 2);
    assert!(!ana.answer(&server, "play ghosts", "").success().contains("Continue"));
}
