//! `ficha play --continue`.

use std::fs;

use ficha_test_support::{Home, Signal, assert_in_order, guest, repository};

use crate::{CANDY, recordings, results};

const CONTINUE: &str = "play candy --continue";
const SAVES: &str = "saves/bundled/candy";

/// The last board with its stats.
fn last_board(text: &str) -> Vec<&str> {
    text[text.rfind("\n9 ").unwrap()..].lines().take(12).collect()
}

#[test]
fn a_match_played_in_pieces_ends_as_one_played_at_once_and_counts_once() {
    let (whole, home) =
        (Home::new().answer(CANDY, "9 1 9 2|1 8 1 9|0 0 0 0").success(), Home::new());
    assert_in_order(&home.answer(CANDY, "9 1 9 2").success(), &["The match is saved"]);
    home.answer(CONTINUE, "1 8 1 9").success();
    assert_eq!(last_board(&home.answer(CONTINUE, "0 0 0 0").success()), last_board(&whole));
    assert_in_order(&home.answer(CONTINUE, "").failure(1), &["no saved match of MiniCandyCrash"]);
    assert_eq!(results(&home), 1);
}

#[test]
fn a_killed_host_loses_no_move_and_a_living_one_keeps_its_save_to_itself() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "candy", "--lines", "--mode", "fixed"]);
    terminal.send("9 1 9 2\r").see("Moves made: 1").send("x\r").see("\"x\"");
    home.answer(CONTINUE, "").failure(1);
    terminal.signal(Signal::KILL).wait_for_exit();
    assert_in_order(&home.answer(CONTINUE, "").success(), &["Continuing", "Moves made: 1"]);
}

#[test]
fn a_host_killed_between_storing_a_result_and_dropping_its_save_counts_it_once() {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2").success();
    let save = recordings(&home, SAVES).remove(0);
    let ticket = fs::read(save.with_extension("ticket")).unwrap();
    home.answer(CONTINUE, "0 0 0 0").success();
    fs::rename(recordings(&home, "recordings").remove(0), &save).unwrap();
    fs::write(save.with_extension("ticket"), ticket).unwrap();
    assert_in_order(&home.answer(CONTINUE, "").success(), &["Place in the high scores: 1"]);
    assert_eq!((results(&home), recordings(&home, "recordings").len()), (1, 1));
}

#[test]
fn a_torn_save_resumes_from_its_last_whole_event() {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2|1 8 1 9").success();
    let save = recordings(&home, SAVES).remove(0);
    let bytes = fs::read(&save).unwrap();
    let second_move = bytes.windows(7).position(|window| window == b"1 8 1 9").unwrap();
    fs::write(&save, &bytes[..second_move + 3]).unwrap();
    assert_in_order(
        &home.answer(CONTINUE, "1 8 1 9").success(),
        &["Moves made: 1", "Moves made: 2"],
    );
    assert_in_order(&home.answer(CONTINUE, "0 0 0 0").success(), &["in 2 moves"]);
}

#[test]
fn a_damaged_save_is_reported_once_and_left_on_disk() {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2").success();
    let save = recordings(&home, SAVES).remove(0);
    let mut bytes = fs::read(&save).unwrap();
    bytes[20] ^= 1;
    fs::write(&save, &bytes).unwrap();
    assert_in_order(&home.answer(CONTINUE, "").failure(1), &[".rec: ", "altered or damaged"]);
    assert_in_order(&home.answer(CONTINUE, "").failure(1), &["no saved match"]);
    assert!(fs::read(&save).unwrap() == bytes);
}

#[test]
fn a_crash_that_cannot_be_exported_leaves_its_save_on_disk_and_off_the_menu() {
    let home = Home::new();
    home.write("games/probe.wasm", guest("probe"));
    home.write("data/crashes", "");
    let complaint = home.answer("play probe --mode keys", "f|t").failure(1);
    assert!(complaint.contains("told to trap") && !complaint.contains("reproduces"), "{complaint}");
    assert_in_order(&home.answer("play probe --continue", "").failure(1), &["no saved match"]);
    let save = recordings(&home, "saves/installed/probe").remove(0);
    let script = home.run(&["replay", save.to_str().unwrap(), "--script"], "").success();
    assert_in_order(&script, &["press fire"]);
}

