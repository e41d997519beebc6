use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::contract::{Button, Input, Position};
use crate::text::Language;

fn complaint(line: &str) -> String {
    ScriptCommand::parse(line).unwrap_err().say(Language::English)
}

#[test]
fn case_spaces_and_comments_do_not_matter() {
    let click = ScriptCommand::Click {
        position: Position { row: 1, column: 2 },
        board: None,
        button: Button::Primary,
    };
    assert_eq!(ScriptCommand::parse("\t CLICK  1,\t2  # the corner "), Ok(Some(click)));
    assert_eq!(ScriptCommand::parse("  # only a comment"), Ok(None));
    assert_eq!(ScriptCommand::parse(" \t"), Ok(None));
}

#[test]
fn typed_text_is_kept_as_written() {
    assert_eq!(
        ScriptCommand::parse("type  Sí # 1 "),
        Ok(Some(ScriptCommand::Type("Sí # 1".into())))
    );
    assert_eq!(ScriptCommand::parse("type"), Ok(Some(ScriptCommand::Type(String::new()))));
    assert_eq!(
        ScriptCommand::parse(r#"line " a\t""#),
        Ok(Some(ScriptCommand::Send(Input::Line(" a\t".into()))))
    );
}

#[test]
fn a_value_runs_to_a_comment_or_is_given_exactly() {
    let set = |value: &str| {
        Ok(Some(ScriptCommand::Prepare(command::Preparation::Set("name".into(), value.into()))))
    };
    assert_eq!(ScriptCommand::parse("set name = Ana María # the host"), set("Ana María"));
    assert_eq!(ScriptCommand::parse("set name=#1"), set("#1"));
    assert_eq!(ScriptCommand::parse("set name="), set(""));
    assert_eq!(ScriptCommand::parse("set name= # nobody"), set(""));
    assert_eq!(ScriptCommand::parse(r#"set name=" a # b " # exactly"#), set(" a # b "));
    assert_eq!(
        ScriptCommand::parse("expect stat round 3 of 5 # so far"),
        ScriptCommand::parse(r#"expect stat round = "3 of 5""#)
    );
    assert!(ScriptCommand::parse(r#"expect stat round """#).is_ok());
    assert!(complaint("expect stat round # of what?").starts_with("Something is missing."));
    assert!(complaint(r#"set name="Ana"#).contains("does not belong here"));
}

#[test]
fn a_mistake_is_named_beside_the_right_form() {
    assert_eq!(complaint("tick -1"), "\"-1\" is not a whole number in range. Write: tick N");
    assert_eq!(complaint("press"), "Something is missing. Write: press ACTION");
    assert_eq!(complaint("view now"), "\"now\" does not belong here. Write: view");
    assert_eq!(complaint("seat 0"), "Seats are counted from 1.");
    assert!(complaint("jump").starts_with("\"jump\" is not known here. Use one of: press, hold,"));
    assert!(complaint("expect score 1").contains("stat, tile, count"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_line_is_read_or_refused_in_safe_words(
        start in "(press|click|tick|auto|seat|line|char|set|player|expect (stat|tile|count|active|screen))?",
        rest in "( ([0-9]{1,22}|\"|=|>=|.{0,4}|\u{1b})){0,5}",
    ) {
        if let Err(error) = ScriptCommand::parse(&(start + &rest)) {
            prop_assert!(!error.say(Language::Spanish).contains(char::is_control));
        }
    }
}
