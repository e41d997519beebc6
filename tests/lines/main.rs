//! Line mode, with the real binary.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod commands;
mod golden;
mod strangers;
mod terminal;

use ficha_test_support::{Home, guest};

/// A user with these guests from `tests/guests` in their games folder.
fn home_with(guests: &[&str]) -> Home {
    let home = Home::new();
    for name in guests {
        home.write(&format!("games/{name}.wasm"), guest(name));
    }
    home
}
