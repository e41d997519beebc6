//! The extras in scripts, with the `levels` guest.

use ficha_test_support::{Home, Ran, TinyGame, guest};

use crate::{assert_has, faulty};

fn run_game(game: Vec<u8>, script: &str) -> Ran {
    let home = Home::new();
    home.write("game.wasm", game);
    home.run(&["run", "game.wasm"], script.replace('|', "\n"))
}

fn solo(script: &str) -> Ran {
    run_game(guest("levels"), &format!("mode solo|{script}"))
}

#[test]
fn progress_goes_from_one_match_to_the_next_and_unlocks_it() {
    let script = "expect locked level=2|expect next none|type win|expect progress 1|expect unlocked level=2|\
        expect locked level=3|expect next level=2|next|expect stat level 2|expect stat solved 1|\
        type lose|expect progress 1|expect next none";
    solo(script).success();
    solo("progress 1 \"1 \"|progress 1 2|expect stat solved 2|expect unlocked level=3").success();
}

#[test]
fn each_expectation_can_fail() {
    for (script, words) in [
        ("type win|expect progress 2", "\"1\""),
        ("type win|expect next none", "next level=2"),
        ("type win|expect next level=3", "next level=2"),
        ("expect next", "none"),
        ("expect locked level=1", "unlocked"),
        ("expect unlocked level=2", "locked"),
        ("expect locked level=9", "from 1 to 3"),
        ("next", "offers no match"),
        ("progress 2 x|view", "no seat 2"),
        (
            &format!("{}view", format!("progress 1 {}|", "x".repeat(4000)).repeat(17)),
            "at most 65536",
        ),
    ] {
        assert_has(&solo(script).failure(1), words);
    }
}

#[test]
fn a_recording_holds_the_progress_that_its_match_began_with() {
    let home = Home::new();
    home.write("game.wasm", guest("levels"));
    let parts = format!("progress 1 \"{}\"\n", "\\u001b ".repeat(500)).repeat(3);
    let script = format!("mode solo\n{parts}progress 1 1 2\ntype win");
    home.run(&["run", "game.wasm", "--record", "a.rec"], script).success();
    assert_eq!(home.run(&["replay", "a.rec", "--verify"], "").json()[0]["stats"]["solved"], 2);
    let again = home.run(&["replay", "a.rec", "--script"], "").success() + "expect stat solved 2";
    home.run(&["run", "game.wasm"], again).success();
}

#[test]
fn the_computer_searches_as_deep_as_its_budget_allows_and_survives_being_cut_off() {
    let last =
        |strength| solo(&format!("auto 2 {strength}|view")).json()[0]["stats"]["last"].clone();
    assert_eq!(last("sudden"), "depth 3");
    let depth: u8 = last("steady").as_str().unwrap()["depth ".len()..].parse().unwrap();
    // Rounds of 1,000 steps times 2 to the depth, at 3 to 20 fuel a step, within 3,000,000.
    assert!((6..=8).contains(&depth), "{depth}");
    solo("auto 9 sudden|expect outcome won").success();
}

#[test]
fn resigning_presses_the_games_own_action_where_the_mode_has_it() {
    run_game(
        guest("levels"),
        "mode pair|seat 2|resign|expect summary The king falls.|expect outcome lost",
    )
    .success();
    solo("resign|expect summary resigned|expect next none|expect progress").success();
}

#[test]
fn a_forfeit_has_the_hosts_outcome_even_where_the_game_has_a_resign_action() {
    let ran = run_game(guest("levels"), "mode pair|seat 2|forfeit|expect next none|view").success();
    assert_has(&ran, "Player 2 forfeited the match.");
    assert_has(&ran, r#"{"result":"won","rank":1,"score":0}"#);
}

#[test]
fn type_does_what_the_keyboard_would() {
    solo("type up|expect stat last up|type e4|type U|expect stat last up|expect verdict moved")
        .success();
    let asking = |script| run_game(faulty("asks"), script);
    asking("type c|expect stat moves 1|type cat|expect verdict rejected|line \"count\"").success();
    assert_has(&asking("type count").failure(1), "as the key \"c\" acts at once");
    assert_has(&run_game(faulty(""), "type count").failure(1), "there is no prompt");
}

#[test]
fn type_is_the_same_for_a_bundled_game_and_for_one_with_no_extras() {
    let tetris = |script| Home::new().run(&["run", "tetris"], script);
    assert_has(&tetris("mode advanced\ntype soltar").failure(1), "<stdin>:2: A player cannot type");
    tetris("mode marathon\ntype c\nexpect verdict accepted").success();
    let accepts_all = TinyGame { in_input: "(return (i32.const 1))", ..TinyGame::new("tiny") };
    assert_has(&run_game(accepts_all.component(), "type e4").failure(1), "there is no prompt");
}

#[test]
fn a_script_can_read_in_a_language_that_only_the_game_speaks() {
    solo("lang fr|expect prompt Dites|lang de|expect prompt Say").success();
}