#[test]
fn a_save_that_only_a_newer_ficha_can_open_stays_on_offer() {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2").success();
    let save = recordings(&home, SAVES).remove(0);
    let whole = fs::read(&save).unwrap();
    let mut newer = whole.clone();
    newer[b"FICHAREC".len()] = 99;
    fs::write(&save, newer).unwrap();
    assert_in_order(&home.answer(CONTINUE, "").failure(1), &["update ficha"]);
    fs::write(&save, whole).unwrap();
    assert_in_order(&home.answer(CONTINUE, "").success(), &["Moves made: 1"]);
}

#[test]
fn a_save_that_passes_a_lowered_limit_continues_once_it_is_raised() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest("hostile"));
    let generous = "[limits]\ntransfer_mib = 64\n";
    home.write("config.toml", generous);
    home.answer("play hostile --mode input --set deed=huge-log", "go").success();
    home.write("config.toml", "");
    for _ in 0..2 {
        assert_in_order(
            &home.answer("play hostile --continue", "").failure(1),
            &["stopped in input"],
        );
    }
    assert_eq!(recordings(&home, "crashes").len(), 1);
    home.write("config.toml", generous);
    assert_in_order(&home.answer("play hostile --continue", "").success(), &["The match is saved"]);
}

#[test]
fn a_recording_that_cannot_be_filed_stays_a_save_and_its_result_counts_once() {
    let home = Home::new();
    let obstacle = home.write("data/recordings", "");
    home.answer(CANDY, "9 1 9 2|0 0 0 0").success();
    fs::remove_file(obstacle).unwrap();
    home.answer(CONTINUE, "").success();
    assert_eq!((recordings(&home, "recordings").len(), results(&home)), (1, 1));
}

#[test]
fn a_mode_picks_among_the_saves() {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2").success();
    home.answer("play candy --mode hard", "x").success();
    assert_in_order(
        &home.answer("play candy --continue --mode fixed", "").success(),
        &["Moves made: 1"],
    );
    home.answer("play candy --continue --mode easy", "").failure(1);
}

#[test]
fn an_accounts_duel_needs_its_login_and_still_earns_the_points() {
    let home = Home::new();
    home.answer("play ghosts", "2|Luis|y|5|2|Ana|x|1|Luis|2 2|3 2").success();
    let resume = |answers| home.answer("play ghosts --continue", answers).success();
    assert_in_order(&resume("Ana|wrong"), &["The password is wrong.", "Start Menu"]);
    assert_in_order(&resume("Luis|y"), &["no saved match"]);
    assert_in_order(&resume("Ana|x|-1 -1|y"), &["Luis, choose a ghost", "Ana earns 3 points."]);
}

#[test]
fn a_save_goes_on_with_the_very_component_that_made_it() {
    let home = Home::new();
    let path = home.write("games/probe.wasm", guest("probe"));
    home.answer("play probe --mode keys", "f").success();
    let mut update = guest("probe");
    let at = update.windows(11).position(|window| window == b"Ended after").unwrap();
    update[at..at + 5].copy_from_slice(b"Newer");
    fs::write(path, update).unwrap();
    assert_in_order(
        &home.answer("play probe --continue", "e").success(),
        &["Ended after 2 inputs."],
    );
    let fresh = home.answer("play probe --mode keys", "e").success();
    assert_in_order(&fresh, &["Newer after 1 inputs.", "Place in the high scores: 2"]);
}

#[test]
fn a_file_with_a_bundled_games_id_gets_neither_its_saves_nor_its_scores() {
    let home = Home::new();
    home.answer("play candy", "4|9 1 9 2|0 0 0 0|4|9 1 9 2").success();
    home.write("games/mine.wasm", fs::read(repository().join("host/bundled/candy.wasm")).unwrap());
    home.answer(CONTINUE, "").failure(1);
    assert_in_order(&home.answer(CANDY, "0 0 0 0").success(), &["Place in the high scores: 1"]);
}
