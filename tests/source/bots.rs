//! Bots in one file, and `ficha tournament`.

use std::fs;

use ficha_test_support::{Home, assert_has, assert_in_order};
use serde_json::Value;

use crate::starter::Starter;

/// The manual's code in this language.
fn samples(language: &str) -> Vec<&'static str> {
    let fenced = include_str!("../../docs/bots.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)).collect()
}

/// Two take turns to remove one or two of seven stones. It has no computer player.
fn nim() -> &'static str {
    samples("js")[1]
}

fn bot(game: &str, choose: &str) -> String {
    format!(
        "import {{ Bot }} from 'ficha';\nexport default class Mine extends Bot {{\n  static game = '{game}';\n  choose(view) {{\n    {choose}\n  }}\n}}"
    )
}

/// What it prints, and what it saves.
pub fn tournament(home: &Home, arguments: &str) -> (String, Value) {
    let command = format!("tournament {arguments} --json result.json");
    let printed = home.run(&Vec::from_iter(command.split(' ')), "").success();
    (printed, serde_json::from_slice(&fs::read(home.path("result.json")).unwrap()).unwrap())
}

pub fn column(result: &Value, field: &str) -> Vec<Value> {
    result["standings"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// The manual's bot in this language beats the starter.
pub fn assert_follows_the_manual(home: &Home, language: &str, extension: &str) {
    home.write(&format!("runner.{extension}"), samples(language)[0]);
    home.run(&["new", &format!("starter.{extension}"), "--bot", "ghosts"], "").success();
    let players = format!("starter.{extension} runner.{extension}");
    let (_, result) = tournament(home, &format!("ghosts {players} --matches 10 --seed 1"));
    assert_eq!(column(&result, "name"), ["runner", "starter"]);
    assert_eq!(column(&result, "fouls"), [0, 0]);
    assert!(column(&result, "won")[0].as_u64() >= Some(8), "{result}");
}

#[test]
fn the_manuals_bot_beats_the_starter() {
    assert_follows_the_manual(&Starter::new("js").home, "js", "js");
}

#[test]
fn a_round_robin_exchanges_seats_repeats_exactly_and_keeps_its_recordings() {
    let home = Starter::new("js").home;
    for name in ["ana", "beto"] {
        home.run(&["new", &format!("class/{name}.js"), "--bot", "ghosts"], "").success();
    }
    home.write("class/cris.js", "export default (");
    let arguments = "ghosts class computer:easy --seed 7 --set placement=manual --csv out.csv";
    let (printed, result) = tournament(&home, arguments);
    assert_in_order(
        &printed,
        &["cris is left out", "cris.js:1: ", "Matches: 6", "Rating", "Wins against"],
    );
    assert_eq!(tournament(&home, arguments).1, result);
    assert_eq!(fs::read_to_string(home.path("out.csv")).unwrap().lines().count(), 4);
    for pair in result["matches"].as_array().unwrap().chunks(2) {
        assert_eq!(pair[0]["seed"], pair[1]["seed"]);
        assert_eq!(pair[0]["players"][0]["name"], pair[1]["players"][1]["name"]);
    }
    let recording = |run| home.path(&format!("tournaments/ghosts-{run}/6.rec"));
    assert_eq!(fs::read(recording(1)).unwrap(), fs::read(recording(2)).unwrap());
    let replayed =
        Home::new().run(&["replay", recording(1).to_str().unwrap(), "--verify"], "").json();
    assert_eq!(replayed[0]["outcome"]["summary"], result["matches"][5]["summary"]);
}

#[test]
fn a_foul_loses_that_match_with_its_reason_and_its_log() {
    let home = Starter::new("js").home;
    for (choose, reason) in [
        ("console.log('thinking'); view.nothing.here;", "foul.js:5: "),
        ("while (true) {}", "fuel for one decision"),
        ("return '9 9 to 9 8';", "no legal move"),
        ("return { steps: [{ type: 'line', text: '9 9' }] };", "rejected \"9 9\""),
        ("return { steps: [{ type: 'press', action: 'fly' }] };", "no action \"fly\""),
        ("return { steps: [{ type: 'wait', ticks: 4e9 }] };", "can wait 10 s"),
        ("return { steps: [] };", "gave no move"),
        (
            "this.n = !this.n; return { steps: [{ type: 'press', action: this.n ? 'left' : 'right' }] };",
            "made no move",
        ),
        ("const all = []; for (;;) all.push(new ArrayBuffer(1e7));", "memory"),
    ] {
        home.write("foul.js", bot("ghosts", choose));
        let (printed, result) = tournament(&home, "ghosts foul.js computer:random --seed 1");
        assert_in_order(&printed, &["foul lost match 1 by a foul", reason]);
        assert_eq!(
            [column(&result, "won"), column(&result, "fouls")],
            [[2, 0], [0, 2]],
            "{choose}"
        );
    }
    assert_has(&fs::read_to_string(home.path("tournaments/ghosts-1/1.log")).unwrap(), "thinking");
}

#[test]
fn a_bot_sees_its_own_kinds_and_neither_its_opponents_nor_the_seed() {
    let home = Starter::new("js").home;
    let spy = "if (view.moves[0].cells.length < 2) return view.moves[0]; console.log(view.board.flat().join(' ')); throw 1;";
    let constructor =
        "constructor(seating) { super(seating); console.log(String(seating.seed)); }\n  choose";
    home.write("spy.js", bot("ghosts", spy).replace("choose", constructor));
    let (_, result) = tournament(&home, "ghosts spy.js computer:easy --set placement=manual");
    let is_first = |played: &&Value| played["players"][0]["name"] == "spy";
    let played = result["matches"].as_array().unwrap().iter().find(is_first).unwrap();
    let log = &played["players"][0]["foul"]["log"];
    assert_ne!(log[0], played["seed"]);
    let seen = log[1].as_str().unwrap();
    assert!(seen.contains("f1-good") && seen.contains("f2 ") && !seen.contains("f2-"), "{seen}");
}

#[test]
fn in_a_solo_mode_everyone_plays_the_same_seeds() {
    let home = Starter::new("js").home;
    for (game, mode) in [("candy", "easy"), ("tetris", "sprint"), ("pacman", "classic")] {
        home.write("first.js", bot(game, "return view.moves[0];"));
        home.write("twin.js", bot(game, "return view.moves[0].label;"));
        let (printed, result) = tournament(
            &home,
            &format!("{game} first.js twin.js computer:random --mode {mode} --seed 1"),
        );
        assert_has(&printed, "Mean score");
        let matches = result["matches"].as_array().unwrap();
        assert_eq!((matches.len(), &matches[0]["seed"]), (6, &matches[2]["seed"]));
        assert_eq!(matches[0]["players"][0]["score"], matches[1]["players"][0]["score"]);
        assert_eq!(column(&result, "fouls"), [0, 0, 0]);
    }
}

#[test]
fn a_game_that_lists_no_moves_offers_its_actions() {
    let home = Starter::new("js").home;
    home.run(&["new", "walker.js", "--bot", "coins.js"], "").success();
    let (_, result) = tournament(&home, "coins.js walker.js --seed 1");
    assert!(column(&result, "mean_score")[0].as_i64() > Some(0), "{result}");
}

#[test]
fn each_kind_of_file_says_what_it_is() {
    let home = Starter::new("js").home;
    home.write("mine.js", bot("tetris", ""));
    for (command, words) in [
        ("play mine.js", "ficha tournament tetris"),
        ("tournament ghosts mine.js computer:easy", "plays tetris, and not ghosts"),
        ("tournament ghosts coins.js computer:easy", "a game, not a bot"),
        ("tournament ghosts computer:easy", "needs two players"),
        ("tournament ghosts computer:easy computer:best", "random, easy, medium"),
    ] {
        assert_has(&home.run(&Vec::from_iter(command.split(' ')), "").stderr, words);
    }
}

#[test]
fn listing_moves_gives_a_game_a_computer_player() {
    let home = Starter::new("js").home;
    home.write("nim.js", nim());
    let views = home
        .run(&["run", "nim.js"], "view\nseat 1\npress 2\nview\nseat 2\nview\nauto 9\nview")
        .json();
    let moves = Vec::from_iter(views.iter().map(|view| view["moves"].as_array().unwrap().len()));
    assert_eq!(moves[..3], [0, 0, 2]);
    assert_eq!(
        (&views[1]["verdict"], &views[2]["moves"][1]["label"]),
        (&"moved".into(), &"2".into())
    );
    assert_has(&home.run(&["check", "nim.js"], "").success(), "takes the moves that it lists");
    home.write("nim.js", nim().replace("action > this.stones", "action > 1"));
    assert_has(&home.run(&["check", "nim.js"], "").stdout, "The move \"2\" is listed as legal");
}

#[test]
fn an_added_bot_is_an_opponent_in_a_game_for_two_people_and_again_after_a_restart() {
    let home = Starter::new("js").home;
    home.write("games/nim.js", nim());
    home.write("mine.js", bot("nim", "return String(view.stats.stones % 3 || 1);"));
    assert_has(&home.run(&["add", "mine.js"], "").success(), "ficha play nim");
    assert_has(&home.run(&["list"], "").success(), "A bot for nim");
    assert_in_order(
        &home.answer("play nim", "b|1|2").success(),
        &["Random moves", "Stones: 5", "Stones: 3"],
    );
    let mut screen = home.terminal(&["play", "nim", "--continue"]);
    screen.see("Stones").send("1").see("Seat 2 took the last.");
}

#[test]
fn a_person_reads_why_a_bot_has_lost() {
    let home = Starter::new("js").home;
    home.write("games/mine.js", bot("ghosts", "return view.mouves[0];"));
    assert_has(&home.run(&["add", "games/mine.js"], "").failure(1), "mine.js:5: ");
    let played = home.answer("play ghosts --seed 1", "b|1|2 2|3 2").success();
    assert_in_order(&played.replace('\n', " "), &["Mine has fouled.", "mine.js:5: "]);
}
