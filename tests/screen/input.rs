//! What keys and clicks send to a game.

use ficha_test_support::keys::*;
use ficha_test_support::{Home, Terminal, faulty, guest, wait_until};

use crate::{click_on, figure, home_with_probe, in_kitty, kitty, play_probe, wait_for_figure};

#[test]
fn a_tap_or_a_hold_of_enter_opens_one_page_under_the_kitty_protocol() {
    let home = Home::new();
    let mut terminal = in_kitty(&home, &[]);
    terminal.see("MiniCandyCrash").send([1, 2, 2, 3].map(|phase| kitty('\r', phase)).concat());
    terminal.see("Choose a board type").send(UP).see("▸ 4.");
}

#[test]
fn the_first_hold_lasts_until_its_release_under_the_kitty_protocol() {
    let home = home_with_probe();
    let mut terminal = in_kitty(&home, &["play", "probe", "--mode", "clock"]);
    terminal.see("Inputs").send(kitty('l', 1)).see("1 press lift");
    let pressed_at = figure(&terminal, "Ticks").unwrap();
    wait_for_figure(&mut terminal, "Ticks", |ticks| ticks > pressed_at + 30);
    assert_eq!(figure(&terminal, "Inputs"), Some(1));
    terminal.send(kitty('l', 3)).see("1 release lift");
}

#[test]
fn a_lone_esc_byte_is_the_key_and_alt_with_a_letter_is_not() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send("\x1bef").see("1 press fire").send("\x1b").see("Paused");
}

#[test]
fn the_first_repeat_of_a_held_enter_does_not_pass_the_hand_over() {
    let home = home_with_probe();
    let mut clock = play_probe(&home, "clock");
    let mut terminal = play_probe(&home, "cards");
    terminal
        .see("Show it")
        .send(ENTER)
        .see("secret of 1")
        .send("f")
        .see("Enter hides it")
        .send(ENTER)
        .see("to Player 2");
    // Another match measures out the keyboard's delay, which is longer than a double press.
    terminal.send(ESC).see("Paused").send(ENTER).see("to Player 2");
    while clock.read(std::time::Duration::ZERO) > 0 {}
    let pressed_at = wait_for_figure(&mut clock, "Ticks", |_| true);
    wait_for_figure(&mut clock, "Ticks", |ticks| ticks > pressed_at + 27);
    terminal.send(ENTER).see("Show it");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("secret of 2"));
}

#[test]
fn a_line_is_edited_as_in_a_shell() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "words");
    terminal.send(format!("b junk\x17d{LEFT}c\x01xa\x1b[H\x1b[3~\x05e\r")).see("1 line ab cde");
}

#[test]
fn a_double_click_opens_one_page_and_the_wheel_stops_at_the_end() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris"]);
    terminal.see("How to play").send("\x1b[<64;1;1M".repeat(3)).send(DOWN).see("▸ 2.");
    let (row, column) = terminal.find("Marathon").unwrap();
    let click = format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1);
    terminal.send(click.repeat(2)).see("Start level").send(ESC).see("How to play");
}

#[test]
fn one_press_is_one_action_where_repeats_and_releases_are_reported() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send([1, 2, 2, 3].map(|phase| kitty('f', phase)).concat());
    // Some terminals send a letter's repeats as plain text.
    terminal.send(format!("fff{}", kitty('f', 3))).send("e").see("Ended after 3 inputs.");
}

#[test]
fn letters_are_not_taken_for_held_where_only_arrows_are_released() {
    let home = home_with_probe();
    play_probe(&home, "keys").send("\x1b[1;1:3Cffe").see("Ended after 3 inputs.");
}

#[test]
fn caps_lock_changes_no_control() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal
        .send("F")
        .see("1 press fire")
        .send("\x1b[102;65u")
        .send("E")
        .see("Ended after 3 inputs.");
}

