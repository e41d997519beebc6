//! The countdown, the retry key, and instant repeats.

use ficha_test_support::keys::*;
use ficha_test_support::{Home, Terminal};

use crate::{figure, home_with_probe, home_without_countdown, in_kitty, kitty, wait_for_figure};

/// A row of the countdown's 3, which its 2 and 1 lack.
const THREE: &str = "│   ████ │";

#[test]
fn a_real_time_match_counts_down_at_its_start_and_after_a_pause_and_takes_no_key_meanwhile() {
    let home = home_with_probe();
    home.write("config.toml", "[repeat]\ncountdown_milliseconds = 6000");
    let mut terminal = in_kitty(&home, &["play", "probe", "--mode", "clock"]);
    terminal.see(THREE).send([kitty('f', 1), kitty('f', 3), kitty('l', 1)].concat()).see_no(THREE);
    assert_eq!((figure(&terminal, "Ticks"), figure(&terminal, "Inputs")), (Some(0), Some(0)));
    // A key that is still down when it ends takes effect then.
    terminal.see("1 press lift");
    assert!(!terminal.text().contains("press fire"));
    terminal.send("p").see("Paused").send(ESC).see(THREE);
}

#[test]
fn r_starts_a_real_time_match_again_with_no_question() {
    let home = home_without_countdown();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "sprint"]);
    terminal.see("Pieces").send(" ");
    wait_for_figure(&mut terminal, "Pieces", |pieces| pieces == 1);
    wait_for_figure(terminal.send("r"), "Pieces", |pieces| pieces == 0);
    terminal.send(" ".repeat(40)).see("Play again").send("r").see_no("Play again").see("Pieces");
}

#[test]
fn an_instant_repeat_goes_to_the_wall_and_an_instant_soft_drop_to_the_floor() {
    let home = Home::new();
    let settings =
        "countdown_milliseconds = 0\ninterval_milliseconds = 0\nsoft_drop_milliseconds = 0";
    home.write("config.toml", format!("[repeat]\n{settings}"));
    let mut terminal = in_kitty(&home, &["play", "tetris", "--mode", "marathon", "--ascii"]);
    let at_the_wall = |terminal: &mut Terminal| terminal.text().contains("|##");
    terminal.see("Score").send(kitty('a', 1)).wait_for("the piece is at the wall", at_the_wall);
    // Down and up at once, so that no timed repeat can come between.
    terminal.send(kitty('s', 1) + &kitty('s', 3));
    assert!(wait_for_figure(&mut terminal, "Score", |rows| rows > 0) >= 10, "{terminal:?}");
}
