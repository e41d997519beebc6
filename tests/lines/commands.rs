//! The flags of `ficha play`.

use std::fs;

use ficha_test_support::{Home, assert_in_order, repository};

#[test]
fn a_mode_starts_a_guests_match_at_once_and_ends_with_it() {
    let text = Home::new().answer("play ghosts --mode duel", "-1 -1|y|1").success();
    assert!(text.contains("Player 2 triumphed") && !text.contains("Menu"), "{text}");
    assert!(!text.contains("earns"), "{text}");
}

#[test]
fn a_real_time_mode_says_that_it_needs_the_full_screen() {
    let home = Home::new();
    let message = "\" runs in real time and needs the full screen";
    assert!(home.answer("play pacman --mode classic", "").failure(1).contains(message));
    assert_in_order(
        &home.answer("play tetris", "3|0").success(),
        &["\"Marathon", message, "Choose a mode:"],
    );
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

#[test]
fn a_games_id_matches_in_any_case_and_a_label_without_its_accents() {
    let text = Home::new().answer("play TETRIS --lang es", "basico").success();
    assert_in_order(&text, &["¿Cuántas piezas desea colocar?"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named_once() {
    for arguments in ["play nope.wasm", "add nope"] {
        let text = Home::new().answer(arguments, "").failure(1);
        assert!(text.matches("nope").count() == 1 && text.contains("no such file"), "{text}");
    }
}

#[test]
fn the_end_of_input_gives_the_command_that_continues() {
    let home = Home::new();
    let text = home.answer("play candy --mode fixed", "9 1 9 2").success();
    assert_in_order(&text, &["run: ficha play candy --lines --continue\n"]);
    home.write("my games/c.wasm", fs::read(repository().join("host/bundled/candy.wasm")).unwrap());
    let run = |arguments: &[&str]| home.run(arguments, "4\n9 1 9 2\n").success();
    assert_in_order(
        &run(&["play", "my games/c.wasm"]),
        &["play 'my games/c.wasm' --lines --continue"],
    );
    assert_in_order(
        &run(&["play", "candy", "--games", "my games"]),
        &["play candy --lines --games 'my games' --continue"],
    );
}

#[test]
fn a_resumed_match_repeats_only_its_last_message() {
    let home = Home::new();
    home.answer("play ghosts --mode duel", "2 2|3 2|5 2|4 2").success();
    let text = home.answer("play ghosts --continue", "2 3|3 3").success();
    assert_in_order(&text, &["Player 2 moved 5,2 to 4,2.", "Player 1 moved 2,3 to 3,3."]);
    assert!(!text.contains("moved 2,2"), "{text}");
}

#[test]
fn a_duel_shows_the_accounts_table_only_to_accounts_and_says_whose_the_rank_is() {
    let home = Home::new();
    let text = home.answer("play ghosts", "2|Ana|x|5|2|Luis|x|1|Ana|-1 -1|y").success();
    assert_in_order(&text, &["Ana's place in the high scores: 1", "1  Ana"]);
    let text = home.answer("play ghosts --mode duel", "-1 -1|y").success();
    assert!(text.contains("triumphed") && !text.contains("Ana"), "{text}");
}

#[test]
fn spanish_help_has_no_english_headings() {
    let home = Home::new();
    let help = |arguments| home.answer(arguments, "").success();
    let main = help("--lang es --help");
    assert_in_order(
        &main,
        &["Uso: ficha [OPCIONES] [COMANDO]", "Comandos:", "Mostrar esta ayuda", "Opciones:"],
    );
    let new = help("--lang es help new");
    assert_in_order(
        &new,
        &["Uso: ficha new [OPCIONES] <NOMBRE>", "Argumentos:", "Opciones:", "[por omisión: rust]"],
    );
    for english in ["Usage", "Commands", "Options", "Arguments", "Print", "default", "values"] {
        assert!(!main.contains(english) && !new.contains(english), "{english}:\n{main}{new}");
    }
}
