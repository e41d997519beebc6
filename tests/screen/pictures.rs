//! Boards in pixels, in terminals that say that they have kitty's graphics or sixel.

use ficha_test_support::keys::{CTRL_C, CTRL_Z, ESC, RIGHT};
use ficha_test_support::pixels::{KITTY, Pixels, SIXEL};
use ficha_test_support::{Home, Terminal, guest, puppet};

use crate::{home_with_probe, home_without_countdown, play_probe};

type Answers = &'static [(&'static str, &'static str)];

const BOTH: [Answers; 2] = [&KITTY, &SIXEL];
const AT_START: &str = "gbbbbb|rbbbbb|bbbbbb";
const PLAY: [&str; 4] = ["play", "puppet", "--mode", "still"];

fn home() -> Home {
    let home = home_without_countdown();
    home.write("games/puppet.wasm", guest("puppet"));
    home
}

fn has_pictures(terminal: &Terminal) -> bool {
    let output = String::from_utf8_lossy(terminal.output());
    output.contains("a=t") || output.contains("\x1bP")
}

/// Waits until no picture lies over any text.
fn text_is_clear(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("no picture covers text", |terminal| {
        let (pixels, text) = (Pixels::after(terminal.output()), terminal.text());
        (0..).zip(text.lines()).all(|(row, line)| {
            (0..)
                .zip(line.chars())
                .all(|(column, each)| each == ' ' || pixels.at(row, column).is_none())
        })
    })
}

#[test]
fn a_figure_leaves_no_trail_and_a_dialog_and_an_exit_leave_nothing_behind() {
    for answers in BOTH {
        let home = home();
        let mut terminal = home.terminal(&PLAY).answering(answers);
        terminal.see_hues(AT_START).send(RIGHT).send(RIGHT).see_hues("gbbbbb|bbrbbb|bbbbbb");
        text_is_clear(terminal.send(ESC).see("Paused")).send(ESC).see_no("Paused");
        terminal.see_hues("gbbbbb|bbrbbb|bbbbbb").send("e").see("Game over");
        text_is_clear(terminal.send("\t").see("¡Fin!")).send(CTRL_C).wait_for_exit();
        assert!(Pixels::after(terminal.output()).is_empty());
    }
}

#[test]
fn a_resize_and_the_menu_leave_nothing_behind() {
    for answers in BOTH {
        let home = home();
        let mut terminal = home.terminal(&["play", "puppet"]).answering(answers);
        terminal.see("Still").send("1").see_hues(AT_START).resize(120, 36);
        terminal.wait_for("it has moved", |terminal| {
            terminal.find("╭").is_some_and(|(row, _)| row > 6)
        });
        let (top, left) = terminal.see_hues(AT_START).find("╭").unwrap();
        let pixels = Pixels::after(terminal.output());
        assert!((0..top).all(|row| (0..120).all(|column| pixels.at(row, column).is_none())));
        crate::click_on(terminal.send(ESC), "Back to the menu").see("Loop");
        terminal.wait_for("it is gone", |terminal| {
            Pixels::after(terminal.output()).at(top + 1, left + 1).is_none()
        });
    }
}

#[test]
fn a_suspended_program_holds_no_picture_and_brings_its_own_back() {
    for answers in BOTH {
        let home = home();
        let mut terminal = Terminal::start(&home.around("sh", &["-i"]), 80, 24).answering(answers);
        terminal.send("\"$FICHA\" play puppet --mode still\r").see_hues(AT_START);
        assert!(Pixels::after(terminal.send(CTRL_Z).see("Stopped").output()).is_empty());
        terminal.send("fg\r").see("Paused").send(ESC).see_hues(AT_START);
    }
}

#[test]
fn a_figure_carries_the_glyph_of_the_tile_that_it_stands_for() {
    let home = home();
    home.write("games/puppet.wasm", puppet("ranked"));
    let mut terminal = home.terminal(&PLAY).answering(&KITTY);
    let (row, column) = terminal.see_hues("gbbbbb").see("@").find("@").unwrap();
    terminal.send(RIGHT).wait_for("it has moved", |terminal| {
        terminal.find("@").is_some_and(|at| at.0 == row && at.1 > column)
    });
}

#[test]
fn an_end_screen_that_would_cover_the_board_lets_its_finale_show_first() {
    let home = home();
    home.write("games/puppet.wasm", puppet("finale"));
    let mut terminal = Terminal::start(&home.command(&PLAY), 44, 20).answering(&KITTY);
    terminal.see("Column").send("e").see("Game over");
    let output = String::from_utf8_lossy(terminal.output());
    assert!(output.find("¡Fin!").unwrap() < output.find("Game").unwrap());
}

#[test]
fn frames_go_round_while_time_runs() {
    for answers in BOTH {
        let home = home();
        let mut terminal = home.terminal(&["play", "puppet", "--mode", "loop"]).answering(answers);
        terminal.see_hues("gb").see_hues("wb").see_hues("gb");
        let output = String::from_utf8_lossy(terminal.output());
        assert!(!output.contains("\x1b[?2026h\x1b_Ga=t"), "kitty could lose this frame's drawing");
    }
}

