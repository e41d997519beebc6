//! Colours and characters go no further than the terminal can show.

use std::collections::BTreeSet;

use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, Terminal};

use crate::home_with_probe;

/// Each game in one mode, with a text and a tile that must show.
const GAMES: [(&str, &str, [&str; 2]); 4] = [
    ("candy", "hard", ["Last move", "= "]),
    ("tetris", "marathon", ["Hold", "::"]),
    ("ghosts", "duel", ["choose a ghost", "F2"]),
    ("pacman", "classic", ["Dots left", "##"]),
];

fn start(home: &Home, arguments: &[&str], variables: &[(&str, &str)]) -> Terminal {
    Terminal::start(home.command(arguments).envs(variables.iter().copied()), 80, 24)
}

/// The kinds of colour code in the output: `16`, `256` and `true`.
fn colour_kinds(terminal: &Terminal) -> BTreeSet<&'static str> {
    let output = String::from_utf8_lossy(terminal.output());
    let mut kinds = BTreeSet::new();
    for sequence in output.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0)) {
        let mut codes = sequence.split(';').map_while(|code| code.parse::<u8>().ok());
        while let Some(code) = codes.next() {
            kinds.extend(match code {
                38 | 48 if codes.next() == Some(5) => codes.next().map(|_| "256"),
                38 | 48 => codes.nth(2).map(|_| "true"),
                30..=37 | 40..=47 | 90..=107 => Some("16"),
                _ => None,
            });
        }
    }
    kinds
}

#[test]
fn colour_codes_are_those_that_the_terminal_advertises() {
    let home = home_with_probe();
    for (variable, expected) in [
        (("COLORTERM", "truecolor"), &["256", "true"][..]),
        (("TERM", "xterm-256color"), &["256"]),
        (("TERM", "xterm"), &["16"]),
        (("NO_COLOR", "1"), &[]),
    ] {
        let mut terminal = start(&home, &["play", "probe", "--mode", "map"], &[variable]);
        assert_eq!(
            colour_kinds(terminal.see("T Trap")),
            expected.iter().copied().collect(),
            "{variable:?}"
        );
    }
}

#[test]
fn every_game_is_drawn_in_ascii_without_colour_or_unicode() {
    let home = Home::new();
    for (game, mode, shown) in GAMES {
        let play = ["play", game, "--mode", mode, "--seed", "1", "--ascii"];
        for (arguments, variable) in [
            (&play[..], ("TZ", "UTC")),
            (&play[..6], ("LC_ALL", "C")),
            (&play[..6], ("NO_COLOR", "1")),
        ] {
            let mut terminal = start(&home, arguments, &[variable]);
            terminal.see(shown[0]).see(shown[1]);
            assert!(
                terminal.output().is_ascii()
                    || colour_kinds(&terminal).is_empty() && variable.0 == "NO_COLOR"
            );
        }
    }
}

#[test]
fn spanish_loses_its_accents_only_where_the_locale_has_none() {
    let home = Home::new();
    start(&home, &["play", "candy", "--ascii"], &[("LANG", "es_HN.UTF-8")]).see("1. Fácil");
    let mut terminal = start(&home, &["play", "candy"], &[("LANG", "es_ES.ISO-8859-1")]);
    assert!(terminal.see("1. Facil").output().is_ascii());
}

#[test]
fn each_theme_paints_its_own_paper_so_the_terminals_background_never_shows() {
    for (theme, paper) in [("dark", 233), ("light", 255), ("colour-blind", 233)] {
        let home = Home::new();
        home.write("config.toml", format!("theme = \"{theme}\""));
        let mut terminal = home.terminal(&["play", "pacman", "--mode", "classic"]);
        let background = |terminal: &Terminal, (row, column)| {
            terminal.screen().cell(row, column).unwrap().bgcolor()
        };
        terminal.see("Dots left").wait_for("the frame is whole", |terminal| {
            background(terminal, (23, 79)) == Color::Idx(paper)
        });
        let mut places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        assert!(places.all(|place| background(&terminal, place) != Color::Default));
    }
}

#[test]
fn the_terminals_own_theme_keeps_its_background_and_suits_it() {
    let home = Home::new();
    home.write("config.toml", "theme = \"terminal\"");
    for (answer, yellow) in [("\x1b]11;rgb:00/2b/36\x07", 220), ("\x1b]11;rgb:ff/ff/ff\x07", 94)] {
        let mut terminal = home.terminal(&[]).answering(&[("\x1b]11;?", answer)]);
        let (row, column) = terminal.see("Esc quit").find("Esc quit").unwrap();
        terminal.wait_for("its keys suit the background", |terminal| {
            terminal.screen().cell(row, column).unwrap().fgcolor() == Color::Idx(yellow)
        });
        let (row, column) = terminal.find("Settings").unwrap();
        let text = terminal.screen().cell(row, column).unwrap();
        assert_eq!((text.fgcolor(), text.bgcolor()), (Color::Default, Color::Default));
    }
}

#[test]
fn a_terminal_that_draws_ambiguous_characters_wide_gets_none() {
    let home = Home::new();
    let arguments = ["play", "tetris", "--mode", "marathon", "--lang", "es"];
    let mut terminal = home.terminal(&arguments).answering(&[("\x1b[6n", "\x1b[2;3R")]);
    terminal
        .see("Maraton")
        .see("+----")
        .wait_for("all is ASCII", |terminal| terminal.text().is_ascii());
}

#[test]
fn a_locale_that_is_utf8_without_saying_so_has_accents_and_a_setting_overrides_any() {
    let home = Home::new();
    start(&home, &["play", "candy"], &[("LANG", "es_CU")]).see("1. Fácil").see("╭");
    let mut terminal = start(&home, &[], &[("LANG", "es_ES.ISO-8859-1")]);
    terminal
        .see("Salir")
        .send("b")
        .see("Automaticos")
        .send("7")
        .see("2. Unicode")
        .send("2")
        .see("╭");
    start(&home, &["play", "candy"], &[("LANG", "es_ES")]).see("1. Fácil");
}

#[test]
fn a_board_is_centred_and_grows_in_a_large_window() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "advanced"]);
    terminal
        .see(&format!("╭{}╮", "─".repeat(20)))
        .resize(160, 50)
        .see(&format!("╰{}╯", "─".repeat(40)));
    assert_eq!((terminal.find("╭").unwrap().0, terminal.find("╰").unwrap().0), (4, 45));
}
