//! Each bundled component, loaded alone, plays exactly as its sources do when built natively.
#![allow(clippy::unwrap_used)]

mod plain;
#[path = "../../host/play/tests/random_play.rs"]
mod random_play;
mod twins;

use ficha::contract;

use twins::assert_same_game;

#[test]
fn candy_plays_as_its_native_build() {
    assert_same_game::<ficha_candy::Candy>("candy");
}

#[test]
fn ghosts_plays_as_its_native_build() {
    assert_same_game::<ficha_ghosts::Ghosts>("ghosts");
}

#[test]
fn pacman_plays_as_its_native_build() {
    assert_same_game::<ficha_pacman::PacMan>("pacman");
}

#[test]
fn tetris_plays_as_its_native_build() {
    assert_same_game::<ficha_tetris::Tetris>("tetris");
}
