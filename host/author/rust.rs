//! Builds a Rust game with cargo.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

use crate::error::{Error, Kind, Result};
use crate::text::phrase;
use crate::toolchain::ToolRunner;

pub(super) const MANIFEST: &str = "Cargo.toml";
const TARGET: &str = "wasm32-unknown-unknown";

/// The core module of the crate in `folder`.
pub(super) fn build(folder: &Path, tools: &mut ToolRunner<'_>) -> Result<Vec<u8>> {
    let missing = phrase!("build-no-rust", target = TARGET);
    // Asked first, as cargo would compile the macros for half a minute before it found out.
    let mut rustc = command(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()), folder);
    let libraries =
        tools.run(rustc.args(["--print", "target-libdir", "--target", TARGET]), &missing)?;
    if !libraries.succeeded {
        return Err(phrase!("build-failed", tool = "rustc").into());
    }
    if !libraries.stdout.first().is_some_and(|folder| Path::new(folder).is_dir()) {
        return Err(Error::new(Kind::Environment, phrase!("build-no-target", target = TARGET)));
    }

    let mut cargo = command("cargo", folder);
    cargo.args(["rustc", "--lib", "--crate-type", "cdylib", "--release", "--target", TARGET]);
    cargo.args(["--message-format", "json-render-diagnostics", "--color", "never"]);
    let finished = tools.run(&mut cargo, &missing)?;
    let module = finished.stdout.iter().rev().find_map(|message| module_in(message));
    let module = module
        .filter(|_| finished.succeeded)
        .ok_or_else(|| phrase!("build-failed", tool = "cargo"))?;
    fs::read(&module).map_err(Error::reading(&module))
}

fn command(program: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    // Where rustup cannot reach its server, installing a toolchain unasked would hang.
    command.current_dir(folder).env("RUSTUP_AUTO_INSTALL", "0");
    command
}

/// Cargo's messages name the files it made, wherever the target folder is.
fn module_in(message: &str) -> Option<PathBuf> {
    let message: Value = serde_json::from_str(message).ok()?;
    let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
    files.find(|file| file.ends_with(".wasm")).map(PathBuf::from)
}
