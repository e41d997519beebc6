//! `ficha replay`, with no screen.

use std::fs;

use ficha_test_support::{Home, assert_in_order, guest};
use serde_json::json;

use crate::{CANDY, recordings};

/// A user who has finished a match, and its recording.
fn finished() -> (Home, String) {
    let home = Home::new();
    home.answer(CANDY, "9 1 9 2|0 0 0 0").success();
    let path = recordings(&home, "recordings").remove(0);
    (home, path.to_str().unwrap().into())
}

#[test]
fn verifying_prints_the_last_view_and_is_what_happens_without_a_screen() {
    let (home, path) = finished();
    let views = home.run(&["replay", &path, "--verify"], "").json();
    assert_eq!(views[0]["stats"]["moves"], json!(1));
    assert_eq!(views[0]["outcome"]["seats"][0]["score"], views[0]["stats"]["score"]);
    assert_eq!(home.run(&["replay", &path], "").json(), views);
}

#[test]
fn a_recording_becomes_a_script_that_plays_the_same_match() {
    let (home, path) = finished();
    let script = home.run(&["replay", &path, "--script"], "").success();
    assert_in_order(&script, &["mode fixed\nseed 1\n", "9 1 9 2", "expect outcome finished"]);
    let (ran, replayed) =
        (home.run(&["run", "candy"], script + "view\n"), home.run(&["replay", &path], ""));
    assert_eq!(ran.json()[0]["board"], replayed.json()[0]["board"]);
}

#[test]
fn only_an_export_plays_on_a_machine_that_lacks_the_game() {
    let (home, elsewhere) = (Home::new(), Home::new());
    home.write("games/probe.wasm", guest("probe"));
    home.answer("play probe --mode keys", "f|f").success();
    let save = recordings(&home, "saves/installed/probe").remove(0);
    let (save, export) = (save.to_str().unwrap(), elsewhere.path("match.rec"));
    assert_in_order(&elsewhere.run(&["replay", save], "").failure(1), &["is not here", "--export"]);
    home.run(&["replay", save, "--export", export.to_str().unwrap()], "").success();
    assert_eq!(elsewhere.run(&["replay", "match.rec"], "").json()[0]["stats"]["inputs"], json!(2));
}

#[test]
fn an_unfinished_match_is_shown_only_as_an_onlooker_sees_it() {
    let home = Home::new();
    let arguments = "play ghosts --mode duel --set placement=manual --set difficulty=genius";
    home.answer(arguments, "2 1|2 3|5 1|5 3").success();
    let save = recordings(&home, "saves/bundled/ghosts").remove(0);
    let board = home.run(&["replay", save.to_str().unwrap()], "").json()[0]["board"].to_string();
    assert!(board.contains("f1") && !board.contains("good") && !board.contains("bad"), "{board}");
}

#[test]
fn a_recording_whose_ending_was_rewritten_fails_to_verify() {
    let (home, path) = finished();
    let mut bytes = fs::read(&path).unwrap();
    let summary = bytes.windows(5).position(|window| window == b"Final").unwrap();
    bytes[summary] = b'V';
    fs::write(&path, &bytes).unwrap();
    assert_in_order(&home.run(&["replay", &path], "").failure(1), &["altered or damaged"]);
    // The last entry is a checksum: one byte for its kind, and four for the sum.
    let end = bytes.len() - 5;
    let checksum = crc32fast::hash(&bytes[..end]).to_le_bytes();
    bytes[end + 1..].copy_from_slice(&checksum);
    fs::write(&path, &bytes).unwrap();
    let message = home.run(&["replay", &path, "--verify"], "").failure(1);
    assert_in_order(&message, &["ends differently", "Recorded: \"Vinal", "Replayed: \"Final"]);
}

#[test]
fn a_file_that_is_no_whole_recording_gets_its_reason() {
    let (home, path) = finished();
    home.run(&["replay", &path, "--export", "whole.rec"], "").success();
    let whole = fs::read(home.path("whole.rec")).unwrap();
    home.write("cut.rec", &whole[..whole.len() / 2]);
    home.write("newer.rec", b"FICHAREC\x04X");
    home.write("text.rec", "press up");
    fs::File::create(home.path("huge.rec")).unwrap().set_len(129 << 20).unwrap();
    let reasons = [
        ("cut.rec", "cut short"),
        ("newer.rec", "update ficha"),
        ("text.rec", "not a ficha recording"),
        ("huge.rec", "limit of 128 MiB"),
        ("absent.rec", "no such file"),
    ];
    for (file, reason) in reasons {
        assert_in_order(&home.run(&["replay", file], "").failure(1), &[file, reason]);
    }
    home.run(&["replay", &path, "--verify", "--script"], "").failure(2);
}

#[test]
fn a_recording_is_not_written_into_a_folder_that_does_not_exist() {
    let home = Home::new();
    home.answer("run candy --mode fixed --record a.rec", "type 9 1 9 2").success();
    for arguments in
        ["run candy --mode fixed --record typo/b.rec", "replay a.rec --export typo/b.rec"]
    {
        let text = home.answer(arguments, "type 9 1 9 2").failure(1);
        assert!(text.contains("typo/b.rec: there is no such file or folder"), "{text}");
        assert!(!home.path("typo").exists());
    }
}
