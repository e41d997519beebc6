//! The words beside a board: messages, panels, titles and keys.

use ficha_test_support::Home;
use ficha_test_support::keys::*;

use crate::{home_with_probe, play_probe, wait_for_figure};

const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

#[test]
fn an_error_goes_at_the_next_input_and_news_at_the_next_move() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "ghosts", "--mode", "duel"]);
    terminal.see("placed at random").send("2 3\r3 3\r").see("moved 2,3").see_no("at random");
    terminal.send("4 4\r").see("no ghost there").send(LEFT).see_no("no ghost there");
    terminal.see("moved 2,3").send("5 3\r4 3\r").see("moved 5,3").see_no("moved 2,3");
}

#[test]
fn a_command_letter_followed_by_enter_is_one_command() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "advanced"]);
    wait_for_figure(terminal.see("Command").send("d\rs\r"), "Pieces", |pieces| pieces == 1);
    terminal.send(F1).see("Resume");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("no command"));
    terminal.send(ESC).send(LEFT).send(ENTER).see("no command");
}

#[test]
fn a_long_panel_says_that_it_is_cut_and_scrolls_to_its_end_and_back() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "long");
    terminal.see("line 1.").see("▼").see("PgUp PgDn scroll");
    terminal.send(PAGE_DOWN.repeat(9)).see("line 60.").see("▲").see_no("▼");
    terminal.send(PAGE_UP.repeat(9)).see("line 1.").see_no("▲");
}

#[test]
fn a_wide_window_shows_a_whole_title_and_every_key() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "long");
    terminal.resize(200, 70).see("a title that goes on and on").see("F3 rewind").see("line 60.");
}

#[test]
fn each_seats_keys_are_listed_with_its_name() {
    let home = home_with_probe();
    play_probe(&home, "pair").see("W Player 1  ↑ Player 2");
}

#[test]
fn a_maze_with_its_own_walls_gets_no_frame_and_solid_walls_without_colour() {
    let home = Home::new();
    // The countdown has a frame of its own.
    home.write("config.toml", "colours = \"none\"\n[repeat]\ncountdown_milliseconds = 0");
    let mut terminal = home.terminal(&["play", "pacman", "--mode", "arcade"]);
    terminal.resize(200, 55).wait_for("the top and bottom walls show", |terminal| {
        terminal.text().matches(&"#".repeat(108)).count() == 4
    });
    assert!(!terminal.text().contains(['│', '╭']), "{terminal:?}");
}
