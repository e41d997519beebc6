//! ficha is a terminal arcade whose games are sandboxed WebAssembly components.
//!
//! This library is the `ficha` command ([`main`]), and the small part of it that plays a component
//! with no terminal, for tests and tools:
//!
//! ```no_run
//! use ficha::contract::Input;
//! use ficha::{Language, Loader, Match};
//!
//! # fn main() -> ficha::Result<()> {
//! let game = Loader::new("target/ficha-cache").open("dist/snake.wasm")?;
//! let setup = game.setup(None, 7, &[], Language::English)?;
//! let mut played = Match::start(&game, &setup)?;
//! played.input(0, &Input::Press("up".into()))?;
//! played.tick(60)?;
//! println!("{:?}", played.view(None, Language::English)?.stat("score"));
//! # Ok(())
//! # }
//! ```
//!
//! `docs/architecture.md` maps the rest.

mod arcade;
mod author;
mod backlog;
mod cache;
mod catalog;
mod cli;
mod config;
mod contest;
pub mod contract;
mod download;
mod error;
mod files;
mod front;
mod hash;
mod hosting;
mod lobby;
mod look;
mod online;
mod paths;
mod platform;
mod play;
mod player;
mod progress;
mod rating;
mod recording;
mod render;
mod room;
mod sandbox;
mod server;
mod session;
mod sound;
mod spreadsheet;
mod store;
mod sync;
mod terminal;
mod text;
mod toolchain;
mod watch;

pub use catalog::{Game, Loader};
pub use cli::main;
pub use error::{Error, Result};
pub use play::Match;
pub use text::Language;
