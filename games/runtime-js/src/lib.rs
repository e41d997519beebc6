//! The JavaScript runtime: QuickJS with the SDK inside, as a component that is handed a game's source.
//!
//! `js/` calls the game and explains its errors. The Rust here reads what the game returns into the contract's
//! types, which in JavaScript would cost many times the game's own work.
#![cfg(target_arch = "wasm32")]

mod assets;
mod bindings;
mod bots;
mod engine;
mod exports;
mod inputs;
mod manifests;
mod mistake;
mod modules;
mod read;
mod record;
mod scenes;
mod views;
