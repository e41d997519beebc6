use std::fs;

use ficha_test_support::{Home, repository};

use crate::assert_has;

fn read(home: &Home, relative: &str) -> String {
    fs::read_to_string(home.path(relative)).unwrap()
}

fn source(relative: &str) -> String {
    fs::read_to_string(repository().join(relative)).unwrap()
}

#[test]
fn a_rust_project_holds_the_sdk_and_the_contract_as_plain_files() {
    let home = Home::new();
    assert_has(&home.run(&["new", "Más Luces"], "").success(), "cd 'Más Luces'");
    assert_has(&read(&home, "Más Luces/src/lib.rs"), r#"Manifest::new("mas-luces", "Mas luces")"#);
    assert_has(&read(&home, "Más Luces/Cargo.toml"), "\n[workspace]");
    assert_has(&read(&home, "Más Luces/.gitignore"), "/dist");
    assert_eq!(read(&home, "Más Luces/sdk/src/game.rs"), source("games/sdk/src/game.rs"));
    assert_eq!(read(&home, "Más Luces/sdk/wit/play.wit"), source("wit/1.0.0/play.wit"));
    assert_has(
        &read(&home, "Más Luces/sdk/src/bindings.rs"),
        r#"path: ["wit", "wit/extras", "wit/party", "wit/media"],"#,
    );
    assert!(!home.path("Más Luces/sdk/src").is_symlink());
}

#[test]
fn the_copied_sdk_asks_for_the_dependencies_that_it_is_tested_with() {
    let copied = source("host/templates/rust/sdk/Cargo.toml.in");
    let line = |file: &str, start: &str| {
        source(file).lines().find(|line| line.starts_with(start)).unwrap().to_owned()
    };
    assert_has(&copied, &line("games/sdk/Cargo.toml", "wit-bindgen"));
    assert_has(&copied, line("Cargo.toml", "rand =").trim_end_matches(" }"));
}

#[test]
fn a_python_project_has_its_sdk_and_both_kinds_of_test() {
    let home = Home::new();
    let next_steps = home.run(&["new", "deep/er/8ball", "--template", "python"], "").success();
    assert_has(&next_steps, ".venv/bin/pip install 'componentize-py");
    assert_has(&read(&home, "deep/er/8ball/game.py"), "\"8ball\"");
    for file in ["test_game.py", "tests/puzzle.start.screen", "ficha_sdk/wit/world.wit"] {
        assert!(home.path("deep/er/8ball").join(file).is_file(), "{file}");
    }
    for entry in fs::read_dir(repository().join("games/sdk-python/ficha_sdk")).unwrap() {
        let name = entry.unwrap().file_name();
        let copy = home.path("deep/er/8ball/ficha_sdk").join(&name);
        assert_eq!(copy.exists(), name != "__pycache__", "{name:?}");
    }
}

#[test]
fn a_project_in_javascript_or_c_has_its_build_file_and_the_contract() {
    for (template, main) in [("js", "game.js"), ("c", "game.c")] {
        let home = Home::new();
        assert_has(&home.run(&["new", "8ball", "--template", template], "").success(), main);
        assert_has(&read(&home, &format!("8ball/{main}")), "8ball");
        for file in
            ["ficha.toml", ".gitignore", "tests/puzzle.ficha", "ficha_sdk/wit/extras/progress.wit"]
        {
            assert!(home.path("8ball").join(file).is_file(), "{template}: {file}");
        }
    }
}

#[test]
fn nothing_is_written_if_any_file_is_in_the_way() {
    let home = Home::new();
    home.write("mine/src/lib.rs", "precious");
    assert_has(&home.run(&["new", "mine"], "").failure(1), "mine/src/lib.rs exists already");
    assert_eq!(read(&home, "mine/src/lib.rs"), "precious");
    assert_eq!(fs::read_dir(home.path("mine")).unwrap().count(), 1);
}

#[test]
fn a_name_that_cannot_be_an_id_is_refused() {
    let home = Home::new();
    for name in ["what?", "日本", "_hidden", &"x".repeat(41)] {
        assert_has(&home.run(&["new", name], "").failure(2), "cannot be a game's id");
        assert!(!home.path(name).exists());
    }
}
