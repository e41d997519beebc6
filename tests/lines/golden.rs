//! Whole transcripts of the specified games. `INSTA_UPDATE=always` rewrites them.

use ficha_test_support::Home;
use insta::assert_snapshot;

const TEN_MOVES: &str =
    "9 1 9 2|1 8 1 9|2 8 2 9|3 2 3 3|4 1 4 2|5 5 5 6|7 1 7 2|1 5 2 5|3 5 4 5|3 9 4 9";

/// With GENIUS and MANUAL: each player's good ghost and bad one, then the moves.
const CAPTURE_THE_GOOD: &str = "2 1|2 3|5 1|5 3|2 1|3 1|5 1|4 1|3 1|4 1";
const LOSE_THE_BAD: &str = "2 1|2 3|5 1|5 3|2 3|3 3|5 3|4 3|2 1|3 1|4 3|3 3";
const ESCAPE: &str = "2 1|2 3|5 5|5 6|2 1|3 1|5 5|4 5|3 1|4 1|4 5|5 5|4 1|5 1|5 5|4 5|5 1|6 1";
const RESIGN: &str = "2 1|2 3|5 1|5 3|2 1|9 9|2|-1 -1|sí";

fn transcript(home: &Home, arguments: &str, answers: &str) -> String {
    let is_date = |word: &[u8]| {
        let shape = |byte: &u8| if byte.is_ascii_digit() { b'0' } else { *byte };
        word.iter().map(shape).eq(*b"0000-00-00")
    };
    let mut text = home.answer(arguments, answers).success();
    while let Some(at) = text.as_bytes().windows(10).position(is_date) {
        text.replace_range(at..at + 10, "YYYY-MM-DD");
    }
    text
}

#[test]
fn a_whole_game_of_candy_and_one_that_is_ended_early() {
    let answers = format!("4|1 1 1 2|{TEN_MOVES}|1|0 0 0 0|0");
    assert_snapshot!("candy", transcript(&Home::new(), "play candy --lang es --seed 1", &answers));
}

#[test]
fn both_turn_based_modes_of_tetris() {
    let play = |answers| transcript(&Home::new(), "play tetris --lang es --seed 1", answers);
    assert_snapshot!("tetris_basic", play("1|3||||0"));
    assert_snapshot!("tetris_advanced", play("2|i|d|r|a|s|q|0"));
}

#[test]
fn ghosts_from_two_new_players_through_every_ending_to_a_deleted_account() {
    let home = Home::new();
    let play = |answers: &str| transcript(&home, "play ghosts --lang es --seed 1", answers);
    let login = "1|Patito|cuac";
    let duel = |moves| play(&format!("{login}|1|Pollito|{moves}|5|3"));
    assert_snapshot!("ghosts_1_accounts", play("2|Pollito|pío|5|2|Patito|cuac|2|a|3|b|2|c|5|3"));
    assert_snapshot!("ghosts_2_good_ghosts_captured", duel(CAPTURE_THE_GOOD));
    assert_snapshot!("ghosts_3_bad_ghosts_lost", duel(LOSE_THE_BAD));
    assert_snapshot!("ghosts_4_escape", duel(ESCAPE));
    assert_snapshot!("ghosts_5_resignation", duel(RESIGN));
    assert_snapshot!("ghosts_6_reports", play(&format!("{login}|3|a|b|c|4|a|d|5|3")));
    let deletion =
        format!("{login}|4|b|cuac|nuevo|c|nuevo|1|Patito|nuevo|1|Pollito|pío|3|a|b|c|5|3");
    assert_snapshot!("ghosts_7_deletion", play(&deletion));
}

#[test]
fn the_main_menu_with_an_account_a_match_the_high_scores_and_another_language() {
    let answers = "a|2|Ana|x|0|1|4|0 0 0 0|0|4|1|0|c|1|4|0|0|b|1|2|0|0";
    assert_snapshot!("main_menu", transcript(&Home::new(), "", answers));
}
