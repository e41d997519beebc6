//! Saves, replays and exports of a game whose source changes or goes.

use std::fs;
use std::path::PathBuf;

use ficha_test_support::{Home, assert_has, files_under};

use crate::starter::{Starter, TO_THE_COIN};

fn kept(home: &Home, extension: &str) -> Vec<PathBuf> {
    let mut files = files_under(&home.path("data/components"));
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files
}

/// Takes the first coin in line mode, and leaves the match saved.
fn play(home: &Home) -> String {
    home.run(&["play", "coins", "--seed", "1", "--mode", "normal"], "left\ndown\n").success()
}

#[test]
fn a_save_goes_on_with_the_source_that_began_it() {
    let starter = Starter::new("js");
    let home = &starter.home;
    home.run(&["add", "coins.js"], "").success();
    assert_has(&play(home), "Score: 1");
    starter.edit("score += 1", "score += 50");
    home.run(&["add", "coins.js"], "").success();
    assert_has(&home.run(&["play", "coins", "--continue"], "").success(), "Score: 1\n");
}

#[test]
fn a_backup_has_what_a_save_needs() {
    let Starter { home, .. } = Starter::new("js");
    home.run(&["add", "coins.js"], "").success();
    play(&home);
    home.run(&["backup", "copy"], "").success();
    fs::remove_dir_all(home.path("data")).unwrap();
    home.run(&["restore", "copy"], "").success();
    assert_has(&home.run(&["play", "coins", "--continue"], "").success(), "Score: 1\n");
}

#[test]
fn versions_share_one_stored_runtime_and_a_damaged_one_is_mended() {
    let starter = Starter::new("js");
    let home = &starter.home;
    for version in 2..5 {
        starter.edit("score += 1", &format!("score += {version}"));
        home.run(&["add", "coins.js"], "").success();
        assert_has(&play(home), &format!("Score: {version}"));
        let [runtime] = &kept(home, "runtime")[..] else { panic!("there is not one runtime") };
        assert_has(&home.run(&["play", "coins", "--continue"], "").success(), "Score: ");
        fs::write(runtime, "damaged").unwrap();
    }
    let sizes: Vec<_> =
        kept(home, "source").iter().map(|file| fs::read(file).unwrap().len()).collect();
    assert!(sizes.len() == 3 && sizes.iter().all(|&size| size < 16 * 1024), "{sizes:?}");
}

#[test]
fn an_export_replays_where_the_source_has_never_been() {
    let starter = Starter::new("js");
    starter.edit("this.score += 1", "this.score += Math.floor(Math.random() * 1e9)");
    let script = TO_THE_COIN.replace("score 1", "score > 1") + "view";
    let played = starter.home.run(&["run", "coins.js", "--record", "match.rec"], script).json();
    let elsewhere = Home::new();
    elsewhere.write("match.rec", fs::read(starter.home.path("match.rec")).unwrap());
    let replayed = elsewhere.run(&["replay", "match.rec", "--verify"], "").json();
    assert_eq!(replayed[0]["stats"], played[0]["stats"]);
    assert_eq!(replayed[0]["board"], played[0]["board"]);
}

#[test]
fn chance_follows_the_seed_however_often_a_view_draws_on_it() {
    let starter = Starter::new("js");
    starter.edit(
        "  press(key) {",
        "view(seat, language) { Math.random(); return super.view(seat, language); }
         press(key) { this.score += Math.floor(Math.random() * 1e9);",
    );
    let score = |script: &str| starter.run(script).json().pop().unwrap()["stats"]["score"].take();
    let unwatched = score("seed 1\npress space\npress space\nview");
    assert_eq!(score("seed 1\nview\npress space\nview\npress space\nview"), unwatched);
    assert_ne!(score("seed 2\npress space\npress space\nview"), unwatched);
}
