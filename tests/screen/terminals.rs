//! The terminal is given back as it was found, whatever happens.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use ficha_test_support::keys::*;
use ficha_test_support::vt100::{self, MouseProtocolMode};
use ficha_test_support::{Home, LocalModes, Signal, Terminal, guest, wait_until};

use crate::{home_with_probe, play_probe, wait_for_figure};

fn is_restored(terminal: &mut Terminal) -> bool {
    let modes = terminal.settings().local_modes;
    let (screen, output) = (terminal.screen(), String::from_utf8_lossy(terminal.output()));
    modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
        && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
        && output.matches("\x1b[>31u").count() == output.matches("\x1b[<1u").count()
        && output.rfind("\x1b[?1004l") > output.rfind("\x1b[?1004h")
}

/// The arguments, and the keys that lead to a screen, each with what then shows.
type Route = (&'static [&'static str], &'static [(&'static str, &'static str)]);

const SCREENS: &[Route] = &[
    (&[], &[("", "Swap candies")]),
    (&["play", "ghosts"], &[("", "Start Menu")]),
    (&["play", "ghosts"], &[("", "Start Menu"), ("2", "Username")]),
    (&["play", "candy"], &[("", "How to play"), ("\x1b[F\r", "Esc back"), ("", "candies")]),
    (&["play", "tetris", "--mode", "advanced"], &[("", "Pieces")]),
    (&["play", "probe", "--mode", "map"], &[("", "Inputs"), (F1, "Ctrl-C")]),
    (&["play", "probe", "--mode", "cards"], &[("", "Pass the keyboard")]),
    (
        &["play", "probe", "--mode", "keys"],
        &[("", "Inputs"), ("e", "Stay nameless"), (ESC, "Game over")],
    ),
    (&["play", "probe", "--mode", "keys"], &[("", "Inputs"), ("e", "Stay nameless")]),
    (&["play", "probe", "--mode", "keys"], &[("", "Inputs"), ("t", "has stopped")]),
    (&["replay", "recording"], &[("", "E export")]),
];

/// Opens each screen in turn, and gives it with the text that tells it.
fn on_every_screen(check: impl Fn(&mut Terminal, &str)) {
    let home = home_with_probe();
    home.run(&["run", "candy", "--record", "recording"], "").success();
    for (arguments, steps) in SCREENS {
        let mut terminal = home.terminal(arguments);
        for (keys, shown) in *steps {
            terminal.send(keys).see(shown);
        }
        assert!(!is_restored(&mut terminal));
        check(&mut terminal, steps.last().unwrap().1);
    }
}

#[test]
fn ctrl_c_restores_the_terminal_from_every_screen() {
    on_every_screen(|terminal, _| {
        assert!(terminal.send(CTRL_C).wait_for_exit().success());
        assert!(is_restored(terminal));
    });
}

#[test]
fn quitting_and_signals_restore_the_terminal() {
    let home = home_with_probe();
    let mut terminal = home.terminal(&[]);
    assert!(terminal.see("Quit").send("0").wait_for_exit().success());
    assert!(is_restored(&mut terminal));

    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = play_probe(&home, "clock");
        assert_eq!(terminal.signal(signal).wait_for_exit().signal(), Some(signal.as_raw()));
        assert!(is_restored(&mut terminal));
    }
}

#[test]
fn ctrl_c_a_signal_and_a_hang_up_end_it_even_while_a_game_holds_the_screen() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest("hostile"));
    home.write("config.toml", "[limits]\nfuel = 1000000000000000\ncall_milliseconds = 600000\n");
    let stuck = || {
        let mut terminal =
            home.terminal(&["play", "hostile", "--mode", "input", "--set", "deed=loop"]);
        terminal.see("Esc pause").send("g");
        terminal
    };
    let mut terminal = stuck();
    assert_eq!(terminal.send(CTRL_C).wait_for_exit().signal(), Some(Signal::INT.as_raw()));
    assert!(is_restored(&mut terminal));

    let mut terminal = stuck();
    assert_eq!(terminal.signal(Signal::TERM).wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    assert!(is_restored(&mut terminal));

    assert_eq!(stuck().hang_up().wait_for_exit().signal(), Some(Signal::HUP.as_raw()));
}

