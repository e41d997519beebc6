use std::process::Stdio;

use ficha_test_support::{Home, assert_in_order};

#[test]
fn a_wrong_answer_at_a_menu_is_named_and_asked_again() {
    let long = "9".repeat(5000);
    let text = Home::new()
        .answer("play candy", &format!("7||\x1b[2J|{long}|\t 4. \r|0,0\t0|0|0"))
        .success();
    assert_in_order(
        &text,
        &[
            "\"7\" is not an option. The options are: 1, 2, 3, 4, 5, 0.",
            "Nothing was typed.",
            "\"\u{fffd}[2J\" is not an option.",
            "longer than the limit of 4096 bytes.\nOption:",
            "Final score: 0",
            "Choose a board type:",
        ],
    );
    assert!(!text.contains('\x1b'));
}

#[test]
fn unusual_names_work_and_line_up_and_accents_are_the_same_however_they_are_typed() {
    let answers =
        "2|Ñandú|x|5|2|O'Brien|x|5|2|日本|x|5|2|N\u{303}ANDU\u{301}|y|1|n\u{303}andu\u{301}|x|3|b";
    let text = Home::new().answer("play ghosts", answers).success();
    assert_in_order(
        &text,
        &[
            "The username \"ÑANDÚ\" is taken.",
            "Hello, Ñandú!",
            "#  Player   Points",
            "1  O'Brien       0",
            "2  Ñandú         0",
            "3  日本          0",
        ],
    );
}

#[test]
fn a_name_that_cannot_be_one_is_asked_for_again() {
    let text = Home::new()
        .answer("play ghosts", &format!("2|{}|a\u{202e}b|Ana|x", "x".repeat(21)))
        .success();
    let expected =
        ["at most 20 characters", "Username:", "invisible", "Username:", "Ana has been created"];
    assert_in_order(&text, &expected);
}

#[test]
fn the_end_of_input_leaves_cleanly_at_every_prompt() {
    let home = Home::new();
    home.answer("play ghosts", "2|Ana|x|5|2|Luis|x").success();
    let answers =
        ["3", "1", "Ana", "x", "2", "a", "1", "c", "1", "Luis", "2 2", "9 9", "1", "-1 -1"];
    for count in 0..=answers.len() {
        let ran = home.run(&[], answers[..count].join("\n"));
        assert_eq!(ran.stderr, "");
        assert!(ran.success().ends_with('\n'));
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    for arguments in [&["play", "candy"][..], &["play", "candy", "--mode", "fixed"]] {
        let mut command = home.command(arguments);
        let ran =
            command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).output().unwrap();
        assert_eq!((ran.status.code(), &*ran.stderr), (Some(0), &b""[..]));
    }
}
