//! The number to beat, a guest's name, the daily challenge's line, and a remembered login.

use ficha_test_support::keys::*;
use ficha_test_support::{Home, Terminal};

use crate::{click_on, figure};

const FIXED: [&str; 6] = ["play", "candy", "--mode", "fixed", "--seed", "1"];

fn play_fixed(home: &Home, lines: &str) -> Terminal {
    let mut terminal = home.terminal(&FIXED);
    terminal.see("Move 1").send(lines).send("0 0 0 0\r").see("Keep this name");
    terminal
}

#[test]
fn a_guest_who_makes_the_table_gives_a_name_which_is_offered_the_next_time() {
    let home = Home::new();
    let mut terminal = play_fixed(&home, "7 5 7 6\r");
    terminal.see("number 1").send("x".repeat(21)).send(ENTER).see("at most 20");
    terminal.send("\x15Íñigo\r").see("Game over").see("Íñigo (guest)");
    play_fixed(&home, "9 1 9 2\r").see("› Íñigo").send(ESC).see("Game over").see("Guest");
    ficha_test_support::assert_has(&home.answer("--lines", "c|1|4").success(), "Íñigo (guest)");
}

#[test]
fn the_best_shows_during_play_and_the_gap_to_it_at_the_end() {
    let home = Home::new();
    let best =
        figure(play_fixed(&home, "7 5 7 6\r").send(ESC).see("Game over"), "│  Score").unwrap();
    let mut terminal = home.terminal(&FIXED);
    terminal
        .see(&format!("Your best {best}"))
        .send("0 0 0 0\r")
        .see("Gap")
        .see(&format!("-{best}"));
    terminal.send(F5).see_no("Gap").send("7 5 7 6\r").see("Move 2").send(F2).send(F2).see("Hint: ");
    terminal.send(F2).see("Move 3").send("0 0 0 0\r").see("does not rank");
    assert!(!terminal.text().contains("New best"));
}

#[test]
fn a_first_try_has_no_hints_and_ends_with_a_line_to_copy() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "candy"]);
    click_on(&mut terminal, "Daily challenge").see("0. Back").send("4");
    terminal.see("Begin a streak").send(ENTER).see("· daily").send(F2).see("no hints");
    terminal
        .send(F5)
        .see("only try")
        .send(ESC)
        .send("0 0 0 0\r")
        .see("Fixed board: 0 · 1-day streak");
    // The start of "ficha MiniCandyCrash", in Base64.
    click_on(&mut terminal, "Copy the result").hear("\x1b]52;c;ZmljaGEgTWluaUNhbmR5Q3Jh");
    terminal.send(ESC).see("Practise").send(ENTER).see("· practice").see("Best today 0");
}

#[test]
fn a_login_is_remembered_only_when_asked_and_only_by_the_full_screen() {
    let home = Home::new();
    let mut terminal = home.terminal(&[]);
    terminal.see("Account").send("a2Ana\rsecret\rsecret\r").see("logged in as Ana");
    assert!(!home.terminal(&[]).see("Account").text().contains("Ana"));
    click_on(&mut terminal, "Stay logged in").see("Yes");
    ficha_test_support::assert_has(&home.answer("play ghosts", "3").success(), "Start Menu");
    let mut playing = home.terminal(&FIXED);
    playing.see("Move 1").send("9 1 9 2\r").see("Move 2").send(CTRL_C).wait_for_exit();
    home.terminal(&["play", "candy", "--continue"]).see("Move 2");
    home.terminal(&["play", "ghosts"]).see("Main Menu").see("Ana").send("5").see("Start Menu");
    assert!(!home.terminal(&[]).see("Account").text().contains("Ana"));
}
