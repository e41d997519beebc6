//! The results of `test` and `check`, for programs.

use std::fs;

use ficha_test_support::Home;
use serde_json::{Value, json};

use crate::{assert_has, faulty};

fn results(home: &Home, arguments: &[&str], status: i32) -> (Value, String) {
    let ran = home.run(&[arguments, &["--json", "--junit", "out.xml"]].concat(), "");
    assert_eq!(ran.status, Some(status), "{ran:?}");
    (serde_json::from_str(&ran.stdout).unwrap(), fs::read_to_string(home.path("out.xml")).unwrap())
}

#[test]
fn each_script_is_a_case() {
    let home = Home::new();
    home.write("faulty.wasm", faulty(""));
    home.write("tests/a.ficha", "expect stat moves 0");
    home.write("tests/b.ficha", "press count\nexpect message <&\u{ffff}");
    let (json, xml) = results(&home, &["test", "--game", "faulty.wasm"], 1);
    assert_eq!((&json["game"], &json["passed"]), (&json!("faulty"), &json!(false)));
    assert_eq!(
        json["cases"][0],
        json!({ "name": "tests/a.ficha", "status": "passed", "message": "", "details": [] })
    );
    assert_has(json["cases"][1]["message"].as_str().unwrap(), "tests/b.ficha:2: ");
    assert_eq!(json["cases"][1]["details"][1], "  counted 1");
    assert_has(
        &xml,
        r#"<testsuite name="ficha test" tests="2" failures="1" errors="0" skipped="0">"#,
    );
    assert_has(&xml, r#"<testcase classname="faulty" name="tests/a.ficha"/>"#);
    assert_has(&xml, "&quot;&lt;&amp;\u{fffd}&quot;");
}

#[test]
fn a_check_that_was_never_reached_is_skipped() {
    let home = Home::new();
    home.write("faulty.wasm", faulty(""));
    let (json, xml) = results(&home, &["check", "faulty.wasm", "--steps", "3"], 0);
    let outcome =
        json["cases"].as_array().unwrap().iter().find(|case| case["name"] == "outcome").unwrap();
    assert_eq!((&outcome["status"], &json["passed"]), (&json!("not-reached"), &json!(true)));
    assert_has(&xml, r#"<skipped message="Never reached: no match came to its end in plain.">"#);
}

#[test]
fn a_game_that_does_not_load_is_a_failed_case() {
    let home = Home::new();
    home.write("junk.wasm", "junk");
    let (json, xml) = results(&home, &["check", "junk.wasm"], 1);
    assert_eq!((&json["game"], &json["cases"][0]["name"]), (&Value::Null, &json!("load")));
    assert_has(&xml, "is not WebAssembly");
}
