//! What the contract allows and the bundled games do not use.

use ficha_test_support::assert_in_order;

use crate::home_with;

#[test]
fn with_no_prompt_an_action_is_read_by_its_id_or_its_key() {
    let text =
        home_with(&["probe"]).answer("play probe --mode keys", "FIRE|right|jump|l|e").success();
    let expected = [
        "Fire (fire, f); Slide (slide, right)",
        "1 press fire",
        "1 press slide",
        "\"jump\" is not an action",
        "1 press lift\n1 release lift",
        "Ended after 5 inputs.",
    ];
    assert_in_order(&text, &expected);
}

#[test]
fn a_prompt_for_characters_gets_them_one_by_one() {
    let text = home_with(&["probe"]).answer("play probe --mode letters", "añ").success();
    assert_in_order(&text, &["Letters? añ", "1 char a\n1 char ñ\n1 line"]);
}

#[test]
fn a_private_view_shows_only_once_the_keyboard_has_been_handed_over() {
    let text = home_with(&["probe"]).answer("play probe --mode cards", "|f||f").success();
    let marks = [
        "Hand the keyboard to Player 1",
        "Hand the keyboard to Player 2",
        "secret of 1",
        "secret of 2",
    ];
    let seen: Vec<_> = text
        .lines()
        .filter_map(|line| marks.iter().position(|mark| line.starts_with(mark)))
        .collect();
    assert_eq!(seen, [0, 2, 1, 3, 0], "{text}");
}

#[test]
fn a_rejected_line_that_the_game_does_not_explain_is_answered_by_the_host() {
    let text = home_with(&["hostile"]).answer("play hostile --mode input", "ignore").success();
    assert_in_order(&text, &["That does nothing now.\nYour line?"]);
}

#[test]
fn a_fault_names_the_game_the_cause_and_a_recording_that_reproduces_it_and_the_menu_goes_on() {
    let home = home_with(&["hostile"]);
    for (mode, call) in (1..).zip(["view", "start", "input", "tick"]) {
        let answers = if call == "start" { format!("{mode}|0") } else { format!("{mode}|go|0") };
        let text = home.answer("play hostile", &answers).success();
        let cause = format!("Hostile stopped in {call}: it crashed");
        assert_in_order(&text, &[&cause, "on purpose", "reproduces it: ", "Choose a mode:"]);
        let path = text.split("reproduces it: ").nth(1).unwrap().lines().next().unwrap();
        assert_in_order(&home.run(&["replay", path], "").failure(1), &[&cause]);
    }
    assert_in_order(&home.answer("play hostile --continue", "").failure(1), &["no saved match"]);
    assert_in_order(&home.answer("play hostile --mode input", "go").failure(1), &["reproduces it"]);
}

#[test]
fn a_failing_computer_player_leaves_the_match_to_be_continued() {
    let home = home_with(&["probe"]);
    for arguments in ["play probe --mode broken-rival", "play probe --continue"] {
        assert_in_order(&home.answer(arguments, "f").failure(1), &["The computer player failed"]);
    }
}

#[test]
fn a_games_escape_sequences_reach_neither_the_match_nor_the_high_scores() {
    let home = home_with(&["hostile"]);
    let text = home.answer("play hostile --set deed=escapes", "1|a|b|c|2|0").success();
    assert!(text.contains('\u{fffd}') && text.contains("Your score"), "{text}");
    assert!(text.chars().all(|character| character == '\n' || !character.is_control()), "{text:?}");
}

/// Creates the accounts Eva, Luis and Ana, and leaves Ana logged in.
const THREE_ACCOUNTS: &str = "2|Eva|x|5|2|Luis|x|5|2|Ana|x";

#[test]
fn several_account_modes_are_offered_and_their_points_add_up() {
    let answers = format!("{THREE_ACCOUNTS}|1|1|Luis|win|1|2|Luis|Eva|win|4|a");
    let text = home_with(&["club"]).answer("play club", &answers).success();
    let duel = ["1. Duel", "2. Party", "Ana beat 1 others.", "Ana earns 3 points."];
    let party = ["Ana beat 2 others.", "Ana earns 5 points.", "Points: 8"];
    assert_in_order(&text, &[&duel[..], &party].concat());
    assert!(!text.contains("Blitz"), "{text}");
}

#[test]
fn each_further_seat_takes_another_account_and_all_get_the_result() {
    let home = home_with(&["club"]);
    let answers = format!("{THREE_ACCOUNTS}|1|2|Luis|LUIS|Ana|Eva|||win");
    let expected = [
        "Username of player 2: Luis",
        "Luis is already in this match",
        "Ana is already in this match",
        "Username of player 3: Eva",
        "Eva earns 5 points.",
    ];
    assert_in_order(&home.answer("play club", &answers).success(), &expected);
    for name in ["Ana", "Luis", "Eva"] {
        let history = home.answer("play club", &format!("1|{name}|x|3|a")).success();
        assert_in_order(&history, &["Eva beat 2 others."]);
    }
}

#[test]
fn a_clock_counts_the_time_taken_on_a_terminal_and_none_in_a_pipe() {
    let home = home_with(&["club"]);
    let mut terminal = home.terminal(&["play", "club", "--lines", "--mode", "blitz"]);
    terminal.see("Player 1 says?");
    // This other run measures out the time.
    let piped = home.answer("play club --mode blitz", "||win").success();
    assert_eq!(piped.matches("Ticks: ").count(), piped.matches("Ticks: 0\n").count(), "{piped}");
    let text = terminal.send("\r").see("Player 2 says?").text();
    let ticks = text.rsplit_once("Ticks: ").unwrap().1.split_whitespace().next().unwrap();
    assert!(ticks.parse::<u32>().unwrap() > 0, "{text}");
}
