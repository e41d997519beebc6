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
    assert_has(&read(&home, "Más Luces/src/lib.rs"), r#"Manifest::new("mas-luces", "Más Luces")"#);
    assert_has(&read(&home, "Más Luces/Cargo.toml"), "\n[workspace]");
    assert_has(&read(&home, "Más Luces/.gitignore"), "/dist");
    assert_eq!(read(&home, "Más Luces/sdk/src/game.rs"), source("games/sdk/src/game.rs"));
    assert_eq!(read(&home, "Más Luces/sdk/wit/play.wit"), source("wit/1.0.0/play.wit"));
    assert_has(
        &read(&home, "Más Luces/sdk/src/bindings.rs"),
        r#"path: ["wit", "wit/extras", "wit/party", "wit/rules", "wit/media"],"#,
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
fn a_project_in_javascript_or_c_has_its_tests_and_the_contract() {
    for (template, main) in [("js", "game.js"), ("c", "game.c")] {
        let home = Home::new();
        assert_has(&home.run(&["new", "8ball", "--template", template], "").success(), main);
        assert_has(&read(&home, &format!("8ball/{main}")), "8ball");
        for file in [".gitignore", "tests/puzzle.ficha", "ficha_sdk/wit/extras/progress.wit"] {
            assert!(home.path("8ball").join(file).is_file(), "{template}: {file}");
        }
    }
}

#[test]
fn one_script_and_one_screen_test_the_starters_of_all_four_languages() {
    for file in ["puzzle.ficha", "puzzle.start.screen"] {
        let of = |template| source(&format!("host/templates/{template}/tests/{file}"));
        assert_eq!(["python", "js", "c"].map(of), ["rust"; 3].map(of));
    }
}

#[test]
fn a_file_keeps_its_name_in_its_title_and_is_never_overwritten() {
    let home = Home::new();
    // As macOS spells it.
    let name = "pin\u{303}a-loca.py";
    assert_has(&home.run(&["new", name], "").success(), "ficha dev");
    assert_has(&read(&home, name), "id = \"pinia-loca\"\n    title = \"Piña loca\"");
    assert_has(&home.run(&["new", name], "").failure(1), "exists already");
    assert_has(&home.run(&["new", "a.js", "--template", "c"], "").failure(2), "another language");
}

#[test]
fn in_spanish_no_comment_of_a_starter_stays_in_english() {
    let comment = |line: &str| {
        let after =
            ["// ", "# ", "/** ", "  * ", "\"\"\"", "//! "].map(|mark| line.split_once(mark));
        let words = after.into_iter().flatten().next()?.1.trim();
        let is_sentence = words.starts_with(char::is_uppercase) && words.contains(' ');
        is_sentence.then(|| words.to_owned())
    };
    for (name, template, main) in [
        ("a.js", "js", "a.js"),
        ("a.py", "python", "a.py"),
        ("a", "rust", "a/src/lib.rs"),
        ("a", "python", "a/game.py"),
        ("a", "js", "a/game.js"),
        ("a", "c", "a/game.c"),
    ] {
        let [english, spanish] = ["en", "es"].map(|language| {
            let home = Home::new();
            home.run(&["new", name, "--template", template, "--lang", language], "").success();
            read(&home, main)
        });
        let comments: Vec<_> = english.lines().filter_map(comment).collect();
        let left: Vec<_> = comments.iter().filter(|words| spanish.contains(*words)).collect();
        assert!(comments.len() > 3 && left.is_empty(), "{main}: {left:?}");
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
