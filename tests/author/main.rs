//! The commands for those who write games, through the real binary. What needs a WebAssembly
//! toolchain is in `scripts/check-tutorial`.
#![allow(clippy::unwrap_used)]

mod build;
mod check;
mod extras;
mod install;
mod media;
mod new;
mod output;
mod scripts;

use std::fs;

use ficha_test_support::{assert_has, faulty, repository};

fn bundled(game: &str) -> Vec<u8> {
    fs::read(repository().join(format!("host/bundled/{game}.wasm"))).unwrap()
}
