//! Builds a Python project with componentize-py, which also takes in its data files and its packages.

use std::env::consts::EXE_EXTENSION;
use std::path::Path;
use std::process::Command;

use crate::error::{Error, Result};
use crate::text::{phrase, shell_word};
use crate::toolchain::python::{Build, REQUIREMENT, TOOL};
use crate::toolchain::{ToolRunner, embedded};

pub(super) const MAIN: &str = "game.py";
const MAIN_MODULE: &str = "game";
const SDK: &str = "ficha_sdk";
/// Where a virtual environment keeps its programs.
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The component of the game in `folder`.
pub(super) fn build(folder: &Path, tools: &mut ToolRunner<'_>) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    // A project without the SDK or the contract is built with those of this ficha.
    embedded::write(scratch.path(), &embedded::python_sdk())?;
    let find = |path: &Path| {
        let own = dunce::canonicalize(folder.join(path)).ok().filter(|own| own.is_dir());
        own.unwrap_or_else(|| scratch.path().join(path))
    };
    let (sdk, wit) = (find(Path::new(SDK)), find(&Path::new(SDK).join("wit")));
    // The tool follows no link out of a folder, and several games may link to one SDK.
    let also = sdk.parent().filter(|parent| *parent != folder);
    let output = scratch.path().join("game.wasm");

    let environment = folder.join(".venv");
    let own_tool = environment.join(PROGRAMS).join(TOOL).with_extension(EXE_EXTENSION);
    let mut tool = Command::new(TOOL);
    if own_tool.is_file() {
        tool = Command::new(own_tool);
        tool.env("VIRTUAL_ENV", &environment);
    }
    let missing = phrase!("build-no-python", command = install_command(&environment));
    Build { folder, module: MAIN_MODULE, wit: &wit, also, output }.run(tool, &missing, tools)
}

pub(super) fn install_command(environment: &Path) -> String {
    let (quoted, requirement) =
        (shell_word(&environment.to_string_lossy()), shell_word(REQUIREMENT));
    if cfg!(windows) {
        // Windows PowerShell has no &&, and runs no quoted path.
        return format!("py -m pip install {requirement}");
    }
    format!("python3 -m venv {quoted} && {quoted}/bin/pip install {requirement}")
}
