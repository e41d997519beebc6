//! Line mode on a terminal: colour, and echo.

use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, LocalModes, Signal, Terminal, guest, keys};

fn echoes(terminal: &mut Terminal) -> bool {
    terminal.settings().local_modes.contains(LocalModes::ECHO)
}

fn at_password(home: &Home) -> Terminal {
    let mut terminal = home.terminal(&["play", "ghosts", "--lines"]);
    terminal.see("Option:").send("2\r").see("Username:").send("Ana\r").see("Password:");
    assert!(!echoes(&mut terminal));
    terminal
}

#[test]
fn the_last_piece_of_tetris_alone_is_red_and_the_cursor_never_moves() {
    let home = Home::new();
    let arguments = ["play", "tetris", "--lines", "--mode", "basic", "--seed", "1"];
    let mut terminal = Terminal::start(&home.command(&arguments), 80, 200);
    terminal.send("2\r\r\r").wait_for_exit();
    let cells = (0..200).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells: Vec<_> =
        cells.filter_map(|(row, column)| terminal.screen().cell(row, column)).collect();
    assert!(cells.iter().filter(|cell| cell.contents() == "@").count() >= 16);
    assert!(cells.iter().all(|cell| (cell.contents() == "@") == (cell.fgcolor() == Color::Idx(1))));
    let output = String::from_utf8_lossy(terminal.output());
    let mut escapes = output.split('\x1b').skip(1);
    assert!(
        escapes.all(|rest| rest.trim_start_matches(|c| "[0123456789".contains(c)).starts_with('m'))
    );
}

#[test]
fn a_password_is_never_shown_and_the_echo_comes_back() {
    let home = Home::new();
    let mut terminal = at_password(&home);
    terminal.send("hunter2\r").see("Main Menu");
    assert!(echoes(&mut terminal));
    assert!(!String::from_utf8_lossy(terminal.output()).contains("hunter2"));
}

#[test]
fn the_echo_comes_back_however_the_program_ends_at_a_password() {
    let home = Home::new();
    let endings: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |terminal| terminal.send(keys::CTRL_C),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.send(keys::CTRL_D),
    ];
    for end in endings {
        let mut terminal = at_password(&home);
        end(&mut terminal).wait_for_exit();
        assert!(echoes(&mut terminal));
    }
}

#[test]
fn the_echo_is_on_while_the_program_is_stopped_at_a_password_and_off_again_afterwards() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home.around("sh", &["-i"]), 80, 24);
    terminal
        .send("\"$FICHA\" play ghosts --lines\r")
        .see("Option:")
        .send("2\rAna\r")
        .see("Password:");
    assert!(!echoes(&mut terminal));
    terminal.send(keys::CTRL_Z).see("Stopped").wait_for("the echo is on", echoes);
    terminal.send("fg\r").wait_for("the echo is off", |terminal| !echoes(terminal));
}

#[test]
fn ctrl_z_at_a_password_does_nothing_where_no_shell_could_bring_it_back() {
    let home = Home::new();
    at_password(&home).send(keys::CTRL_Z).send("hunter2\r").see("Main Menu");
}

#[test]
fn a_held_enter_does_not_answer_the_hand_over() {
    let home = Home::new();
    home.write("probe.wasm", guest("probe"));
    let mut terminal = home.terminal(&["play", "probe.wasm", "--lines", "--mode", "cards"]);
    terminal.see("keyboard to Player 1").send("\r").see("secret of 1").send("f\r\r\r");
    terminal.see("keyboard to Player 2").send(keys::CTRL_D).wait_for_exit();
    assert!(!String::from_utf8_lossy(terminal.output()).contains("secret of 2"));
}

#[test]
fn placements_are_not_echoed() {
    let home = Home::new();
    let mut terminal = home.terminal(&[
        "play",
        "ghosts",
        "--lines",
        "--mode",
        "duel",
        "--set",
        "placement=manual",
    ]);
    terminal.see("place GOOD ghost 1").send("2,6\r").see("place BAD ghost 1");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("2,6"));
}
