//! A menu with many games.

use ficha_test_support::keys::{ENTER, ESC, RIGHT};
use ficha_test_support::{Home, TinyGame, assert_in_order};

fn crowded() -> Home {
    let home = Home::new();
    for id in (1..=40).map(|number| format!("game-{number}")).chain(["zebra".into()]) {
        home.write(&format!("games/{id}.wasm"), TinyGame::new(&id).component());
    }
    home.run(&["list"], "").success();
    home
}

#[test]
fn typing_narrows_the_games_and_enter_opens_the_first() {
    let home = crowded();
    let mut menu = home.terminal(&[]);
    menu.see("Search 45 games").send("/").see("45 games").see("By author");
    assert_in_order(&menu.text(), &["MiniCandyCrash", "Tetris", "Ghosts", "PacMan"]);
    menu.send("TÉT").see("1 game").see_no("PacMan").send(ENTER).see("Marathon");
    menu.send(ESC).see("By author");
}

#[test]
fn recent_and_most_played_have_only_what_has_been_played() {
    let home = crowded();
    for _ in 0..2 {
        home.answer("play candy --mode fixed", "9 1 9 2|0 0 0 0").success();
    }
    home.answer("play tetris --mode advanced", "s|q").success();
    let mut menu = home.terminal(&[]);
    menu.see("Search").send("/").see("By author").send(RIGHT).see("2 games");
    menu.send(RIGHT).wait_for("the most played is first", |menu| {
        menu.find("MiniCandyCrash").zip(menu.find("Tetris")).is_some_and(|(one, other)| one < other)
    });
}

#[test]
fn line_mode_searches_by_words() {
    let found = crowded().answer("", "/|pacm|1").success();
    assert_in_order(&found, &["45 games", "1 game.", "1. PacMan", "Classic"]);
}
