//! The flags of `ficha play`.

use ficha_test_support::{Home, assert_in_order};

#[test]
fn a_mode_starts_a_guests_match_at_once_and_ends_with_it() {
    let text = Home::new().answer("play ghosts --mode duel", "-1 -1|y|1").success();
    assert!(text.contains("Player 2 triumphed") && !text.contains("Menu"), "{text}");
    assert!(!text.contains("earns"), "{text}");
}

#[test]
fn a_real_time_mode_says_that_it_needs_the_full_screen() {
    let home = Home::new();
    let message = "runs in real time and needs the full screen";
    assert!(home.answer("play pacman --mode classic", "").failure(1).contains(message));
    assert_in_order(&home.answer("play tetris", "3|0").success(), &[message, "Choose a mode:"]);
}

#[test]
fn a_seed_holds_for_every_match_of_the_run() {
    let text = Home::new().answer("play candy --seed 5", "3|0 0 0 0|3|0 0 0 0").success();
    let top_rows: Vec<_> = text.lines().filter(|line| line.starts_with("9 ")).collect();
    assert!(top_rows.len() >= 2 && top_rows.iter().all(|row| *row == top_rows[0]), "{text}");
}

#[test]
fn set_wins_over_the_saved_settings_without_changing_them() {
    let home = Home::new();
    home.answer("play ghosts", "2|Ana|x|2|a|2").success();
    let play = |arguments| home.answer(arguments, "1|Ana|x|1|").success();
    assert_in_order(&play("play ghosts --set difficulty=genius"), &["Ana, good: 1"]);
    assert_in_order(&play("play ghosts --set strength=easy"), &["Ana, good: 2"]);
}

#[test]
fn a_mode_or_setting_that_does_not_exist_is_wrong_usage() {
    let home = Home::new();
    let mistakes = [
        ("play candy --mode nope", "has no mode \"nope\""),
        ("play tetris --set speed=1", "Its settings are: level"),
        ("play tetris --set level=99", "level cannot be \"99\""),
        ("play ghosts --mode duel --set strength=easy", "has no setting \"strength\""),
    ];
    for (arguments, reason) in mistakes {
        assert_in_order(&home.answer(arguments, "").failure(2), &[reason]);
    }
}

#[test]
fn the_computer_answers_each_move() {
    let text = Home::new().answer("play ghosts --mode computer --seed 1", "2 2|3 2").success();
    assert_in_order(&text, &["Guest moved", "Computer moved", "Guest, choose a ghost"]);
}
