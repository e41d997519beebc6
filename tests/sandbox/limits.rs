//! Each limit stops a game in every call, and the message names it.

use ficha::contract::Input;
use ficha_test_support::{Home, TinyGame, guest, wat};

use crate::stage::*;

/// In `suggest` the fault is the computer player's, and the match is left as it stood.
#[track_caller]
fn assert_stops_everywhere(limits: &str, deed: &str, cause: &str) {
    let home = home_with_limits(limits);
    for call in CALLS.into_iter().chain(["suggest"]) {
        assert_stops(&home, "hostile", call, deed, cause);
    }
}

fn run_tiny(home: &Home, game: TinyGame<'_>) -> String {
    home.write("tiny.wasm", game.component());
    home.run(&["run", "tiny.wasm"], "type\nview\n").failure(1)
}

#[test]
fn an_endless_loop_runs_out_of_fuel() {
    assert_stops_everywhere("fuel = 2000000", "loop", "limit of 2000000 fuel for one call");
}

#[test]
fn endless_recursion_meets_the_stack_limit() {
    assert_stops_everywhere("", "recurse", "the stack limit");
}

#[test]
fn endless_growth_meets_the_memory_limit() {
    assert_stops_everywhere("memory_mib = 8", "hoard", "memory limit of 8 MiB (limits.memory_mib)");
}

#[test]
fn an_endless_log_flood_meets_the_clock() {
    let limits = "call_milliseconds = 300\nfuel = 1000000000000";
    assert_stops_everywhere(limits, "flood", "time limit of 300 ms for one call");
}

#[test]
fn a_huge_log_line_meets_the_transfer_limit() {
    assert_stops_everywhere("", "huge-log", "limit of 4 MiB of data handed over");
}

#[test]
fn a_panic_is_reported_in_its_own_words() {
    assert_stops_everywhere("", "panic", "on purpose");
}

#[test]
fn a_trap_that_is_no_panic_is_not_hidden_by_what_was_logged() {
    assert_stops(&Home::new(), "hostile", "input", "log-and-overflow", "out of bounds memory");
}

#[test]
fn a_huge_return_value_meets_the_transfer_limit() {
    let home = Home::new();
    for call in ["describe", "start", "view", "suggest"] {
        assert_stops(&home, "hostile", call, "huge", "limit of 4 MiB of data handed over");
    }
}

#[test]
fn a_raised_limit_lets_the_same_game_go_on() {
    let home = home_with_limits("transfer_mib = 5");
    let views = perform(&home, "hostile", "view", "huge", "press go\nview\n").json();
    assert_eq!(views[0]["stats"]["inputs"], 1);
}

#[test]
fn fuel_time_and_memory_are_limited_by_default() {
    for (other_limits, deed, cause) in [
        ("call_milliseconds = 60000", "loop", "limit of 1000000000 fuel"),
        ("fuel = 1000000000000", "flood", "time limit of 2000 ms"),
        ("call_milliseconds = 60000", "hoard", "memory limit of 128 MiB"),
    ] {
        assert_stops(&home_with_limits(other_limits), "hostile", "input", deed, cause);
    }
}

#[test]
fn the_log_keeps_its_last_256_kib() {
    let mut played = start(&load(&guest("hostile")), "input", "chatter");
    played.input(0, &Input::Backspace).unwrap();
    let log = played.log();
    assert_eq!(log.iter().map(|line| line.len() + 1).sum::<usize>(), 256 * 1024);
    assert_eq!(log.last().unwrap().trim(), "10000");
}

#[test]
fn all_memories_count_together() {
    let items = "(memory $a 1) (memory $b 1) (memory $c 1)";
    let grow =
        ["$a", "$b", "$c"].map(|name| format!("(drop (memory.grow {name} (i32.const 800)))"));
    let game = TinyGame { items, in_input: &grow.concat(), ..TinyGame::new("tiny") };
    let message = run_tiny(&Home::new(), game);
    assert_one_line(&message, "tiny stopped in input: it passed the memory limit of 128 MiB");
}

#[test]
fn a_table_cannot_grow_without_end() {
    let in_input = "(loop (drop (table.grow (ref.null func) (i32.const 1000))) (br 0))";
    let game = TinyGame { items: "(table 1 funcref)", in_input, ..TinyGame::new("tiny") };
    let message = run_tiny(&Home::new(), game);
    assert_one_line(&message, "stopped in input: its tables passed the limit of 1000000 entries");
}

#[test]
fn too_much_at_instantiation_is_refused() {
    for (items, cause) in [
        ("(memory 1)".repeat(16), "limit on instances, memories or tables"),
        ("(table 1 funcref)".repeat(65), "limit on instances, memories or tables"),
        ("(memory 65536)".into(), "memory limit of 128 MiB"),
        ("(table 1000001 funcref)".into(), "limit of 1000000 entries"),
        ("(func (loop (br 0))) (start 7)".into(), "limit of 1000000 fuel"),
    ] {
        let game = TinyGame { items: &items, ..TinyGame::new("tiny") };
        let message = run_tiny(&home_with_limits("fuel = 1000000"), game);
        assert_one_line(&message, "tiny.wasm: The game stopped in instantiate: ");
        assert_one_line(&message, cause);
    }
}

