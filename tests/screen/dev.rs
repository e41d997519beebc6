//! `ficha dev`, with a stand-in for the compiler that hands over whichever component the test has chosen.

use std::fs;
use std::os::unix::fs::symlink;

use ficha_test_support::keys::*;
use ficha_test_support::{Home, Terminal, TinyGame, repository};

use crate::{figure, probe, wait_for_figure};

const BUILDS: &str = r#"echo "{\"filenames\": [\"$FICHA_HOME/made.wasm\"]}""#;
const FAILS: &str = "echo 'error: a typo' >&2; exit 101";

fn workshop() -> (Home, Terminal) {
    let home = Home::new();
    home.run(&["new", "game"], "").success();
    home.write("bin/rustc.sh", "echo /");
    home.write("bin/cargo.sh", BUILDS);
    home.write("made.wasm", probe());
    for tool in ["bin/rustc", "bin/cargo"] {
        symlink(repository().join("tests/author/tool"), home.path(tool)).unwrap();
    }
    let mut command = home.command(&["dev", "game", "--mode", "keys"]);
    let mut terminal =
        Terminal::start(command.env("PATH", home.path("bin")).env_remove("RUSTC"), 80, 24);
    terminal.see("Build 1");
    (home, terminal)
}

fn save(home: &Home) {
    let source = fs::read(home.path("game/src/lib.rs")).unwrap();
    home.write("game/src/lib.rs", [&source[..], b"\n"].concat());
}

/// The probe, with one of its words changed for another as long.
fn edited(word: &[u8], replacement: &[u8]) -> Vec<u8> {
    let mut bytes = probe();
    let at = bytes.windows(word.len()).position(|window| window == word).unwrap();
    bytes[at..at + word.len()].copy_from_slice(replacement);
    bytes
}

#[test]
fn a_save_brings_the_new_build_and_keeps_the_place_even_across_a_failed_one() {
    let (home, mut terminal) = workshop();
    wait_for_figure(terminal.send("fff"), "Inputs", |inputs| inputs == 3);

    home.write("bin/cargo.sh", FAILS);
    save(&home);
    terminal.see("error: a typo").see("Build failed");

    home.write("bin/cargo.sh", BUILDS);
    home.write("made.wasm", edited(b"press ", b"strike"));
    save(&home);
    terminal.see("1 strikefire");
    assert_eq!(figure(&terminal, "Inputs"), Some(3));

    terminal.send(F5).see("▸ Restart").send(ENTER);
    wait_for_figure(&mut terminal, "Inputs", |inputs| inputs == 0);
}

#[test]
fn fuel_panics_and_the_log_show_on_the_screen() {
    let (_home, mut terminal) = workshop();
    wait_for_figure(terminal.send("f"), " input", |fuel| fuel > 0);
    terminal
        .send("t")
        .see("stopped in input")
        .send(F4)
        .see("the probe was told to trap")
        .see("Fuel for view");
}

#[test]
fn a_file_is_loaded_again_when_it_is_replaced() {
    let home = Home::new();
    home.write("out/game.wasm", probe());
    let mut terminal = home.terminal(&["dev", "out/game.wasm", "--mode", "keys"]);
    wait_for_figure(terminal.see("Build 1").send("ff"), "Inputs", |inputs| inputs == 2);
    fs::remove_dir_all(home.path("out")).unwrap();
    terminal.see("Build failed");
    home.write("out/game.wasm", edited(b"press ", b"strike"));
    terminal.see("1 strikefire");
    assert_eq!(figure(&terminal, "Inputs"), Some(2));
}

#[test]
fn a_trap_shows_its_backtrace() {
    let home = Home::new();
    let game = TinyGame {
        items: "(func $culprit unreachable)",
        in_view: "(call $culprit)",
        ..TinyGame::new("tiny")
    };
    home.write("tiny.wasm", game.component());
    home.terminal(&["dev", "tiny.wasm"]).see("stopped in view").see("It was in:").see("culprit");
}
