//! Which games are on offer, and which file holds an id.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use ficha_test_support::{Home, TinyGame, guest};
use serde_json::json;

use crate::stage::*;

fn drop_in(home: &Home, file: &str, id: &str) -> String {
    let path = home.write(file, TinyGame::new(id).component());
    path.canonicalize().unwrap().display().to_string()
}

fn board_height(home: &Home, arguments: &[&str]) -> usize {
    home.run(&[&["run"], arguments].concat(), "view\n").json()[0]["board"].as_array().unwrap().len()
}

#[test]
fn the_bundled_games_are_listed_in_order() {
    let listed = Home::new().run(&["list", "--json"], "").json();
    let entries = listed[0].as_array().unwrap();
    let ids: Vec<_> = entries.iter().map(|entry| &entry["id"]).collect();
    assert_eq!(ids, ["candy", "tetris", "ghosts", "pacman"]);
    assert!(entries.iter().all(|entry| entry["source"] == "bundled" && entry["error"].is_null()));
}

#[test]
fn a_dropped_in_file_shows_and_plays_by_its_id_until_it_is_removed() {
    let home = Home::new();
    let path = home.write("games/any name.WASM", guest("probe")).canonicalize().unwrap();
    let entry = &listed_files(&home, &[])[0];
    assert_eq!(
        [&entry["id"], &entry["title"], &entry["source"], &entry["error"]],
        [&json!("probe"), &json!("Probe"), &json!(path), &json!(null)]
    );
    let views = home.run(&["run", "probe"], "press fire\nview\n").json();
    assert_eq!(views[0]["messages"], json!(["1 press fire"]));

    fs::remove_file(path).unwrap();
    assert_one_line(&home.run(&["run", "probe"], "").failure(1), r#"There is no game "probe"."#);
}

#[test]
fn a_file_that_changes_is_read_again() {
    let home = Home::new();
    let whole = TinyGame::new("one").component();
    home.write("games/game.wasm", &whole[..whole.len() / 2]);
    assert!(listed_files(&home, &[])[0]["error"].is_string());
    for id in ["one", "two"] {
        drop_in(&home, "games/game.wasm", id);
        assert_eq!(listed_files(&home, &[])[0]["id"], id);
    }
}

#[test]
fn more_folders_can_be_named() {
    let home = Home::new();
    drop_in(&home, "first/a.wasm", "one");
    drop_in(&home, "second/b.wasm", "two");
    assert!(listed_files(&home, &[]).is_empty());
    let listed =
        listed_files(&home, &["--games", "first", "--games", "second", "--games", "./first"]);
    assert_eq!(listed.iter().map(|entry| &entry["title"]).collect::<Vec<_>>(), ["one", "two"]);
    assert_eq!(board_height(&home, &["two", "--games", "second"]), 0);
    let missing = home.run(&["list", "--games", "third"], "").failure(2);
    assert_one_line(&missing, "There is no folder third.");
}

#[test]
fn a_file_with_a_bundled_id_replaces_that_game_and_the_list_says_so() {
    let home = Home::new();
    assert_eq!(board_height(&home, &["candy"]), 9);
    let path = drop_in(&home, "games/mine.wasm", "candy");
    assert_eq!(board_height(&home, &["candy"]), 0);
    let table = home.run(&["list"], "").success();
    let first = table.lines().next().unwrap();
    assert!(first.ends_with(&format!("{path} (replaces the bundled game)")), "{table}");
    assert_eq!(table.lines().count(), 4);
}

#[test]
fn of_two_files_with_one_id_the_newer_plays_and_the_other_is_explained() {
    for id in ["twin", "candy"] {
        let home = Home::new();
        let paths = [drop_in(&home, "games/a.wasm", id), drop_in(&home, "games/b.wasm", id)];
        let older = std::fs::File::open(&paths[1]).unwrap();
        older.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
        let errors: Vec<_> = listed_files(&home, &[]).iter().map(|e| e["error"].clone()).collect();
        assert!(errors[0].is_null());
        assert_one_line(errors[1].as_str().unwrap(), &format!("{}, which is newer", paths[0]));
        assert_eq!(board_height(&home, &[id]), 0);
    }
}

#[test]
fn a_core_module_is_made_a_component_on_load() {
    let home = Home::new();
    home.write("games/core.wasm", TinyGame::new("bare").core_module());
    assert_eq!(board_height(&home, &["bare"]), 0);
}

#[test]
fn hidden_files_and_other_extensions_are_passed_over() {
    let home = Home::new();
    for file in ["games/.draft.wasm", "games/game.wasm.part", "games/folder/game.wasm"] {
        drop_in(&home, file, "tiny");
    }
    assert!(listed_files(&home, &[]).is_empty());
}

#[test]
fn a_hostile_file_name_is_cleaned_wherever_it_shows() {
    let home = Home::new();
    drop_in(&home, "games/good\x1b[2J\u{202e}.wasm", "tiny");
    home.write("games/bad\x1b]0;seized\x07\nline.wasm", "junk");
    fs::write(home.path("games").join(OsStr::from_bytes(b"latin\xf1\x9b.wasm")), "junk").unwrap();

    let table = home.run(&["list"], "").success();
    assert_harmless(&table);
    assert_eq!(table.lines().count(), 4 + 3, "{table}");
    for entry in listed_files(&home, &[]) {
        assert_harmless(entry["source"].as_str().unwrap());
    }
    assert_eq!(board_height(&home, &["tiny"]), 0);
    for name in ["games/bad\x1b]0;seized\x07\nline.wasm", "absent\x1b[2J.wasm", "id\x1b[2J"] {
        let message = home.run(&["run", name], "").failure(1);
        assert_harmless(&message);
        assert_one_line(&message, "\u{fffd}");
    }
}

#[test]
fn thousands_of_files_are_all_remembered() {
    let home = Home::cold();
    (0..2500).for_each(|number| _ = home.write(&format!("games/{number}.wasm"), "no game"));
    let index_written = || {
        assert_eq!(listed_files(&home, &[]).len(), 2500);
        std::fs::metadata(home.path("cache/index")).unwrap().modified().unwrap()
    };
    assert_eq!(index_written(), index_written(), "nothing was learnt the second time");
}