/// The tiny game, which also makes `count` instances of a module that has `items`.
fn with_instances(items: &str, count: usize) -> Vec<u8> {
    let instances = "(core instance (instantiate $m))".repeat(count);
    let extra = wat(&format!("(component (component (core module $m {items}) {instances}))"));
    // Sections may simply follow each other. The last instantiates the game's second inner component.
    let (header, instantiate) = (8, [5, 4, 1, 0, 1, 0]);
    [&TinyGame::new("tiny").component(), &extra[header..], &instantiate].concat()
}

#[test]
fn a_larger_module_may_have_fewer_instances() {
    let home = Home::new();
    let run = |items, count| {
        home.write("many.wasm", with_instances(items, count));
        home.run(&["run", "many.wasm"], "view\n")
    };
    let globals = "(global (mut i32) (i32.const 0))".repeat(100_000);
    run("", 255).success();
    for (items, count) in [("", 256), (&globals, 100)] {
        assert_one_line(&run(items, count).failure(1), "limit on instances, memories or tables");
    }
}

#[test]
fn a_small_memory_cannot_be_returned_many_times_over() {
    // The board's row labels: 1,000 strings, each the same 32 KiB.
    let in_view = "(i32.store (i32.const 12) (i32.const 4096))
        (loop
            (call $slice (i32.load (i32.const 12)) (i32.const 32768) (i32.const 32768))
            (i32.store (i32.const 12) (i32.add (i32.load (i32.const 12)) (i32.const 8)))
            (br_if 0 (i32.lt_u (i32.load (i32.const 12)) (i32.const 12096))))
        (call $slice (i32.const 552) (i32.const 4096) (i32.const 1000))";
    let message = run_tiny(&Home::new(), TinyGame { in_view, ..TinyGame::new("tiny") });
    assert_one_line(&message, "tiny stopped in view: it passed the limit of 4 MiB");
}

#[test]
fn a_return_value_that_is_not_of_its_type_is_a_crash() {
    for (in_view, cause) in [
        ("(i32.store (i32.const 512) (i32.const -8))", "out of bounds"),
        ("(i32.store8 (i32.const 16) (i32.const 255))", "utf-8"),
        ("(drop (i32.div_u (i32.const 1) (i32.const 0)))", "divide by zero"),
    ] {
        let message = run_tiny(&Home::new(), TinyGame { in_view, ..TinyGame::new("tiny") });
        assert_one_line(&message, "tiny stopped in view: it crashed: ");
        assert_one_line(&message, cause);
    }
}

#[test]
fn an_endless_animation_is_ticked_only_so_far() {
    let views = perform(&Home::new(), "hostile", "view", "endless-animation", "press go\nview\n");
    assert_eq!(views.json()[0]["tick"], 10_000);
}

#[test]
fn a_computer_that_never_ends_its_turn_is_stopped() {
    let message = perform(&Home::new(), "hostile", "suggest", "dither", "press go\n").failure(1);
    assert_one_line(&message, "The computer player of Hostile never ends its turn.");
}

#[test]
fn a_computer_cannot_fill_the_hosts_memory_with_its_inputs() {
    let home = home_with_limits("recording_mib = 8");
    let message = perform(&home, "hostile", "suggest", "babble", "press go\n").failure(1);
    assert_one_line(&message, "Hostile has passed the limit of 8 MiB (limits.recording_mib)");
}

/// Each level instantiates the one below twice, so a few hundred bytes ask for 2^40 instances.
fn compiler_bomb() -> Vec<u8> {
    let level = |level: u32| {
        let instance = format!("(instance (instantiate $c{}))", level - 1);
        format!("(component $c{level} {instance} {instance})")
    };
    let levels: String = (1..=40).map(level).collect();
    wat(&format!(
        "(component (component $c0 (core module $m) (core instance (instantiate $m)))
            {levels} (instance $play (instantiate $c40))
            (export \"ficha:game/play@1.0.0\" (instance $play)))"
    ))
}

#[test]
fn compiling_is_limited_in_time_and_memory() {
    for (limits, cause) in [
        ("compile_seconds = 1", "longer than the limit of 1 s"),
        ("compile_memory_mib = 64", "memory limit of 64 MiB"),
    ] {
        let home = home_with_limits(limits);
        home.write("bomb.wasm", compiler_bomb());
        let message = home.run(&["run", "bomb.wasm"], "").failure(1);
        assert_one_line(&message, "bomb.wasm: Compiling it ");
        assert_one_line(&message, cause);
    }
}
