//! Builds a Python game with componentize-py.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::tool::Session;
use crate::error::{Error, Result};
use crate::text::{phrase, shell_word};

pub(super) const MAIN: &str = "game.py";
const MAIN_MODULE: &str = "game";
const SDK: &str = "ficha_sdk";
const TOOL: &str = "componentize-py";
const REQUIREMENT: &str = "componentize-py==0.25.*";

/// The component of the game in `folder`.
pub(super) fn build(folder: &Path, session: &mut Session<'_>) -> Result<Vec<u8>> {
    let sdk = folder.join(SDK);
    let sdk = fs::canonicalize(&sdk).map_err(Error::reading(&sdk))?;
    let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    let component = scratch.path().join("game.wasm");

    let environment = folder.join(".venv");
    let own_tool = environment.join("bin").join(TOOL);
    let mut command = Command::new(TOOL);
    if own_tool.is_file() {
        command = Command::new(own_tool);
        command.env("VIRTUAL_ENV", &environment);
    }
    command.current_dir(folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
    command.args(["--quiet", "--world", "game-with-advisor", "--wit-path"]).arg(sdk.join("wit"));
    command.args(["componentize", MAIN_MODULE, "--python-path", ".", "--output"]).arg(&component);
    // The tool follows no link out of a folder, and several games may link to one SDK.
    if let Some(shared) = sdk.parent().filter(|parent| *parent != folder) {
        command.arg("--python-path").arg(shared);
    }

    let quoted = shell_word(&environment.to_string_lossy());
    let install = format!("python3 -m venv {quoted} && {quoted}/bin/pip install '{REQUIREMENT}'");
    let finished = session.run(&mut command, &phrase!("build-no-python", command = install))?;
    finished.stdout.iter().for_each(|line| session.report(line));
    if !finished.succeeded {
        return Err(phrase!("build-failed", tool = TOOL).into());
    }
    fs::read(&component).map_err(Error::reading(&component))
}
