//! The extras in play, with the `levels` guest.

use ficha_test_support::keys::*;
use ficha_test_support::{Home, assert_has, assert_in_order, guest};

use crate::{click_on, wait_for_figure};

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

fn home() -> Home {
    let home = Home::new();
    home.write("games/levels.wasm", guest("levels"));
    home
}

#[test]
fn a_solved_level_leads_to_the_next_and_each_has_its_own_table() {
    let home = home();
    let mut terminal = home.terminal(&["play", "levels"]);
    terminal.see("▸ 2").send(ENTER).see("Start").send(DOWN).send(RIGHT).send(UP).send(ENTER);
    wait_for_figure(terminal.see("Say:"), "Level ", |level| level == 1);
    terminal.send("a1\rwin\r").stay_nameless().see("▸ Next level").send(ENTER).see_no("Next level");
    wait_for_figure(&mut terminal, "Solved", |solved| solved == 1);
    terminal.send("win\r").see("Level 2 is over.").see("Next level").send(ESC);
    click_on(&mut terminal, "High scores")
        .see("Pair")
        .send("2")
        .see("Level 1")
        .see("Level 2")
        .send("2");
    terminal.see("Guest").see("Level 2").see_no("Level 1");
    assert_eq!(terminal.text().matches("Guest").count(), 1);

    let mut again = home.terminal(&["play", "levels", "--mode", "solo"]);
    wait_for_figure(again.see("Say:"), "Level ", |level| level == 3);
}

#[test]
fn line_mode_offers_the_next_level_and_refuses_a_locked_one() {
    let home = home();
    let locked = || home.answer("play levels --mode solo --set level=3", "");
    assert_has(&locked().failure(1), "You have not unlocked level=3 yet.");
    let played = home.answer("play levels --mode solo", "e4|u|win||win|0").success();
    assert_in_order(
        &played,
        &["Level 1 is over.", "Your score: 0", "Next level (Enter", "Level 2 is over."],
    );
    locked().success();
}

#[test]
fn an_old_save_that_ends_late_adds_to_newer_progress() {
    let home = home();
    home.answer("play levels --mode pair", "later").success();
    home.answer("play levels --mode solo", "win||win||win").success();
    assert_has(&home.answer("play levels --continue --mode pair", "win").success(), "A win.");
    assert_has(&home.answer("play levels --mode solo", "").success(), "Level: 3   Solved: 3");
}

#[test]
fn a_save_of_an_older_version_leaves_newer_progress_alone() {
    let home = home();
    home.answer("play levels --mode pair", "later").success();
    let custom_section = [0, 2, 1, b'x'];
    home.write("games/levels.wasm", [guest("levels"), custom_section.into()].concat());
    home.answer("play levels --mode solo", "win||win").success();
    let late = home.answer("play levels --continue --mode pair", "win").success();
    assert_has(&late, "not added to your progress. It began with another version");
    assert_has(&home.answer("play levels --mode solo", "").success(), "Solved: 2");
}

#[test]
fn progress_is_each_accounts_own_and_goes_with_it() {
    let home = home();
    let solved = |login: &str| {
        let played = home.answer("", &format!("a|{login}|0|5|2|win")).success();
        played.split_once("Solved: ").unwrap().1[..1].to_owned()
    };
    assert_eq!(
        [solved("2|Ana|secret"), solved("1|Ana|secret"), solved("2|Beto|secret")],
        ["0", "1", "0"]
    );
}

#[test]
fn letters_are_typed_a_panel_shows_its_tail_and_the_board_stays_small() {
    let home = home();
    let mut terminal = home.terminal(&["play", "levels", "--mode", "solo"]);
    terminal.see("Say:").send("up\rpe4\r").see("said up").see("said pe4");
    terminal.send("u\r").see_no("said pe4");
    assert_eq!(terminal.text().matches("████").count(), 2);
    for number in 1..=40 {
        terminal.send(format!("n{number}.\r"));
    }
    terminal.see("said n40.").see_no("said up").see("Said");
    terminal.send(PAGE_UP.repeat(5)).see("said up").see_no("said n40.");
    terminal.send(PAGE_DOWN.repeat(5)).see("said n40.");
}

#[test]
fn resign_is_the_games_own() {
    let home = home();
    let mut terminal = home.terminal(&["play", "levels", "--mode", "pair"]);
    click_on(terminal.see("Say:").send(ESC), "Resign")
        .see("Player 2")
        .send(UP)
        .send(ENTER)
        .see("The king falls.");
}

#[test]
fn french_reaches_the_game_and_the_host_speaks_english() {
    let home = home();
    home.terminal(&["play", "levels", "--mode", "solo", "--lang", "fr"])
        .see("Niveaux")
        .see("Dites :")
        .see("F1 help");
    assert_has(&home.answer("play levels --lang french", "").failure(2), "es | en | fr");
}