#[test]
fn a_held_key_is_repeated_by_the_host_until_its_release_and_another_key_does_not_stop_it() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send(kitty('x', 3)).send(RIGHT);
    let before = wait_for_figure(&mut terminal, "Inputs", |inputs| inputs >= 3);
    terminal.send(kitty('f', 1) + &kitty('f', 3));
    wait_for_figure(&mut terminal, "Inputs", |inputs| inputs >= before + 5);

    terminal.send("\x1b[1;1:3C").send(kitty('l', 1)).see("1 press lift");
    let stopped = figure(&terminal, "Inputs").unwrap();
    terminal.send(kitty('l', 3)).see("1 release lift");
    assert_eq!(figure(&terminal, "Inputs"), Some(stopped + 1));
}

#[test]
#[cfg(target_os = "linux")]
fn the_end_screen_sleeps_though_a_key_is_still_down() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    wait_for_figure(terminal.send(kitty('x', 3)).send(RIGHT), "Inputs", |inputs| inputs >= 3);
    terminal.send(kitty('e', 1)).stay_nameless().see("Game over");
    // Another match measures out the time, in which several repeats would fall due.
    let mut clock = play_probe(&home, "clock");
    wait_until("it sleeps through half a second", || {
        let (before, began) = (activity(&terminal), figure(&clock, "Ticks").unwrap());
        wait_for_figure(&mut clock, "Ticks", |ticks| ticks > began + 30);
        activity(&terminal) == before
    });
}

/// For each of a process's threads, how long and how often it has run.
#[cfg(target_os = "linux")]
fn activity(terminal: &Terminal) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", terminal.id())).unwrap();
    let read = |thread: std::fs::DirEntry| {
        let status = std::fs::read_to_string(thread.path().join("status")).unwrap_or_default();
        let lines =
            status.lines().filter(|line| line.starts_with("State") || line.contains("ctxt"));
        let times = std::fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
        lines.chain(times.split(' ').skip(13).take(2)).collect()
    };
    threads.flatten().map(read).collect()
}

#[test]
fn releases_are_made_up_where_none_are_reported_and_on_pause() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send("l").see("1 release lift");
    terminal.send(kitty('x', 3) + &kitty('l', 1));
    wait_for_figure(&mut terminal, "Inputs", |inputs| inputs == 3);
    terminal.send(ESC).see("Paused").send(ESC).see_no("Paused");
    assert_eq!(figure(&terminal, "Inputs"), Some(4));
}

#[test]
fn a_flood_of_keys_loses_none_and_adds_no_ticks() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "clock");
    // A pause gives an exact count to start from.
    terminal.send("p").see("Paused");
    let (before, began) = (figure(&terminal, "Ticks").unwrap(), std::time::Instant::now());
    terminal.send("p").see_no("Paused").send("f".repeat(3000));
    wait_for_figure(&mut terminal, "Inputs", |inputs| inputs == 3000);
    let ticks = figure(&terminal, "Ticks").unwrap();
    let allowed = began.elapsed().as_secs_f64() * 60.0 + 1.0;
    assert!(f64::from(ticks - before) <= allowed, "{ticks} after {before}");
    wait_for_figure(&mut terminal, "Ticks", |later| later > ticks);
}

#[test]
fn no_time_passes_while_paused() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "clock");
    terminal.send("p").see("Paused");
    let paused_at = figure(&terminal, "Ticks").unwrap();
    // Another match measures out the time.
    wait_for_figure(&mut play_probe(&home, "clock"), "Ticks", |ticks| ticks > 30);
    terminal.send(DOWN).see("▸ Help");
    assert_eq!(figure(&terminal, "Ticks"), Some(paused_at));
    wait_for_figure(terminal.send("p"), "Ticks", |ticks| ticks > paused_at);
}

