use std::fs;

use ficha_test_support::Home;

use crate::{assert_has, bundled, faulty};

fn installed(home: &Home) -> Vec<String> {
    let files = fs::read_dir(home.path("games")).into_iter().flatten();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn add(home: &Home, bytes: &[u8]) -> ficha_test_support::Ran {
    home.write("download.wasm", bytes);
    home.run(&["add", "download.wasm"], "")
}

#[test]
fn an_added_game_plays_by_its_id_until_it_is_removed() {
    let home = Home::new();
    assert_has(&add(&home, &faulty("")).success(), "Added Faulty. Play it with: ficha play faulty");
    assert_eq!(installed(&home), ["faulty.wasm"]);
    home.run(&["run", "faulty"], "press count\nexpect stat moves 1").success();
    assert_has(&home.run(&["remove", "faulty"], "").success(), "Removed ");
    assert_has(&home.run(&["remove", "faulty"], "").failure(1), "is not installed");
    assert_eq!(installed(&home), [""; 0]);
}

#[test]
fn an_update_takes_the_place_of_the_earlier_file_whatever_its_name() {
    let home = Home::new();
    let earlier = home.write("games/v1.wasm", faulty("tall"));
    assert_has(&add(&home, &faulty("")).success(), "Updated Faulty.");
    assert_eq!(installed(&home), ["v1.wasm"]);
    assert!(fs::read(earlier).unwrap() == faulty(""));
}

#[test]
fn a_bad_file_leaves_the_installed_game_alone() {
    let home = Home::new();
    let path = home.write("games/faulty.wasm", faulty(""));
    assert_has(
        &add(&home, &faulty("")[..5000]).failure(1),
        "download.wasm: This file is cut short",
    );
    assert_has(&home.run(&["add", "games"], "").failure(1), "is a folder");
    assert!(fs::read(path).unwrap() == faulty(""));
}

#[test]
fn another_game_under_the_same_file_name_is_not_overwritten() {
    let home = Home::new();
    let path = home.write("games/faulty.wasm", bundled("candy"));
    assert_has(&add(&home, &faulty("")).failure(1), "holds another game, \"candy\"");
    assert!(fs::read(path).unwrap() == bundled("candy"));
}

#[test]
fn a_bundled_game_can_be_replaced_and_restored_but_not_removed() {
    let home = Home::new();
    assert_has(&add(&home, &bundled("candy")).success(), "stands in for the bundled game");
    assert_has(&home.run(&["remove", "candy"], "").success(), "The bundled game is back.");
    assert_has(&home.run(&["remove", "candy"], "").failure(1), "bundled with ficha");
}

#[test]
fn two_files_with_one_id_are_told_apart_by_name() {
    let home = Home::new();
    home.write("games/a.wasm", faulty(""));
    home.write("games/b.wasm", faulty(""));
    assert_has(&home.run(&["remove", "faulty"], "").failure(1), "Several files answer to");
    home.run(&["run", "faulty"], "view").success();
    assert_has(&home.run(&["list"], "").success(), "a.wasm");
    home.run(&["remove", "a.wasm"], "").success();
    assert_eq!(installed(&home), ["b.wasm"]);
}

#[test]
fn a_broken_file_is_removed_by_its_name() {
    let home = Home::new();
    for name in ["junk", "junk.wasm", "games/junk.wasm"] {
        home.write("games/junk.wasm", "junk");
        home.run(&["remove", name], "").success();
        assert_eq!(installed(&home), [""; 0]);
    }
}

#[test]
fn nothing_outside_the_games_folder_is_removed() {
    let home = Home::new();
    let outside = home.write("extra/faulty.wasm", faulty(""));
    home.run(&["remove", "extra/faulty.wasm"], "").failure(1);
    let refusal = home.run(&["remove", "faulty", "--games", "extra"], "").failure(1);
    assert_has(&refusal, "outside your games folder");
    assert!(outside.exists());
}
