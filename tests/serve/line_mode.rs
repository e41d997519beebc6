//! Visitors with no terminal, or who ask for lines.

use ficha_test_support::keys::{CTRL_C, CTRL_D};
use ficha_test_support::ssh::Login;
use ficha_test_support::{assert_has, assert_in_order, lines};

use crate::{account, serve};

#[test]
fn piped_answers_read_as_they_do_locally() {
    let (home, server) = serve("");
    let (command, answers) = ("play probe --mode words", "uno|dos");
    let local = home.answer(command, answers).success();
    let (local, _) = local.split_once("The match is saved").unwrap();
    assert_eq!(Login::keyless().answer(&server, command, answers).success(), local);
    let mut windows = Login::keyless().pipe(&server, command);
    assert_eq!(windows.send("\u{feff}uno\r\ndos").end_input().finish().success(), local);
    assert_has(
        &Login::keyless().answer(&server, "play tetris --mode marathon --room r", "").failure(1),
        "real time",
    );
}

#[test]
fn two_scripts_play_a_match_and_each_answer_waits_for_its_turn() {
    let (_home, server) = serve("");
    let (ana, beto) = (account(&server, 1, "Ana"), account(&server, 2, "Beto"));
    let mut hers = ana.pipe(&server, "play ghosts --room r");
    hers.send(lines("2 3|3 3|3 3|4 3")).end_input().hear("(free)");
    let mut onlooker = Login::keyless().pipe(&server, "watch r --lang es");
    onlooker.end_input().hear("(libre)");
    let mut his = beto.pipe(&server, "play ghosts --room r");
    onlooker.hear("Esperando a Beto.");
    let his = his.send(lines("9 9|5 5|4 5|-1 -1|y")).end_input().finish().success();
    assert_in_order(
        &his,
        &["You are player 2", "Ana moved 2,3 to 3,3.", "off the board", "Ana earns 3 points."],
    );
    let hers = hers.finish().success();
    assert_in_order(&hers, &["Waiting for Beto.", "Beto moved 5,5 to 4,5.", "Ana earns 3 points."]);
    assert!(!hers.contains("off the board"), "{hers}");
    assert_has(&onlooker.finish().success(), "Ana triunfó por retiro de Beto");
}

#[test]
fn a_terminal_in_line_mode_edits_hides_passwords_and_takes_commands_out_of_turn() {
    let (_home, server) = serve("");
    let mut screen = Login::keyless().terminal(&server, "--lines");
    screen
        .see("Option:")
        .send("a\r2\rAnx\x7fa\rhunter2\r")
        .see("Username: Ana")
        .see("has been created");
    assert!(!screen.send(CTRL_D).finish().success().contains("hunter2"));

    let mut first =
        Login::with_key(1).terminal(&server, "play probe --mode cards --room r --lines");
    first.see("/1. Give up my seat");
    let mut second = Login::with_key(2).terminal(&server, "play probe --room r --lines");
    second.see("Waiting for Guest").send("fire\r").see("It is not your turn.");
    first.see("Action:").send("fire\r");
    second.see("1 press fire").see("Action:").send(CTRL_C).finish().success();
    first
        .see("is away.")
        .send("/resign\r")
        .see("resigned")
        .see("Rematch?")
        .send("\r")
        .finish()
        .success();
}

#[test]
fn line_mode_calls_a_stand_in_and_leaves_a_match_waiting() {
    let (_home, server) = serve("");
    let login = Login::with_key(1);
    let mut session = login.pipe(&server, "play ghosts --room r");
    session.send(lines("/1|2 3|3 3")).hear("Computer moved").send("/leave\n").finish().success();
    let menu = login.answer(&server, "", "r1").success();
    assert_in_order(
        &menu,
        &["r1. Your turn: Ghosts", "You are player 1 in room r.", "choose a ghost"],
    );
}
