//! What the system, and not a limit of ficha's, refuses.

use ficha_test_support::{Home, Ran, TinyGame, assert_has, guest, lines};

/// Runs `ficha` with these arguments, after `ulimit` with those.
fn under(home: &Home, limit: &str, arguments: &str, answers: &str) -> Ran {
    let script = format!("ulimit {limit}; exec \"$FICHA\" {arguments}");
    let mut shell = home.around("sh", &["-c", &script]);
    shell.current_dir(home.path(""));
    Ran::of(shell, lines(answers))
}

#[test]
fn a_game_plays_within_two_gib_of_addresses() {
    let played = under(&Home::new(), "-v 2097152", "play candy --mode fixed", "9 1 9 2|0 0 0 0");
    assert_has(&played.success(), "Final score: ");
}

#[test]
fn memory_that_the_system_refuses_is_named_and_the_game_is_not_blamed() {
    let home = Home::new();
    home.write("config.toml", "limits.memory_mib = 4000\nlimits.fuel = 100_000_000_000\nlimits.call_milliseconds = 90_000");
    home.write("hostile.wasm", guest("hostile"));
    let message =
        under(&home, "-v 1000000", "run hostile.wasm --mode input --set deed=hoard", "press go")
            .failure(1);
    assert_has(&message, "the system refused it memory");
}

#[test]
fn no_shortage_of_open_files_is_a_panic_or_is_remembered() {
    let home = Home::cold();
    home.write("games/tiny.wasm", TinyGame::new("tiny").component());
    let mut refusals = 0;
    for files in 4..10 {
        let ran = under(&home, &format!("-n {files}"), "run tiny", "view");
        if ran.status != Some(0) {
            assert_has(&ran.failure(1), "Too many open files");
            refusals += 1;
        }
    }
    assert!(refusals > 0);
    home.run(&["run", "tiny"], "view").success();
}

#[test]
fn endless_recursion_meets_the_stack_limit_on_a_small_main_stack() {
    let home = Home::new();
    home.write("hostile.wasm", guest("hostile"));
    let ran =
        under(&home, "-s 512", "run hostile.wasm --mode input --set deed=recurse", "press go");
    assert_has(&ran.failure(1), "the stack limit");
}
