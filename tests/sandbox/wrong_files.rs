//! A wrong file gets one sentence that says what it is and what to do, and harms no other game.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::Command;

use ficha_test_support::{Home, TinyGame, guest, wat};

use crate::stage::*;

/// Checks `games/wrong.wasm` by every route.
#[track_caller]
fn assert_refused_in(home: &Home, parts: &[&str]) {
    home.write("games/right.wasm", TinyGame::new("right").component());
    let listed = listed_files(home, &[]);
    assert!(listed[0]["error"].is_null(), "{listed:?}");
    let error = listed[1]["error"].as_str().unwrap();
    parts.iter().for_each(|part| assert_one_line(error, part));

    let table = home.run(&["list"], "").success();
    assert_one_line(table.lines().last().unwrap(), &format!("wrong.wasm: {error}"));
    for name in ["wrong", "games/wrong.wasm"] {
        let message = home.run(&["run", name], "view\n").failure(1);
        assert_one_line(&message, "wrong.wasm: ");
        parts.iter().for_each(|part| assert_one_line(&message, part));
    }
}

#[track_caller]
fn assert_refused(contents: impl AsRef<[u8]>, parts: &[&str]) {
    let home = Home::new();
    home.write("games/wrong.wasm", contents);
    assert_refused_in(&home, parts);
}

fn exporting_play(version: &str, imports: &str) -> Vec<u8> {
    let export = format!(r#"(export "ficha:game/play@{version}" (instance $play))"#);
    wat(&format!("(component {imports} (instance $play) {export})"))
}

#[test]
fn a_file_that_is_not_webassembly() {
    assert_refused("<!doctype html>", &["is not WebAssembly; use the .wasm file"]);
}

#[test]
fn a_file_that_is_cut_short() {
    for whole in [guest("probe"), TinyGame::new("tiny").core_module()] {
        for length in [0, 3, 6, 9, 100, whole.len() / 2, whole.len() - 1] {
            assert_refused(&whole[..length], &["is cut short; copy or download it again."]);
        }
    }
}

#[test]
fn a_component_that_is_not_valid() {
    let invalid = wat("(component (core module (func (result i32))))");
    assert_refused(
        invalid,
        &["is not valid WebAssembly (", "type mismatch", "build or download it"],
    );
}

#[test]
fn a_component_of_another_world() {
    let command = r#"(component (instance $run) (export "wasi:cli/run@0.2.0" (instance $run)))"#;
    for other in [command, "(module)"] {
        assert_refused(wat(other), &["is not a ficha game", "build it against the ficha:game"]);
    }
}

#[test]
fn a_core_module_for_another_host() {
    for (imports, words) in [
        (r#"(import "env" "printf" (func))"#, r#"calls "printf" and does not define it"#),
        (r#"(import "gojs" "runtime.ticks" (func))"#, "GOOS=wasip1"),
        (r#"(import "__wbindgen_placeholder__" "describe" (func))"#, "wasm-bindgen"),
        (r#"(import "env" "abort" (func))"#, "--use abort="),
        (r#"(import "env" "console.log" (func))"#, "AssemblyScript"),
        (r#"(import "env" "f" (func)) (import "env" "emscripten_get_now" (func))"#, "Emscripten"),
        (r#"(import "env" "__linear_memory" (func))"#, "without -c"),
        (r#"(import "js_code" "kotlin.captureStackTrace" (func))"#, "wasmWasi"),
        (r#"(import "other" "f" (func))"#, "cannot be made a component"),
    ] {
        assert_refused(TinyGame { imports, ..TinyGame::new("tiny") }.core_module(), &[words]);
    }
}

#[test]
fn a_module_whose_linker_has_dropped_its_exports() {
    assert_refused(wat(r#"(module (memory (export "memory") 1))"#), &["-rdynamic (Zig)"]);
}

#[test]
fn a_module_that_is_a_command() {
    let imports = r#"(import "wasi_snapshot_preview1" "proc_exit" (func (param i32)))"#;
    let game = TinyGame { imports, items: r#"(func (export "_start"))"#, ..TinyGame::new("tiny") };
    assert_refused(game.bare_module(), &["-mexec-model=reactor"]);
}

#[test]
fn a_feature_that_cannot_run_is_named_with_its_flag() {
    for (items, words) in [
        ("(memory 1 1 shared)", "without -pthread"),
        ("(func atomic.fence)", "without -pthread"),
        ("(func try nop end)", "-wasm-use-legacy-eh=false"),
        ("(memory 1 (pagesize 1))", "proposal that ficha does not run (the custom page sizes"),
    ] {
        assert_refused(TinyGame { items, ..TinyGame::new("tiny") }.core_module(), &[words]);
        assert_refused(exporting_play("1.0.0", &format!("(core module {items})")), &[words]);
    }
    let newer = r#"(import "wasi:clocks/monotonic-clock@0.3.0" (instance (export "now" (func))))"#;
    for asynchronous in [newer, "(type (stream u8))"] {
        assert_refused(exporting_play("1.0.0", asynchronous), &["--backend-qjs-disable-async"]);
    }
}

#[test]
fn a_game_for_a_newer_contract() {
    let sentence =
        "is for version 2.1.0 of the contract, and this ficha knows 1.0.0; update ficha.";
    assert_refused(exporting_play("2.1.0", ""), &[sentence]);
}

#[test]
fn a_game_that_lacks_part_of_the_contract() {
    let parts = ["does not match the ficha:game contract", "describe"];
    assert_refused(exporting_play("1.0.0", ""), &parts);
}

#[test]
fn a_game_that_needs_what_is_not_offered() {
    let import = r#"(import "wasi:keyvalue/store@0.2.0" (instance (export "get" (func))))"#;
    let sentence = "needs wasi:keyvalue/store@0.2.0, which ficha does not offer";
    assert_refused(exporting_play("1.0.0", import), &[sentence]);
}

#[test]
fn a_game_that_promises_a_computer_player_and_has_none() {
    let one_strength = "(call $slice (i32.const 200) (i32.const 128) (i32.const 1))";
    let game = TinyGame { in_describe: one_strength, ..TinyGame::new("tiny") };
    assert_refused(game.component(), &["lists strengths, but it does not export"]);
}

#[test]
fn a_game_whose_id_depends_on_the_language() {
    let tag_as_id = "(call $slice (i32.const 256) (local.get 0) (local.get 1))";
    let game = TinyGame { in_describe: tag_as_id, ..TinyGame::new("tiny") };
    assert_refused(game.component(), &["differs between languages"]);
}

#[test]
fn a_file_over_64_mib() {
    let home = Home::new();
    let path = home.write("games/wrong.wasm", "");
    File::create(path).unwrap().set_len(64 * 1024 * 1024 + 1).unwrap();
    assert_refused_in(&home, &["larger than the limit of 64 MiB", "limits.component_mib"]);
}

#[test]
fn a_pipe_a_folder_or_a_broken_link() {
    let home = Home::new();
    let path = home.path("games/wrong.wasm");
    fs::create_dir_all(&path).unwrap();
    assert_refused_in(&home, &["is not a plain file"]);

    fs::remove_dir(&path).unwrap();
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    assert_refused_in(&home, &["is not a plain file"]);

    fs::remove_file(&path).unwrap();
    symlink("nowhere", &path).unwrap();
    assert_refused_in(&home, &["there is no such file"]);
}
