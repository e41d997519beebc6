//! Pictures, figures and sounds, in scripts and in `ficha check`.

use std::fs;

use ficha_test_support::{Home, Ran, puppet};
use serde_json::json;

use crate::assert_has;

fn with_fault(fault: &str) -> Home {
    let home = Home::new();
    home.write("game.wasm", puppet(fault));
    home
}

fn test(home: &Home, script: &str, flags: &[&str]) -> Ran {
    home.write("tests/one.ficha", script);
    home.run(&[&["test", "--game", "game.wasm"], flags].concat(), "")
}

#[test]
fn the_json_view_has_the_figures_and_each_sound_once() {
    let views = with_fault("")
        .run(&["run", "game.wasm"], "press right\npress right\nview\npress end\nview\n")
        .json();
    let hero = json!({ "id": "hero", "board": "main", "picture": "hero", "row": 1, "column": 2 });
    let banner =
        json!({ "id": "banner", "board": "main", "text": "¡Fin!", "row": 2, "column": 2.5 });
    assert_eq!(
        [&views[0]["figures"], &views[0]["sounds"]],
        [&json!([hero]), &json!(["step", "step"])]
    );
    assert_eq!([&views[1]["figures"], &views[1]["sounds"]], [&json!([hero, banner]), &json!([])]);
}

#[test]
fn a_script_expects_figures_and_sounds_and_says_what_it_found() {
    let home = with_fault("");
    let met = "expect sound none\npress right\nexpect sound step\nexpect figure hero 1 1 hero\nexpect figure banner none";
    test(&home, met, &[]).success();
    for (unmet, found) in [
        ("sound none", "step"),
        ("sound boom", "step"),
        ("figure hero 1 2", "1 1 hero"),
        ("figure hero 1 1 floor", "1 1 hero"),
        ("figure hero none", "1 1 hero"),
        ("figure ghost 1 1", r#"The scene has: ["hero"]"#),
    ] {
        let ran = test(&home, &format!("press right\nexpect {unmet}"), &[]);
        assert_has(&ran.stdout, found);
        ran.failure(1);
    }
}

#[test]
fn a_golden_picture_is_written_only_on_request_and_notices_a_move_or_a_theme() {
    let home = with_fault("");
    assert_has(&test(&home, "expect picture start", &[]).stdout, "There is no golden picture");
    assert!(!home.path("tests/one.start.png").exists());
    test(&home, "expect picture start", &["--bless"]).success();
    test(&home, "expect picture start", &[]).success();
    for other in ["press right\nexpect picture start", "expect picture start light"] {
        assert_has(&test(&home, other, &[]).stdout, "The picture differs");
    }
    fs::write(home.path("tests/one.start.png"), "no picture").unwrap();
    test(&home, "expect picture start", &[]).failure(1);
}

#[test]
fn a_tile_with_a_picture_and_no_glyphs_is_given_some() {
    let home = with_fault("");
    assert_has(&home.answer("play game.wasm --mode still", "").success(), "|lt ");
    assert_has(
        &home.run(&["check", "game.wasm", "--steps", "40"], "").success(),
        "Puppet passed every check",
    );
}

#[test]
fn what_is_wrong_with_an_asset_or_a_scene_is_named() {
    for (fault, words) in [
        ("ragged", r#"in the picture "hero", row 2 has 1 characters, but the first has 2"#),
        ("symbol", r#"in the picture "hero", row 1 has the character "z""#),
        ("wide", r#"in the picture "hero", a frame is 129 x 1 pixels"#),
        ("png", r#"in the picture "hero", a frame is no PNG"#),
        ("heavy", r#"in the picture "heavy-64", the game's pictures pass"#),
        ("note", r#"in the sound "step", "H2" is no note"#),
        ("long", r#"in the sound "step", it lasts 6000"#),
        ("picture", r#"in the figure "hero", image.picture names "hreo""#),
        ("nowhere", r#"in the figure "hero", stop.row is NaN"#),
        ("cue", r#"cue.sound names "stomp""#),
    ] {
        assert_has(
            &with_fault(fault).run(&["run", "game.wasm"], "press right\n").failure(1),
            words,
        );
    }
}

#[test]
fn check_holds_scenes_and_cues_to_their_rules() {
    for (fault, words) in [("numbers", "A new cue has the number 1"), ("cue", "stomp")] {
        let ran = with_fault(fault).run(&["check", "game.wasm", "--steps", "60"], "");
        assert_has(&ran.stdout, words);
        ran.failure(1);
    }
}
