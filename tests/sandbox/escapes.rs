//! Escape sequences, controls and direction changes never get past the boundary.

use ficha::Language;
use ficha::contract::Input;
use ficha_test_support::{Home, guest_that_describes};
use serde_json::Value;

use crate::stage::*;

/// What is left of the guest's escapes.
const DEFUSED: &str = "\u{fffd}]0;seized\u{fffd}\u{fffd}2J\u{fffd}\u{fffd}\u{fffd}\u{fffd}";

/// JSON hides controls from a terminal, but not from the program that prints a field of it.
fn assert_strings_harmless(value: &Value) {
    match value {
        Value::String(text) => assert_harmless(text),
        Value::Array(values) => values.iter().for_each(assert_strings_harmless),
        Value::Object(fields) => fields.values().for_each(assert_strings_harmless),
        _ => {}
    }
}

#[test]
fn every_string_of_a_manifest_and_a_view_is_cleaned() {
    let game = load(&guest_that_describes("hostile", "escapes"));
    let mut played = start(&game, "view", "escapes");
    let mut dumps = vec![format!("{:?}", game.manifest(Language::Spanish))];
    for _ in 0..3 {
        played.input(0, &Input::Backspace).unwrap();
        dumps.push(format!("{:?}", played.view(None, Language::English).unwrap()));
    }
    for dump in dumps {
        assert!(dump.matches("seized").count() > 15, "{dump}");
        assert_eq!(dump.matches("seized").count(), dump.matches(DEFUSED).count(), "{dump}");
    }
}

#[test]
fn the_list_is_clean() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest_that_describes("hostile", "escapes"));
    let table = home.run(&["list"], "").success();
    assert!(table.contains(&format!("Hostile{DEFUSED}")), "{table}");
    assert_harmless(&table);
    assert_eq!(listed_files(&home, &[])[0]["title"], format!("Hostile{DEFUSED}"));
}

#[test]
fn views_as_json_are_clean() {
    let script = "press go\nview\npress go\npress go\nview\n";
    let views = perform(&Home::new(), "hostile", "view", "escapes", script).json();
    assert_eq!(views[0]["messages"][0], format!("Message{DEFUSED}"));
    assert_eq!(views[1]["outcome"]["summary"], format!("Curtain.{DEFUSED}"));
    views.iter().for_each(assert_strings_harmless);
}

#[test]
fn last_words_refusals_and_titles_in_errors_are_clean() {
    let home = Home::new();
    for call in CALLS {
        assert_stops(&home, "hostile", call, "escaping-panic", &format!("last words{DEFUSED}"));
    }
    let refusal = perform(&home, "hostile", "start", "escapes", "view\n").failure(1);
    assert_one_line(&refusal, &format!("with these settings: setting{DEFUSED}."));
    let wrong_mode = perform(&home, "hostile", "describe", "escapes", "mode none\n").failure(1);
    assert_one_line(&wrong_mode, &format!("Hostile{DEFUSED} has no mode"));
}

#[test]
fn the_log_is_clean() {
    let game = load(&guest_that_describes("hostile", "escapes"));
    let mut played = start(&game, "input", "escaping-panic");
    played.input(0, &Input::Backspace).unwrap_err();
    assert_eq!(played.log().last().unwrap(), &format!("last words{DEFUSED}"));
}
