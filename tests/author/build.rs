//! Builds with stand-ins for the tools, which are all that is on `PATH`.

use std::fs;
use std::os::unix::fs::symlink;

use ficha_test_support::{Home, Ran, repository};

use crate::{assert_has, faulty};

/// A new project in `game`.
fn project(template: &str) -> Home {
    let home = Home::new();
    home.run(&["new", "game", "--template", template], "").success();
    home.write("made.wasm", faulty(""));
    fs::create_dir(home.path("bin")).unwrap();
    home
}

/// Has `name` run `script`. Running a file just written can fail while other tests fork, hence the link.
fn tool(home: &Home, name: &str, script: &str) {
    home.write(&format!("bin/{name}.sh"), script);
    let _ = symlink(repository().join("tests/author/tool"), home.path("bin").join(name));
}

fn ficha(home: &Home, arguments: &[&str]) -> Ran {
    let mut command = home.command(arguments);
    command.env("PATH", home.path("bin")).env_remove("RUSTC");
    Ran::of(command, "")
}

#[test]
fn each_missing_part_of_a_toolchain_gets_the_command_that_installs_it() {
    let home = project("rust");
    let build = |home: &Home| ficha(home, &["build", "game"]).failure(1);
    assert_has(&build(&home), "| sh -s -- --target wasm32-unknown-unknown");
    tool(&home, "rustc", "echo /no/such/folder");
    assert_has(&build(&home), "\n  rustup target add wasm32-unknown-unknown\n");
    assert_has(&build(&project("python")), "/game/.venv/bin/pip install 'componentize-py==0.25.*'");
}

#[test]
fn the_component_is_named_for_its_id_and_outlives_a_failed_build() {
    let home = project("rust");
    tool(&home, "rustc", "echo /");
    tool(&home, "cargo", r#"echo "{\"filenames\": [\"$FICHA_HOME/made.wasm\"]}""#);
    assert_has(&ficha(&home, &["build", "game"]).success(), "Built game/dist/faulty.wasm");

    home.write("made.wasm", "junk");
    assert_has(&ficha(&home, &["build", "game"]).failure(1), "not WebAssembly");
    tool(&home, "cargo", "echo 'error: a typo' >&2; exit 101");
    assert_has(
        &ficha(&home, &["build", "game"]).failure(1),
        "error: a typo\nficha: The build failed",
    );
    assert!(fs::read(home.path("game/dist/faulty.wasm")).unwrap() == faulty(""));
}

#[test]
fn python_is_built_again_for_tests_only_after_a_source_has_changed() {
    let home = project("python");
    let script = r#"for output; do :; done; cp ../made.wasm "$output"; echo built >&2"#;
    tool(&home, "componentize-py", script);
    home.write("game/tests/puzzle.ficha", "expect stat moves 0");
    let is_built = |arguments: &[&str]| {
        let ran = ficha(&home, arguments);
        assert_eq!(ran.status, Some(0), "{ran:?}");
        ran.stderr.contains("built")
    };
    assert!(is_built(&["test", "game"]));
    assert!(!is_built(&["test", "game/tests/puzzle.ficha"]));
    assert!(!is_built(&["check", "game"]));
    assert!(is_built(&["build", "game"]));
    home.write("game/rules/new.py", "");
    assert!(is_built(&["test", "game"]));
}

#[test]
fn a_python_project_without_the_sdk_is_built_with_this_fichas() {
    let home = project("python");
    fs::remove_dir_all(home.path("game/ficha_sdk")).unwrap();
    let script = r#"test -f "$5/world.wit" && test -f "${23}/ficha_sdk/games.py" && cp ../made.wasm "${21}""#;
    tool(&home, "componentize-py", script);
    assert_has(&ficha(&home, &["build", "game"]).success(), "Built");
}

#[test]
fn a_project_names_its_own_command_however_the_file_was_saved() {
    let home = project("c");
    assert_has(&ficha(&home, &["build", "game"]).failure(1), "needs clang, which is not installed");
    tool(&home, "zig", r#"test "$1" = "a b" && cp ../made.wasm out/x.wasm"#);
    home.write(
        "game/ficha.toml",
        "\u{feff}[build]\r\ncommand = \"\"\"\r\nzig\r\n 'a b'\"\"\"\r\noutput = 'out/x.wasm'\r\n",
    );
    assert_has(&ficha(&home, &["build", "game"]).success(), "Built game/dist/faulty.wasm");
    for (file, words) in [
        ("[build]\ncommand = \"zig 'a b'\"\noutput = 'y.wasm'", "did not make y.wasm"),
        ("[build]\ncommand = 'zig'\noutput = 'out/x.wasm'", "see what zig said"),
        ("[build]\ncommand = 'zig'", "ficha.toml: It needs a [build] table"),
        ("[build]\ncomand = 'zig'", "no setting \"comand\""),
        ("[build]\ncommand = 'zig \"'\noutput = 'x'", "quote that is not closed"),
        ("[build]\ncommand = zig", "Line 2 is not valid TOML"),
    ] {
        home.write("game/ficha.toml", file);
        assert_has(&ficha(&home, &["build", "game"]).failure(1), words);
    }
}

#[test]
fn a_folder_that_is_no_project_is_told_how_to_start_one() {
    assert_has(&Home::new().run(&["build"], "").failure(1), "ficha new NAME");
}

#[test]
fn dev_needs_a_terminal() {
    assert_has(&project("rust").run(&["dev", "game"], "").failure(2), "needs a terminal");
}
