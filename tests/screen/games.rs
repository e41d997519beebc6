//! The bundled games, played in full screen.

use ficha_test_support::Home;
use ficha_test_support::keys::*;

use crate::{click_on, figure, wait_for_figure};

#[test]
fn candy_is_picked_from_the_menu_and_played_by_typing_cursor_and_mouse() {
    let home = Home::new();
    let mut terminal = home.terminal(&["--lang", "es"]);
    terminal.see("MiniCandyCrash").send(ENTER).see("Elija tipo de tablero:").see("4. Tablero fijo");
    terminal.send("4").see("Jugada 1 de 10").send("9 1 9 2\r").see("Jugada 2 de 10");

    // Taken back, the same swap is made with the mouse, and then with the cursor.
    let (top, left) = terminal.find("╭").unwrap();
    terminal.send(F3).see("¿Pasar a práctica?").send(F3).see("Jugada 1 de 10");
    terminal.click(top + 1, left + 1).click(top + 1, left + 5).see("Jugada 2 de 10");
    terminal.send(F3).see("Jugada 1 de 10");
    terminal.send(UP.repeat(9) + &LEFT.repeat(9) + " " + RIGHT).see("Jugada 2 de 10");

    terminal.send("0 0 0 0\r").see("Fin de la partida").send(ENTER).see("Elija tipo de tablero:");
}

#[test]
fn a_finished_match_shows_its_rank_and_a_hinted_one_has_none() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "candy", "--mode", "fixed"]);
    terminal
        .see("Move 1 of 10")
        .send("7 5 7 6\r0 0 0 0\r")
        .stay_nameless()
        .see("Game over")
        .see("#1");
    terminal.send(TAB).see_no("Game over").send(TAB).see("Game over");

    terminal
        .send(F5)
        .see_no("Game over")
        .see("Move 1 of 10")
        .send(F2)
        .see("practice?")
        .send(F2)
        .see("Hint: \"");
    terminal.send(F2).see("Move 2 of 10").send("0 0 0 0\r").see("does not rank");
    assert!(!terminal.text().contains("Rank"), "{terminal:?}");
}

#[test]
fn pacman_pauses_on_p_and_losing_leads_back_to_the_start_page() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "pacman", "--mode", "classic", "--seed", "1"]);
    terminal.wait_out_countdown().send(LEFT);
    wait_for_figure(&mut terminal, "Score", |score| score >= 10);
    terminal.send("P").see("Paused").send("p").see_no("Paused");
    terminal.stay_nameless().see("Game over").send(ENTER).see("1. Classic");
}

#[test]
fn tetris_takes_bare_letters_and_arrows_and_tops_out() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "advanced", "--seed", "1"]);
    terminal.see("Pieces").send(format!("xdD{RIGHT}rs"));
    wait_for_figure(&mut terminal, "Pieces", |pieces| pieces == 1);
    terminal.send("q").see("Game over");

    let mut terminal = home.terminal(&["play", "tetris", "--mode", "marathon", "--seed", "1"]);
    terminal.wait_out_countdown().send(" ".repeat(40)).stay_nameless().see("Game over").see("#1");
}

#[test]
fn ghosts_computer_answers_a_move() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "ghosts"]);
    click_on(&mut terminal, "Against the computer").see("Computer's strength").send(ENTER);
    terminal.see("choose a ghost").send("2 3\r3 3\r");
    wait_for_figure(&mut terminal, "Moves (of 300)", |moves| moves == 2);
}

#[test]
fn a_duel_between_accounts_hides_passwords_earns_points_and_cannot_be_rewound() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "ghosts"]);
    terminal
        .see("Start Menu")
        .send("2Ñandú\rhunter2")
        .see("•••••••")
        .send("\rhunter2\r")
        .see("Main Menu");
    terminal.send("5").see("Start Menu").send("2日本\rhunter2\rhunter2\r").see("Main Menu");
    terminal.send("1ñANDÚ\r").see("choose a ghost").send("2 3\r3 3\r");
    wait_for_figure(&mut terminal, "Moves", |moves| moves == 1);
    terminal.send(F3).see("cannot be rewound");
    assert_eq!(figure(&terminal, "Moves"), Some(1));
    terminal.send(ESC).see("Back to the menu");
    assert!(!terminal.text().contains("Restart"), "{terminal:?}");
    terminal.send(ESC);

    terminal.send("-1 -1\ryes\r").see("earns 3 points").send(ENTER).see("Main Menu");
    terminal.send("3b").see("Points").see("日本");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("hunter2"));
}
