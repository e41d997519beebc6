//! A `.js` file is a game for every command, with nothing installed.

use std::fs;

use ficha_test_support::keys::{DOWN, LEFT};
use ficha_test_support::{Home, Ran, assert_has, repository};

use crate::starter::{Starter, TO_THE_COIN};

fn with_no_tools(home: &Home, arguments: &[&str]) -> Ran {
    let mut command = home.command(arguments);
    command.env("PATH", "");
    Ran::of(command, "")
}

fn has_score(screen: &str, score: &str) -> bool {
    Vec::from_iter(screen.split_whitespace()).windows(2).any(|pair| pair == ["Score", score])
}

#[test]
fn the_starters_fit_in_30_lines() {
    for extension in ["js", "py"] {
        assert!(Starter::new(extension).text.lines().count() <= 30);
    }
}

#[test]
fn a_file_is_tested_by_the_script_of_its_name_and_checked_with_it() {
    let Starter { home, .. } = Starter::new("js");
    assert_has(&with_no_tools(&home, &["test", "coins.js"]).failure(1), "Write one in coins.ficha");
    home.write("coins.ficha", TO_THE_COIN);
    for named in ["coins.js", "coins.ficha"] {
        assert_has(&with_no_tools(&home, &["test", named]).success(), "1 script passed");
    }
    assert_has(&with_no_tools(&home, &["check", "coins.js"]).success(), "Coins passed");
}

#[test]
fn a_file_in_the_games_folder_is_on_the_menu_and_a_broken_one_harms_no_other() {
    let Starter { home, text, .. } = Starter::new("js");
    home.write("games/mine.JS", &text);
    home.write("games/broken.js", "\n\nlet = ;");
    let listed = home.run(&["list"], "").success();
    assert_has(&listed, "Coins");
    assert_has(&listed, "broken.js:3: Syntax error");
    home.run(&["run", "coins"], TO_THE_COIN).success();
}

#[test]
fn add_keeps_the_source_and_an_update_may_change_its_kind() {
    let Starter { home, text, .. } = Starter::new("js");
    assert_has(&home.run(&["add", "coins.js"], "").success(), "Added Coins");
    assert_eq!(fs::read_to_string(home.path("games/coins.js")).unwrap(), text);
    home.run(&["build", "coins.js"], "").success();
    assert_has(&home.run(&["add", "dist/coins.wasm"], "").success(), "Updated Coins");
    assert!(!home.path("games/coins.js").exists());
    home.run(&["remove", "coins"], "").success();
    assert_eq!(fs::read_dir(home.path("games")).unwrap().count(), 0);
}

#[test]
fn what_build_makes_is_a_standard_component() {
    let Starter { home, .. } = Starter::new("js");
    assert_has(&with_no_tools(&home, &["build", "coins.js"]).success(), "dist/coins.wasm");
    // With one more section, ficha does not know it for its own work, and runs it as any other host would.
    let custom_section = [0, 2, 1, b'x'];
    let built = fs::read(home.path("dist/coins.wasm")).unwrap();
    home.write("foreign.wasm", [&built[..], &custom_section].concat());
    home.run(&["run", "foreign.wasm"], TO_THE_COIN).success();
}

#[test]
fn a_project_builds_from_its_own_modules_and_leaves_out_the_others() {
    let home = Home::new();
    home.run(&["new", "lights", "--template", "js"], "").success();
    let game = fs::read_to_string(home.path("lights/game.js")).unwrap();
    home.write("lights/game.js", format!("import \"./parts/one.js\";\n{game}"));
    home.write("lights/parts/one.js", "import \"../two.js\";");
    home.write("lights/two.js", "");
    home.write("lights/notes.js", "// A SECRET");
    assert_has(&with_no_tools(&home, &["test", "lights"]).success(), "1 script passed");
    let built = fs::read(home.path("lights/dist/lights.wasm")).unwrap();
    assert!(!String::from_utf8_lossy(&built).contains("A SECRET"));

    home.write("lights/two.js", "\nnothing();");
    assert_has(&with_no_tools(&home, &["build", "lights"]).failure(1), "two.js:2: \"nothing\"");
}

#[test]
fn a_game_that_names_its_copy_of_the_sdk_runs_alone() {
    let home = Home::new();
    let game = fs::read_to_string(repository().join("host/templates/js/game.js")).unwrap();
    assert_has(&game, r#"from "ficha""#);
    home.write("game.js", game.replace(r#"from "ficha""#, r#"from "./ficha_sdk/index.js""#));
    let scripts = repository().join("host/templates/js/tests");
    home.run(&["test", scripts.to_str().unwrap(), "--game", "game.js"], "").success();
}

#[test]
fn the_tutorial_works() {
    Starter::new("js").assert_follows_the_tutorial("js");
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    Starter::new("js").assert_reads_like_a_clean_file();
}

#[test]
fn a_file_that_is_no_source_is_refused_with_the_cause() {
    let starter = Starter::new("js");
    for (contents, words) in [
        (b"\n// pi\xf1a".to_vec(), "coins.js:2: "),
        (b"\n\n\0".to_vec(), "coins.js:3: "),
        (vec![b' '; 3 << 20], "larger than the limit of 2 MiB"),
        (Vec::new(), "must export its game"),
    ] {
        starter.home.write("coins.js", contents);
        assert_has(&starter.run("view").failure(1), words);
    }
}

#[test]
fn python_with_no_runtime_says_what_to_install() {
    let home = Home::cold();
    home.run(&["new", "coins.py"], "").success();
    assert_has(&with_no_tools(&home, &["run", "coins.py"]).failure(1), "componentize-py==0.25");
}

#[test]
fn dev_shows_each_save_and_each_mistake_and_keeps_the_place() {
    let starter = Starter::new("js");
    let mut terminal = starter.home.terminal(&["dev", "coins.js", "--seed", "1"]);
    terminal.see("Build 1").see("☻").send(LEFT).send(DOWN);
    terminal.wait_for("a score of 1", |terminal| has_score(&terminal.text(), "1"));
    starter.edit("this.score += 1", "this.score += ");
    terminal.see("coins.js:26: Syntax error");
    starter.edit("this.score += 1", "this.score += 50");
    terminal.wait_for("a score of 50", |terminal| has_score(&terminal.text(), "50"));
}

#[test]
fn a_counter_may_have_the_name_of_one_of_the_sdks_methods() {
    let starter = Starter::new("js");
    starter.edit("super(setup);", "super(setup); this.tick = this.view = this.input = this.width;");
    starter.run(TO_THE_COIN).success();
}

#[test]
fn a_game_that_cannot_start_does_not_replace_one_that_works() {
    let starter = Starter::new("js");
    starter.home.run(&["add", "coins.js"], "").success();
    starter.edit("super(setup);", "");
    assert_has(&starter.home.run(&["add", "coins.js"], "").failure(1), "must begin with");
    starter.home.run(&["run", "coins"], TO_THE_COIN).success();
}

#[test]
fn an_update_says_what_it_replaces_and_a_save_says_that_it_is_older() {
    let starter = Starter::new("js");
    let home = &starter.home;
    home.run(&["add", "coins.js"], "").success();
    home.run(&["play", "coins", "--mode", "normal", "--seed", "1"], "left\n").success();
    starter.edit(r#"title = "Coins""#, r#"title = "Gems"; static version = "2""#);
    let told = home.run(&["add", "coins.js"], "").success();
    assert_has(&told, "Gems (version 2) replaces Coins.\nTo keep both");
    assert_has(&home.run(&["play", "coins", "--continue"], "").success(), "its earlier version");
}
