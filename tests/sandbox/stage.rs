//! Has the `hostile` and `prying` guests do a deed in a chosen call, and reads what came of it.

use ficha::{Game, Language, Loader, Match};
use ficha_test_support::{Home, Ran, guest, guest_that_describes};
use serde_json::Value;

/// The calls that every game has.
pub const CALLS: [&str; 5] = ["describe", "start", "input", "tick", "view"];

/// A user whose `config.toml` has these lines under `[limits]`.
pub fn home_with_limits(limits: &str) -> Home {
    let home = Home::new();
    set_limits(&home, limits);
    home
}

pub fn set_limits(home: &Home, limits: &str) {
    home.write("config.toml", format!("[limits]\n{limits}\n"));
}

/// Runs `script` against the guest `name`, which does `deed` in `call`.
pub fn perform(home: &Home, name: &str, call: &str, deed: &str, script: &str) -> Ran {
    let file = format!("{name}.wasm");
    if call == "describe" {
        home.write(&file, guest_that_describes(name, deed));
        return home.run(&["run", &file], script);
    }
    home.write(&file, guest(name));
    let deed = format!("deed={deed}");
    home.run(&["run", &file, "--mode", call, "--set", &deed, "--record", "match.ficha"], script)
}

/// Checks that `deed` stops the guest, with one line that names the game, the call and `cause`.
#[track_caller]
pub fn assert_stops(home: &Home, name: &str, call: &str, deed: &str, cause: &str) {
    let message = perform(home, name, call, deed, "press go\nview\n").failure(1);
    let who = match call {
        "describe" => format!("{name}.wasm: The game"),
        _ => name[..1].to_uppercase() + &name[1..],
    };
    assert_one_line(&message, &format!("{who} stopped in {call}: "));
    assert_one_line(&message, cause);
}

#[track_caller]
pub fn assert_one_line(message: &str, part: &str) {
    assert!(message.contains(part) && message.lines().count() == 1, "no {part:?} in {message:?}");
}

/// Checks that a terminal would only print `output`.
#[track_caller]
pub fn assert_harmless(output: &str) {
    let turns_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let acts = |c: char| (c.is_control() && c != '\n') || turns_text(c);
    assert!(!output.contains(acts), "{output:?}");
}

/// What `list --json` says of the files in the games folders.
pub fn listed_files(home: &Home, flags: &[&str]) -> Vec<Value> {
    let listed = home.run(&[&["list", "--json"], flags].concat(), "").json();
    let entries = listed[0].as_array().unwrap().iter();
    entries.filter(|entry| entry["source"] != "bundled").cloned().collect()
}

/// Loads a component in this process, for what the command line does not show.
pub fn load(component: &[u8]) -> Game {
    let home = Home::new();
    Loader::new(home.path("cache")).open(home.write("guest.wasm", component)).unwrap()
}

pub fn start(game: &Game, call: &str, deed: &str) -> Match {
    let choices = [("deed", deed)];
    Match::start(game, &game.setup(Some(call), 1, &choices, Language::English).unwrap()).unwrap()
}
