//! What ordinary toolchains put in a game loads as it is.

use ficha_test_support::{Home, Ran, TinyGame, assert_has, files_under, wat};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};
use wit_parser::Resolve;

const PREVIEW_1: &str = r#"
    (import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
    (import "wasi_snapshot_preview1" "clock_time_get" (func $clock (param i32 i64 i32) (result i32)))"#;

fn run(game: Vec<u8>, script: &str) -> Ran {
    let home = Home::new();
    home.write("tiny.wasm", game);
    home.run(&["run", "tiny.wasm"], script)
}

/// A game that writes `text` to standard error at its first input, and aborts.
fn last_words(text: &str) -> String {
    let items = format!(r#"(data (i32.const 1024) "{}")"#, text.escape_default());
    let in_input = format!(
        "(call $slice (i32.const 1000) (i32.const 1024) (i32.const {}))
         (drop (call $write (i32.const 2) (i32.const 1000) (i32.const 1) (i32.const 1008))) unreachable",
        text.len()
    );
    let game = TinyGame {
        imports: PREVIEW_1,
        items: &items,
        in_input: &in_input,
        ..TinyGame::new("tiny")
    };
    run(game.bare_module(), "backspace").failure(1)
}

#[test]
fn a_module_with_no_types_prints_through_preview_1() {
    assert_has(&last_words("noise\nhello"), "tiny stopped in input: it crashed: hello.");
}

#[test]
fn an_interpreters_error_is_headed_by_its_own_message_and_followed_by_its_own_stack() {
    for (logged, frame) in [
        (
            "noise\nTraceback (most recent call last):\n  File game.py, in input\nKeyError: 7\n",
            "File game.py",
        ),
        ("noise\nKeyError: 7\nStack:\n  input@game.js:3:1\n", "input@game.js:3:1"),
        ("panic: KeyError: 7\n[signal]\n\ngoroutine 1:\nmain.input()\n", "main.input()"),
        ("KeyError: 7\n    at input (game.js:3)\n", "at input (game.js:3)"),
    ] {
        let message = last_words(logged);
        assert!(
            message
                .lines()
                .next()
                .unwrap()
                .replace("panic: ", "")
                .ends_with("it crashed: KeyError: 7."),
            "{message}"
        );
        assert_has(message.split_once("It was in:").unwrap().1, frame);
    }
}

#[test]
fn a_trap_has_a_backtrace_with_the_names_that_the_file_has() {
    let items = "(func $_ZN4game5inner17h0123456789abcdefE unreachable)
                 (func $outer (call $_ZN4game5inner17h0123456789abcdefE))";
    let game = TinyGame { items, in_input: "(call $outer)", ..TinyGame::new("tiny") };
    let message = run(game.core_module(), "backspace").failure(1);
    let frames: Vec<_> = message.lines().skip(2).map(str::trim).collect();
    assert!(frames[0].starts_with("game::inner") && frames[1] == "outer", "{message}");
    assert!(frames[2].starts_with("<wasm function "), "{message}");
}

/// It traps as it starts if the monotonic clock reads `fatal`, and at an input unless it reads `expected`.
fn clock_reader(fatal: u64, expected: u64) -> Vec<u8> {
    let now = "(drop (call $clock (i32.const 1) (i64.const 0) (i32.const 1000))) (i64.load (i32.const 1000))";
    let items = format!(
        r#"(func (export "_initialize") {now} (i64.const {fatal}) i64.eq (if (then unreachable)))"#
    );
    let in_input = format!("{now} (i64.const {expected}) i64.ne (if (then unreachable))");
    TinyGame { imports: PREVIEW_1, items: &items, in_input: &in_input, ..TinyGame::new("tiny") }
        .bare_module()
}

#[test]
fn the_clock_starts_at_0_unless_the_game_cannot_begin_so() {
    run(clock_reader(7, 1_000_000_000), "tick 30\nbackspace").success();
    run(clock_reader(0, 2_000_000_000), "tick 30\nbackspace").success();
    run(clock_reader(0, 0), "backspace").failure(1);
}

#[test]
fn an_exception_can_be_caught() {
    let items = "(tag $oops) (func $throw (throw $oops))";
    let caught = "(block $caught (try_table (catch_all $caught) (call $throw)) unreachable)";
    run(TinyGame { items, in_input: caught, ..TinyGame::new("tiny") }.component(), "backspace")
        .success();
    let game = TinyGame { items, in_input: "(call $throw)", ..TinyGame::new("tiny") };
    assert_has(&run(game.component(), "backspace").failure(1), "exception");
}

#[test]
fn garbage_is_collected_and_what_is_kept_counts_as_memory() {
    let allocating = |kept: &str, megabytes: usize| {
        let items = format!(
            "(type $bytes (array i8))
             (type $node (struct (field (ref $bytes)) (field (ref null $node))))
             (global $list (mut (ref null $node)) (ref.null $node))
             (func $add (global.set $list (struct.new $node (array.new_default $bytes (i32.const 100000)) {kept})))"
        );
        let game = TinyGame { items: &items, in_input: "(call $add)", ..TinyGame::new("tiny") };
        run(game.component(), &"backspace\n".repeat(10 * megabytes))
    };
    allocating("(ref.null $node)", 200).success();
    // A quarter of the limit: the heap has two halves, and doubles as it grows.
    allocating("(global.get $list)", 30).success();
    assert_has(&allocating("(global.get $list)", 40).failure(1), "memory limit of 128 MiB");
}

#[test]
fn a_request_can_be_made_and_is_denied() {
    let http = "package wasi:http@0.2.3;
        interface types { resource outgoing-request { constructor(); set-port: func(port: u16) -> result; } }
        interface outgoing-handler {
            use types.{outgoing-request};
            variant error-code { other, HTTP-request-denied }
            handle: func(request: outgoing-request) -> result<_, error-code>;
        }
        world client { import outgoing-handler; }";
    let imports = r#"
        (import "wasi:http/types@0.2.3" "[constructor]outgoing-request" (func $new (result i32)))
        (import "wasi:http/types@0.2.3" "[method]outgoing-request.set-port" (func $set (param i32 i32) (result i32)))
        (import "wasi:http/outgoing-handler@0.2.3" "handle" (func $send (param i32 i32)))"#;
    let in_input = "(local.set 0 (call $new))
        (if (call $set (local.get 0) (i32.const 1)) (then unreachable))
        (call $send (local.get 0) (i32.const 1000))
        (if (i32.ne (i32.load16_u (i32.const 1000)) (i32.const 0x0101)) (then unreachable))";
    let mut module = TinyGame { imports, in_input, ..TinyGame::new("tiny") }.core_module();
    let mut resolve = Resolve::new();
    let package = resolve.push_source("http.wit", http).unwrap();
    let world = resolve.select_world(&[package], None).unwrap();
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8).unwrap();
    let component = ComponentEncoder::default().module(&module).unwrap().encode().unwrap();
    run(component, &"backspace\n".repeat(5000)).success();
}

#[test]
fn large_modules_that_two_games_share_are_compiled_once() {
    let library = |name: &str| {
        let module =
            wat(&format!(r#"(module (func (export "{name}") {}))"#, "nop ".repeat(300_000)));
        let mut section = vec![1];
        section.extend(postcard::to_stdvec(&module).unwrap());
        section
    };
    let home = Home::cold();
    for (id, compiled) in [("one", 3), ("two", 4), ("one", 4)] {
        home.write(
            "game.wasm",
            [TinyGame::new(id).component(), library("a"), library("b")].concat(),
        );
        home.run(&["run", "game.wasm"], "view").success();
        let mut cached = files_under(&home.path("cache"));
        cached.retain(|file| file.extension().is_some_and(|extension| extension == "code"));
        assert_eq!(cached.len(), compiled);
    }
}
