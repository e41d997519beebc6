//! The real binary against games that misbehave, files that are no games, and a damaged cache.
#![allow(clippy::unwrap_used)]

mod cache;
mod catalog;
mod escapes;
mod limits;
mod menu;
mod nonsense;
mod run;
mod stage;
mod system;
mod toolchains;
mod wasi;
mod wrong_files;
