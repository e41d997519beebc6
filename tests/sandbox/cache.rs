//! Compiled code is kept, and is run only while it is private and unchanged.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use ficha_test_support::{Home, Ran, TinyGame};

use crate::stage::*;

/// No compiler can start in this little memory, so under it only cached code can run.
const NO_COMPILING: &str = "compile_memory_mib = 1";

fn run(home: &Home, limits: &str) -> Ran {
    set_limits(home, limits);
    home.run(&["run", "tiny"], "view\n")
}

/// A user who has played one game, and that game's compiled code.
fn warm_home() -> (Home, PathBuf) {
    let home = Home::cold();
    home.write("games/tiny.wasm", TinyGame::new("tiny").component());
    run(&home, "").success();
    let code = entries(&home).find(|path| path.extension() == Some("code".as_ref()));
    (home, code.unwrap())
}

fn entries(home: &Home) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(home.path("cache")).unwrap().map(|entry| entry.unwrap().path())
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[track_caller]
fn assert_not_run(home: &Home) {
    assert_one_line(&run(home, NO_COMPILING).failure(1), "Compiling it failed");
}

#[track_caller]
fn assert_not_run_but_rebuilt(home: &Home) {
    assert_not_run(home);
    run(home, "").success();
    run(home, NO_COMPILING).success();
}

#[test]
fn a_warm_start_compiles_nothing() {
    let (home, _) = warm_home();
    run(&home, NO_COMPILING).success();
    fs::remove_dir_all(home.path("cache")).unwrap();
    assert_not_run(&home);
}

#[test]
fn damaged_code_is_rebuilt_and_never_run() {
    let (home, code) = warm_home();
    let whole = fs::read(&code).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 3] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() - 1], &whole[32..], b""] {
        fs::write(&code, damaged).unwrap();
        assert_not_run_but_rebuilt(&home);
    }
}

#[test]
fn another_games_code_cannot_stand_in() {
    let (home, code) = warm_home();
    home.write("other.wasm", TinyGame::new("other").component());
    home.run(&["run", "other.wasm"], "").success();
    let other = entries(&home).find(|path| path.extension() == code.extension() && *path != code);
    fs::copy(other.unwrap(), &code).unwrap();
    assert_not_run_but_rebuilt(&home);
}

#[test]
fn code_that_others_could_write_is_rebuilt_and_never_run() {
    let (home, code) = warm_home();
    for mode in [0o620, 0o602] {
        set_mode(&code, mode);
        assert_not_run_but_rebuilt(&home);
    }
}

#[test]
fn a_folder_that_others_could_write_is_not_used() {
    let (home, _) = warm_home();
    set_mode(&home.path("cache"), 0o777);
    assert_not_run(&home);
    run(&home, "").success();
    assert_not_run(&home);
}

#[test]
fn a_pipe_in_the_place_of_code_is_not_waited_for() {
    let (home, code) = warm_home();
    fs::remove_file(&code).unwrap();
    assert!(Command::new("mkfifo").arg(&code).status().unwrap().success());
    assert_not_run_but_rebuilt(&home);
}

#[test]
fn games_play_when_the_whole_cache_is_junk_or_cannot_be_written() {
    let (home, _) = warm_home();
    entries(&home).for_each(|path| fs::write(path, [0xff; 100]).unwrap());
    run(&home, "").success();
    fs::remove_dir_all(home.path("cache")).unwrap();
    home.write("cache", "a file where the folder should be");
    run(&home, "").success();
}

#[test]
fn compiled_code_dropped_in_as_a_game_is_not_run() {
    let (home, code) = warm_home();
    home.write("native.wasm", &fs::read(code).unwrap()[32..]);
    assert_one_line(&home.run(&["run", "native.wasm"], "").failure(1), "is not WebAssembly");
}
