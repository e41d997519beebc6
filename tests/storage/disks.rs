//! Disks that are full, and folders that cannot be written.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use ficha_test_support::{Home, Ran, assert_in_order, lines};

use crate::{CANDY, DATABASE, recordings, results};

const NOBODY: u32 = 65534;

/// `program`, in the environment and the folder that `ficha` would have.
fn in_place_of_ficha(home: &Home, program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, value) in home.command(&[]).get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command.current_dir(home.path(""));
    command
}

/// Runs with no room for a file to pass `blocks` of 512 bytes, which fails writes as a full disk does.
fn on_a_full_disk(home: &Home, blocks: u32, arguments: &str, answers: &str) -> String {
    let mut shell = in_place_of_ficha(home, "sh");
    shell.arg("-c").arg(format!("ulimit -f {blocks}; exec \"$0\" {arguments}"));
    shell.arg(home.command(&[]).get_program());
    Ran::of(shell, lines(answers)).success()
}

#[test]
fn on_a_full_disk_play_goes_on_the_player_is_told_and_what_was_saved_stays() {
    let home = Home::new();
    home.answer("", "a|2|Ana|x|0|1|4|0 0 0 0|4|9 1 9 2").success();
    let text = on_a_full_disk(&home, 0, "", "a|1|Ana|x|0|1|1|0 0 0 0|0|c|1|4");
    let told =
        ["Hello, Ana", "not being saved", "disk is full", "Final score", "result was not saved"];
    assert_in_order(&text, &[&told[..], &["High scores: Fixed board", "1  Ana"]].concat());
    assert_eq!(text.matches("not being saved").count(), 1);
    assert_eq!(results(&home), 1);
    assert_in_order(&home.answer("play candy --continue", "Ana|x").success(), &["Moves made: 1"]);
}

#[test]
fn a_save_that_runs_out_of_room_keeps_its_beginning() {
    let home = Home::new();
    home.answer(CANDY, "0 0 0 0").success();
    let text = on_a_full_disk(&home, 1, CANDY, &format!("9 1 9 2|{}|1 8 1 9", "x".repeat(2000)));
    assert_in_order(&text, &["Moves made: 1", "not being saved", "Moves made: 2"]);
    assert!(!text.contains("The match is saved"), "{text}");
    let resumed = home.answer("play candy --continue", "").success();
    assert!(resumed.contains("Moves made: 1") && !resumed.contains("Moves made: 2"), "{resumed}");
}

#[test]
fn with_no_data_folder_to_be_had_a_guest_still_plays() {
    let home = Home::new();
    home.write("data", "in the way");
    let text = home.answer(CANDY, "9 1 9 2|0 0 0 0").success();
    assert_in_order(&text, &["not being saved", "Final score", "The result was not saved"]);
    assert_in_order(
        &home.answer("play ghosts", "2|Ana|x").success(),
        &["play as a guest", "Start Menu"],
    );
}

#[test]
fn a_read_only_data_folder_still_gives_logins_reports_and_play() {
    let home = Home::cold();
    // Nothing is read-only to root, so root plays as nobody, with a copy of the program within that user's reach.
    let is_root = fs::metadata(home.path("")).unwrap().uid() == 0;
    let copy =
        Command::new("cp").arg(home.command(&[]).get_program()).arg(home.path("ficha")).status();
    assert!(copy.unwrap().success());
    let set_mode = |path: &str, mode| {
        fs::set_permissions(home.path(path), Permissions::from_mode(mode)).unwrap()
    };
    set_mode("", 0o777);
    let play = |answers| {
        let mut command = in_place_of_ficha(&home, home.path("ficha"));
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.args(["play", "ghosts"]);
        Ran::of(command, lines(answers)).success()
    };
    play("2|Ana|x|1||-1 -1|y");
    let player = fs::read_dir(home.path("data/saves/players")).unwrap().next().unwrap().unwrap();
    let saves = format!("data/saves/players/{}/bundled/ghosts", player.file_name().display());
    let folders = ["data", &saves, "data/recordings"];
    folders.iter().for_each(|folder| set_mode(folder, 0o500));
    set_mode(DATABASE, 0o400);
    let text = play("1|Ana|x|2|a|3|c|1||-1 -1|y|3|a");
    folders.iter().for_each(|folder| set_mode(folder, 0o700));
    let expected = [
        "Hello, Ana",
        "not stored yet",
        "Ana, good: 1",
        "not being saved",
        "The result was not saved",
        "read-only",
        "1  Computer triumphed",
    ];
    assert_in_order(&text, &expected);
    assert_eq!((results(&home), recordings(&home, "recordings").len()), (1, 1));
}