#[test]
fn prompts_take_characters_or_lines_and_claim_the_letters() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "letters");
    terminal.send("é").see("1 char é").send("p").see("1 char p").send("\x7f").see("1 backspace");

    let mut terminal = play_probe(&home, "words");
    terminal.send("pfx\x7f \x1b[200~pas\x1b[2Jted\n\x1b[201~\r").see("1 line pf pas");
    assert_eq!(figure(&terminal, "Inputs"), Some(1));
}

#[test]
fn a_click_names_its_cell_and_a_drag_is_two() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    let (top, left) = terminal.find("╭").unwrap();
    terminal.click(top + 1, left + 1).see("1 click main 0 0 primary");
    let (x, y) = (left + 2, top + 2);
    terminal
        .send(format!("\x1b[<0;{x};{y}M\x1b[<0;{};{y}m", x + 6))
        .see("1 click main 0 1 primary");
    assert_eq!(figure(&terminal, "Inputs"), Some(3));
}

#[test]
fn each_seat_has_its_own_keys_and_the_computer_plays_its_own() {
    let home = home_with_probe();
    play_probe(&home, "pair").send("w").see("1 press up").send(UP).see("2 press up");
    play_probe(&home, "rival").see("2 press fire");
}

#[test]
fn a_private_view_shows_only_after_the_keyboard_is_handed_over() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "cards");
    terminal.see("Pass the keyboard to Player 1");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("secret"));
    terminal
        .see("Show it")
        .send(ENTER)
        .see("secret of 1")
        .send("f\r")
        .see("Enter hides it")
        .see("secret of 1")
        .send("\r\r")
        .see("Pass the keyboard to Player 2");
    assert!(!terminal.text().contains("secret"), "{terminal:?}");
    terminal.see("Show it").send(ENTER).see("secret of 2");
}

#[test]
fn what_one_person_has_typed_is_gone_when_the_turn_passes() {
    let home = Home::new();
    home.write("club.wasm", guest("club"));
    let mut terminal = home.terminal(&["play", "club.wasm", "--mode", "duel"]);
    terminal.see("Player 1 says?").send("bluff").see("bluff").send(TAB).see("Player 2 says?");
    terminal.send("win\r").see("Player 2 beat 1 others.");
}

#[test]
fn asking_for_a_hint_in_an_endless_animation_freezes_nothing() {
    let home = Home::new();
    home.write("faulty.wasm", faulty("endless"));
    let mut terminal = home.terminal(&["play", "faulty.wasm", "--mode", "plain"]);
    wait_for_figure(terminal.see("F2 hint").send("ccccc"), "Moves", |moves| moves == 5);
    terminal.send(F2).see("practice?").send(F2).see("Thinking").send(ESC).see("Paused");
}

#[test]
fn holding_the_restart_key_only_asks() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal
        .send("f")
        .send(F5.repeat(5))
        .see("▸ Restart")
        .send(ESC)
        .send("e")
        .see("Ended after 2 inputs.");
}

#[test]
fn a_computer_that_traps_does_not_end_the_match() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "broken-rival");
    terminal.send("f").see("computer player failed").send(ENTER).send("f").see("2 press fire");
}

#[test]
fn a_key_is_rebound_in_the_lobby_or_the_file_and_help_shows_the_keys_in_force() {
    let home = home_with_probe();
    home.write("config.toml", "[keys.probe]\nlift = \"y\"\n");
    let mut terminal = home.terminal(&["play", "probe"]);
    terminal.see("How to play").send(format!("\x1b[F{UP}{ENTER}"));
    click_on(click_on(&mut terminal, "Keys, Clock"), "Fire").see("Press the new key").send("Z");
    terminal.see("Restore the default keys").send(CTRL_C).wait_for_exit();

    let mut terminal = play_probe(&home, "keys");
    terminal.send(F1).see("Resume");
    let help = terminal.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(help.contains("│ Z Fire") && help.contains("Y Lift"), "{terminal:?}");
    terminal.send(ESC).send("flz").see("1 press fire").send("e").see("Ended after 2 inputs.");
}