#[test]
fn a_signal_ends_it_even_while_nobody_reads_its_first_frame() {
    let home = Home::new();
    // A frame of this size is far more than a terminal buffers.
    let mut terminal = Terminal::start(&home.command(&[]), 1000, 500);
    terminal.wait_for("it begins", |terminal| terminal.screen().alternate_screen());
    terminal.signal(Signal::TERM);
    wait_until("it ends", || terminal.has_ended());
    assert_eq!(terminal.wait_for_exit().signal(), Some(Signal::TERM.as_raw()));
    assert!(!terminal.text().contains("Quit"), "the frame was whole");
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_paused() {
    let home = home_with_probe();
    let mut terminal = Terminal::start(&home.around("sh", &["-i"]), 80, 24);
    terminal.send("\"$FICHA\" --lang en play probe --mode clock\r").see("Inputs");

    terminal.send(CTRL_Z).see("Stopped").send("echo $((6 * 7))\r").see("42");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    terminal.send("fg\r").see("Paused").see("Inputs").send(ESC).send("f").see("1 press fire");
    terminal.send(CTRL_C).see("42");
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_bring_it_back() {
    let home = home_with_probe();
    play_probe(&home, "clock").send(CTRL_Z).see("Paused").send(ESC).send("f").see("1 press fire");
}

#[test]
fn what_the_terminal_still_sends_as_the_screen_closes_is_not_left_for_the_shell() {
    let home = Home::new();
    let shell = home.around("sh", &["-c", r#""$FICHA"; read -r line; echo "read [$line]""#]);
    // The release of Ctrl-C was sent before the terminal saw the query, so it arrives before the answer.
    let mut terminal = Terminal::start(&shell, 80, 24);
    terminal.see("Quit").send(DOWN).see("▸ 2");
    let mut terminal = terminal.answering(&[("\x1b[c", "\x1b[99;5:3u\x1b[O\x1b[?62c")]);
    terminal.send("\x1b[99;5u").wait_for("it is restored", is_restored);
    terminal.send("typed\r").see("read [typed]");
}

#[test]
fn a_terminal_that_answers_nothing_is_played_on_and_restored() {
    let home = Home::new();
    let mut terminal = home.terminal(&[]).answering(&[]);
    assert!(terminal.see("Quit").send("0").wait_for_exit().success());
    assert!(is_restored(&mut terminal));
}

#[test]
fn no_frame_is_left_on_a_terminal_without_an_alternate_screen() {
    let home = Home::new();
    let mut terminal = home.terminal(&[]);
    terminal.see("Quit").send("0").wait_for_exit();
    let mut plain = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    plain.process(
        String::from_utf8_lossy(terminal.output()).replace("\x1b[?1049", "\x1b[?0").as_bytes(),
    );
    assert_eq!(plain.screen().contents().trim(), "");
}

#[test]
fn a_terminal_left_non_blocking_is_waited_for() {
    let home = Home::new();
    let start =
        |arguments: &[&str]| Terminal::start_non_blocking(&home.command(arguments), 400, 150);
    // A frame of this size is far more than a terminal buffers.
    let mut screen = start(&[]);
    assert!(screen.see("Esc quit").send("0").wait_for_exit().success());
    let mut lines = start(&["--lines"]);
    assert!(lines.see("Option:").send("b\r").see("Theme").send(CTRL_D).wait_for_exit().success());
}

#[test]
fn a_stop_from_outside_is_handled_like_ctrl_z() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "clock");
    terminal.signal(Signal::TSTP).wait_for("it is restored", is_restored);
    // A signal to continue that comes before the stop is lost, so it is sent until it works.
    terminal
        .wait_for("it is back", |terminal| terminal.signal(Signal::CONT).text().contains("Paused"));
}

#[test]
fn the_process_ends_when_its_terminal_goes_away() {
    on_every_screen(|terminal, _| _ = terminal.hang_up().wait_for_exit());
}

#[test]
fn it_ends_even_when_no_signal_says_that_the_terminal_has_gone() {
    let home = Home::new();
    let ficha = home.command(&[]);
    // The shell leads the session and ignores the signal, so none is passed on while it waits.
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' HUP; \"$0\" --lang en; exit 7"]).arg(ficha.get_program());
    let mut terminal = Terminal::start(shell.env("FICHA_HOME", home.path("")), 80, 24);
    assert_eq!(terminal.see("PacMan").hang_up().wait_for_exit().code(), Some(7));
}

#[test]
fn every_screen_survives_every_size_and_comes_back() {
    on_every_screen(|terminal, shown| {
        for (columns, rows) in
            [(1, 1), (2, 40), (200, 2), (39, 11), (40, 12), (49, 13), (60, 20), (79, 23), (250, 70)]
        {
            let drawn = terminal.output().len();
            terminal
                .resize(columns, rows)
                .wait_for("it is drawn again", |terminal| terminal.output().len() > drawn);
        }
        terminal.resize(30, 10).see("too small").resize(80, 24).see_no("too small").see(shown);
    });
}

#[test]
fn a_window_too_small_pauses_and_says_what_is_needed() {
    let home = home_with_probe();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "marathon"]);
    terminal.see("Hold").resize(60, 20).see("60x20").see("60x22");
    terminal.resize(5, 1).see_no("60x20").see("60x22").resize(60, 22).see("Paused");

    terminal.resize(60, 20).see("leaves").send(ESC).see("Sprint");

    let mut terminal = play_probe(&home, "clock");
    terminal.resize(10, 5).see("40x12").send("f").resize(80, 24).see("Paused").send(ESC);
    assert_eq!(wait_for_figure(terminal.see_no("Paused"), "Inputs", |_| true), 0);
}

#[test]
fn gnu_screen_is_asked_for_no_clicks_as_it_would_then_hold_back_escape() {
    let home = Home::new();
    for (multiplexer, has_mouse) in [("STY", false), ("TMUX", true)] {
        let mut command = home.command(&[]);
        command.env("TERM", "screen").env(multiplexer, "1");
        let mut terminal = Terminal::start(&command, 80, 24);
        let output = String::from_utf8_lossy(terminal.see("Esc quit").output());
        assert_eq!(output.contains("\x1b[?1000h"), has_mouse);
    }
}

#[test]
fn the_tests_own_emulator_shows_the_same_wherever_a_read_ends() {
    let line = "· · ·│ é x";
    for cut in 0..line.len() {
        let command = Command::new("true");
        let mut terminal = Terminal::start(&command, 20, 2);
        terminal.emulate(&line.as_bytes()[..cut]);
        terminal.emulate(&line.as_bytes()[cut..]);
        assert_eq!(terminal.text().trim_end(), line, "cut after {cut} bytes");
    }
}
