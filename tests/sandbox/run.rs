//! `ficha run`, through pipes.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::{FileTypeExt, symlink};
use std::process::{Command, Stdio};
use std::{fs, thread};

use ficha_test_support::{Home, Ran, guest};
use serde_json::{Value, json};

use crate::stage::*;

fn probe(home: &Home, flags: &[&str], script: impl AsRef<[u8]>) -> Ran {
    home.write("probe.wasm", guest("probe"));
    home.run(&[&["run", "probe.wasm"], flags].concat(), script)
}

fn probe_views(mode: &str, script: &str) -> Vec<Value> {
    probe(&Home::new(), &["--mode", mode], script).json()
}

#[test]
fn a_view_is_one_line_of_json_with_the_documented_fields() {
    let views = Home::new().run(&["run", "candy", "--mode", "fixed"], "view\n").json();
    let fields: Vec<_> = views[0].as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        [
            "tick", "active", "board", "side", "stats", "messages", "prompt", "outcome", "figures",
            "sounds", "moves", "verdict"
        ]
    );
    assert_eq!(views[0]["board"][0], json!(["c2", "c1", "c1", "c1", "c1", "c1", "c1", "c1", "c1"]));
    assert_eq!(views[0]["active"], json!([1]));
}

#[test]
fn each_command_is_answered_before_the_next_comes() {
    let home = Home::new();
    home.write("probe.wasm", guest("probe"));
    let mut command = home.command(&["run", "probe.wasm"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for inputs in 1..=3 {
        child.stdin.as_ref().unwrap().write_all(b"press fire\nview\n").unwrap();
        let view: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(view["stats"]["inputs"], inputs);
        assert_eq!(view["messages"], json!(["1 press fire"]), "only what is new");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_kind_of_input_arrives() {
    let script =
        "press lift\nhold lift\nrelease lift\nline \"a  b\"\ntype\nclick 2 3\ntick 7\nview\n";
    let view = &probe_views("keys", script)[0];
    let (press, release) = ("1 press lift", "1 release lift");
    let rest = ["1 line a  b", "1 line ", "1 click main 2 3 primary"];
    assert_eq!(view["messages"], json!([&[press, release, press, release][..], &rest].concat()));
    assert_eq!([&view["tick"], &view["stats"]["ticks"]], [7, 7]);
    assert_eq!(probe_views("words", "type a  b\nview\n")[0]["messages"], json!(["1 line a  b"]));
}

#[test]
fn input_goes_to_whoever_is_active_until_a_seat_is_chosen() {
    let views = probe_views("cards", "press fire\npress fire\nseat 2\npress fire\nview\n");
    assert_eq!(views[0]["messages"], json!(["1 press fire", "2 press fire", "2 press fire"]));
    assert_eq!(views[0]["active"], json!([1]));
}

#[test]
fn views_are_an_onlookers_until_a_seat_is_chosen() {
    let arguments = ["run", "ghosts", "--set", "difficulty=genius", "--set", "placement=manual"];
    let script = "type 1 2\ntype 1 3\ntype 6 2\ntype 6 3\nview\nseat 1\nview\nseat 2\nview\n";
    let views = Home::new().run(&arguments, script).json();
    let good_ghosts = |view: &Value| json!([view["board"][5][1], view["board"][0][1]]);
    assert_eq!(
        views.iter().map(good_ghosts).collect::<Value>(),
        json!([["f1", "f2"], ["f1-good", "f2"], ["f1", "f2-good"]])
    );
}

#[test]
fn auto_takes_that_many_decisions_and_stops_at_the_end() {
    let arguments = ["run", "candy", "--mode", "hard", "--seed", "3"];
    let play = || Home::new().run(&arguments, "auto 2\nview\nauto 1000\nview\n").json();
    let views = play();
    assert_eq!([&views[0]["stats"]["moves"], &views[1]["stats"]["moves"]], [2, 10]);
    let standing = json!({ "result": "finished", "rank": 1, "score": views[1]["stats"]["score"] });
    assert_eq!(views[1]["outcome"]["seats"], json!([standing]));
    assert_eq!(views, play());
}

#[test]
fn a_computers_seat_plays_while_ticks_pass() {
    assert_eq!(
        probe_views("rival", "tick 61\nview\n")[0]["messages"],
        json!(vec!["2 press fire"; 3])
    );
}

#[test]
fn a_script_reads_the_same_with_a_byte_order_mark_crlf_and_stray_spaces() {
    let untidy = "\u{feff}  PRESS \t fire \r\n\r\n# note\r\nview";
    assert_eq!(probe_views("keys", untidy), probe_views("keys", "press fire\nview\n"));
}

#[test]
fn a_wrong_flag_exits_with_2_and_a_wrong_line_with_1() {
    let (home, long) = (Home::new(), format!("type {}\n", "x".repeat(4096)));
    for (flags, script, status, part) in [
        (&["--mode", "none"][..], "", 2, r#"Probe has no mode "none". Its modes are: keys, "#),
        (&["--set", "size=9"], "", 2, r#""size" cannot be set"#),
        (&[], "view\njump\n", 1, r#"<stdin>:2: "jump" is not known"#),
        (&[], "press jump\n", 1, r#"<stdin>:1: The mode "keys" has no action "jump""#),
        (&[], "tick -1\n", 1, r#""-1" is not a whole number"#),
        (&[], "seat 2\n", 1, "There is no seat 2"),
        (&[], "auto 1\n", 1, "has no such computer player"),
        (&[], &long, 1, "limit of 4096 bytes"),
        (&[], "press trap\n", 1, "Probe stopped in input"),
        (&["--lang", "es"], "press trap\n", 1, "Probe se detuvo en input"),
    ] {
        assert_one_line(&probe(&home, flags, script).failure(status), part);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    for arguments in [&["run", "candy"][..], &["list"], &["list", "--json"], &["--help"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let script = fs::File::open(home.write("script", "view\n".repeat(1000))).unwrap();
        let output = home.command(arguments).stdin(script).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments:?}");
    }
}

#[test]
fn a_recording_goes_through_a_link_or_a_pipe_and_leaves_them_in_place() {
    let home = Home::new();
    let record = |file| probe(&home, &["--seed", "1", "--record", file], "press end\n").success();
    record("plain");
    let plain = fs::read(home.path("plain")).unwrap();

    symlink(home.write("target", "old"), home.path("link")).unwrap();
    record("link");
    assert!(home.path("link").is_symlink() && fs::read(home.path("target")).unwrap() == plain);

    let pipe = home.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = thread::spawn(move || fs::read(pipe).unwrap());
    record("pipe");
    assert!(home.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert!(reader.join().unwrap() == plain);
}

#[test]
fn a_recording_that_cannot_be_written_is_an_error() {
    let home = Home::new();
    home.write("file", "");
    let message = probe(&home, &["--record", "file/match.ficha"], "view\n").failure(1);
    assert_one_line(&message, "Cannot write file/match.ficha");
}

#[test]
fn a_release_has_a_verdict_too() {
    let home = Home::new();
    home.write("probe.wasm", guest("probe"));
    home.run(&["run", "probe.wasm"], "hold lift\nrelease lift\nexpect verdict moved\n").success();
}

#[test]
fn a_script_with_cr_line_ends_is_run_line_by_line() {
    let message =
        probe(&Home::new(), &[], "# a comment\rpress fire\rexpect stat inputs = 9\r").failure(1);
    assert_one_line(&message, "<stdin>:3: ");
}