#[test]
fn a_figure_glides_unless_motion_is_reduced() {
    let places = |settings| {
        let home = home();
        home.write("config.toml", settings);
        let mut terminal = home.terminal(&PLAY).answering(&KITTY);
        let count = |terminal: &Terminal| {
            String::from_utf8_lossy(terminal.output()).matches("z=40").count()
        };
        let before = count(terminal.see_hues(AT_START));
        for hues in ["g|br", "g|bbr", "g|bbbr", "g|bbbbr", "g|bbbbbr"] {
            terminal.send(RIGHT).see_hues(hues);
        }
        count(&terminal) - before
    };
    assert!(places("") > 5);
    assert_eq!(places("motion = 'reduced'"), 5);
}

#[test]
fn a_setting_overrides_what_the_terminal_says() {
    let home = home();
    home.write("config.toml", "graphics = 'sixel'");
    home.terminal(&PLAY).see_hues(AT_START);
    home.write("config.toml", "graphics = 'off'");
    let mut terminal = home.terminal(&PLAY).answering(&KITTY);
    assert!(!has_pictures(terminal.see("@").send("e").see("Game over")));
}

#[test]
fn a_multiplexer_is_asked_nothing_and_gets_cells() {
    for name in ["tmux-256color", "screen"] {
        let home = home();
        let mut terminal =
            Terminal::start(home.command(&PLAY).env("TERM", name), 80, 24).answering(&SIXEL);
        terminal.see("@").see("██").send("e").see("Game over");
        assert!(
            !has_pictures(&terminal)
                && !String::from_utf8_lossy(terminal.output()).contains("\x1b_")
        );
    }
}

#[test]
fn a_component_of_release_1_looks_the_same_in_every_terminal() {
    let snake = ficha_test_support::repository().join("tests/releases/1.0.0/snake.wasm");
    let screens = [&KITTY[..], &SIXEL, &KITTY[3..]].map(|answers| {
        let home = Home::new();
        home.write("config.toml", "[repeat]\ncountdown_milliseconds = 6000");
        let arguments = ["play", snake.to_str().unwrap(), "--mode", "classic", "--seed", "1"];
        let mut terminal = home.terminal(&arguments).answering(answers);
        terminal
            .see("Score")
            .send(ESC)
            .see("Paused")
            .send("\x1b[B")
            .see("▸ Help")
            .see("Back to the menu");
        assert!(!has_pictures(&terminal));
        terminal.screen().contents()
    });
    assert!(screens[0] == screens[2] && screens[1] == screens[2], "{screens:#?}");
}

#[test]
fn a_terminal_that_has_fallen_behind_is_sent_only_the_newest_frame() {
    let home = home();
    home.write("config.toml", "motion = 'reduced'");
    let mut terminal = home.terminal(&PLAY).answering(&KITTY);
    terminal.see_hues(AT_START).hear("\x1b[5n");
    // It stops answering, and keys go on until one gets no frame.
    let mut terminal = terminal.answering(&[]);
    terminal.wait_for("frames are held", |terminal| {
        terminal.write("\x0c");
        terminal.read(std::time::Duration::from_millis(300)) == 0
    });
    let sent = terminal.output().len();
    terminal.write(RIGHT.repeat(4) + &"\x1b[0n".repeat(64));
    terminal.see_hues("g|bbbbr");
    assert_eq!(String::from_utf8_lossy(&terminal.output()[sent..]).matches("z=40").count(), 1);
}

#[test]
fn a_first_menu_has_the_bundled_games_before_any_is_compiled() {
    let home = Home::cold();
    // Nothing can be compiled in so little.
    home.write("config.toml", "[limits]\ncompile_memory_mib = 1");
    let mut terminal = home.terminal(&[]);
    terminal.hear("Esc");
    let output = String::from_utf8_lossy(terminal.output()).into_owned();
    let first_frame = output.split("\x1b[?2026l").next().unwrap();
    for text in ["MiniCandyCrash", "Tetris", "Ghosts", "PacMan", "First Bite"] {
        ficha_test_support::assert_has(first_frame, text);
    }
    Home::cold().terminal(&[]).answering(&KITTY).hear("a=p");
}

#[test]
fn a_drag_on_a_swipe_board_goes_by_its_direction_however_long() {
    for (rows, columns) in [(1, 30), (-1, 70)] {
        let home = Home::new();
        let mut terminal = home.terminal(&["play", "candy", "--mode", "fixed"]);
        let (row, label) = terminal.see("Move 1 of 10").find("9 │").unwrap();
        let (x, y) = (label + 5, row + 1);
        let (to_x, to_y) = (x + columns, y.saturating_add_signed(rows));
        terminal.send(format!("\x1b[<0;{x};{y}M\x1b[<0;{to_x};{to_y}m")).see("Move 2 of 10");
    }
}

#[test]
fn a_games_letters_work_on_other_layouts_but_text_stays_as_typed() {
    let home = home_with_probe();
    // Russian, Greek, and a Thai letter that only the kitty protocol can place.
    let mut terminal = play_probe(&home, "keys");
    terminal.send("а").see("1 press fire").send("λ").see("1 press lift");
    terminal.send("\x1b[3635::101u").see("Ended after");
    play_probe(&home, "words").send("фа\r").see("1 line фа");
}
