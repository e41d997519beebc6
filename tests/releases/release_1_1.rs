//! Extras 1.0.0, recording 2, database 2, tickets with checksums, and what a server keeps.

use std::fs;

use ficha_test_support::ssh::Login;
use ficha_test_support::web::Tab;
use ficha_test_support::{Home, Server, assert_has};

use crate::{Release, assert_recordings_play, play};

const RELEASE: Release = Release("1.1.0");

#[test]
fn a_component_with_the_extras_passes_its_script_and_golden_screen() {
    let arguments =
        ["test", &RELEASE.file("scripts"), "--game", &RELEASE.file("games/levels.wasm")];
    assert_has(&Home::new().run(&arguments, "").success(), "1 script passed");
}

#[test]
fn a_recording_with_progress_and_a_forfeit_ends_on_the_same_view() {
    RELEASE.assert_ends_on_the_same_view("forfeit");
}

#[test]
fn progress_still_unlocks_its_levels_and_no_more() {
    let home = RELEASE.home();
    for (game, mode) in [("candy", "journey"), ("levels", "solo")] {
        let start = |level| home.run(&["play", game, "--mode", mode, "--set", level], "");
        start("level=2").success();
        assert_has(&start("level=3").failure(1), "not unlocked");
    }
}

#[test]
fn a_guests_name_the_recordings_and_the_remembered_login_are_kept() {
    let home = RELEASE.home();
    let scores = play(&home, &[], "c|1|4");
    assert!(scores.contains("1 Íñigo (guest) 30") && !scores.contains("damaged"), "{scores}");
    assert_recordings_play(&home, 4);
    home.terminal(&[]).see("Ñandú");
}

#[test]
fn a_first_try_at_a_challenge_continues_and_ranks() {
    let output = play(&RELEASE.home(), &["play", "candy", "--continue"], "0 0 0 0");
    assert_has(&output, "2026-12-29 · Fixed board: ");
    assert!(!output.contains("practice") && !output.contains("no score"), "{output}");
}

#[test]
fn a_server_keeps_its_links_settings_rooms_and_bans() {
    let home = RELEASE.home();
    let server = Server::start(&home);
    assert_has(&Login::with_key(1).answer(&server, "", "b|2").success(), "Current: Light");
    Tab::new(server.web_port, 1).open("/room/castle").see("said e4").enter("win").see("You win!");
    assert_has(&Login::with_key(3).answer(&server, "", "").failure(1), "banned");
    assert!(!server.log().contains("WARN"), "{}", server.log());
}

#[test]
fn settings_hold() {
    let home = RELEASE.home();
    home.write("config.toml", fs::read(RELEASE.file("config.toml")).unwrap());
    home.terminal(&["play", "levels", "--mode", "solo"]).see("Dites :").see("+--");
    let greeting = Server::start(&home).greeting.clone();
    assert!(
        greeting.contains("https://games.example.org/")
            && greeting.contains("ssh -t games.example.org")
    );
}

#[test]
fn a_backup_leaves_the_database_as_that_release_can_still_serve_it() {
    let home = RELEASE.home();
    let database = || std::fs::read(home.path("data/ficha.db")).unwrap();
    let before = database();
    std::fs::create_dir(home.path("empty")).unwrap();
    home.run(&["backup", home.path("empty/.").to_str().unwrap()], "").success();
    assert!(database() == before && home.path("empty/data/ficha.db").exists());
}
