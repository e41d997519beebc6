//! The commands for those who write games, through the real binary. What needs a WebAssembly
//! toolchain is in `scripts/check-tutorial`.
#![allow(clippy::unwrap_used)]

mod build;
mod check;
mod install;
mod new;
mod scripts;

use std::fs;

use ficha_test_support::{assert_has, repository};

const MARKER: &[u8] = b"FAULT:....";

/// The faulty guest with the fault of this name, or with `""` none.
fn faulty(fault: &str) -> Vec<u8> {
    let mut bytes = fs::read(repository().join("tests/guests/faulty.wasm")).unwrap();
    let at = bytes.windows(MARKER.len()).position(|window| window == MARKER).unwrap();
    bytes[at + "FAULT:".len()..][..fault.len()].copy_from_slice(fault.as_bytes());
    bytes
}

fn bundled(game: &str) -> Vec<u8> {
    fs::read(repository().join(format!("host/bundled/{game}.wasm"))).unwrap()
}
