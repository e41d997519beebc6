//! The full screen of the real binary, in a real terminal.
#![allow(clippy::unwrap_used)]

mod dev;
mod dialogs;
mod extras;
mod games;
mod handling;
mod input;
mod looks;
mod menu;
mod pictures;
mod recordings;
mod scores;
#[cfg(target_os = "linux")]
mod search;
mod sound;
mod terminals;
mod words;

use ficha_test_support::{Home, Terminal, guest};

fn probe() -> Vec<u8> {
    guest("probe")
}

fn home_without_countdown() -> Home {
    let home = Home::new();
    home.write("config.toml", "[repeat]\ncountdown_milliseconds = 0");
    home
}

/// A user who has dropped in the probe, a game that reports what it is sent.
fn home_with_probe() -> Home {
    let home = home_without_countdown();
    home.write("games/probe.wasm", probe());
    home
}

/// A match of the probe, once it is on the screen.
fn play_probe(home: &Home, mode: &str) -> Terminal {
    let mut terminal = home.terminal(&["play", "probe", "--mode", mode]);
    terminal.see("Inputs");
    terminal
}

/// The number after `label` on the screen, if it shows.
fn figure(terminal: &Terminal, label: &str) -> Option<u32> {
    let text = terminal.text();
    text.split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

/// Waits until the number after `label` satisfies `wanted`, and gives it.
#[track_caller]
fn wait_for_figure(terminal: &mut Terminal, label: &str, wanted: impl Fn(u32) -> bool) -> u32 {
    terminal.wait_for(&format!("{label} is as wanted"), |terminal| {
        figure(terminal, label).is_some_and(&wanted)
    });
    figure(terminal, label).unwrap()
}

/// Clicks the menu's entry with this text.
#[track_caller]
fn click_on<'a>(terminal: &'a mut Terminal, text: &str) -> &'a mut Terminal {
    let (row, column) = terminal.see(text).find(text).unwrap();
    terminal.click(row, column)
}

/// A letter as the kitty protocol reports it: 1 is a press, 2 a repeat and 3 a release.
fn kitty(letter: char, phase: u8) -> String {
    format!("\x1b[{};1:{phase}u", u32::from(letter))
}

/// `ficha` in a terminal that says that it reports every key's release.
fn in_kitty(home: &Home, arguments: &[&str]) -> Terminal {
    home.terminal(arguments).answering(&[("\x1b[?u", "\x1b[?31u"), ("\x1b[c", "\x1b[?62c")])
}
