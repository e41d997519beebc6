//! Builds a Python game with componentize-py.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::templates;
use super::tool::ToolRunner;
use crate::error::{Error, Result};
use crate::text::{phrase, shell_word};

pub(super) const MAIN: &str = "game.py";
const MAIN_MODULE: &str = "game";
const SDK: &str = "ficha_sdk";
/// The packages beside the contract, each with the world that has it and all before it.
const PACKAGES: [(&str, &str); 3] = [
    ("extras", "ficha:extras/game-with-extras@1.0.0"),
    ("party", "ficha:party/game-with-party@1.0.0"),
    ("media", "ficha:media/game-with-media@1.0.0"),
];
const TOOL: &str = "componentize-py";
const REQUIREMENT: &str = "componentize-py==0.25.*";
/// Where a virtual environment keeps its programs.
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// The component of the game in `folder`.
pub(super) fn build(folder: &Path, tools: &mut ToolRunner<'_>) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    let component = scratch.path().join("game.wasm");
    // A project without the SDK or the contract is built with those of this ficha.
    templates::write(scratch.path(), &templates::python_sdk())?;
    let find = |path: &Path| {
        let own = dunce::canonicalize(folder.join(path)).ok().filter(|own| own.is_dir());
        own.unwrap_or_else(|| scratch.path().join(path))
    };
    let sdk = find(Path::new(SDK));
    let wit = Path::new(SDK).join("wit");
    // A project's SDK is built with the packages that were copied along with it.
    let contract = find(&wit);
    let is_copied = |(name, _): &(&str, &str)| contract.join(name).is_dir();
    let packages: Vec<_> = PACKAGES.into_iter().take_while(is_copied).collect();
    let world = packages.last().map_or("game-with-advisor", |(_, world)| world);
    let wit_folders =
        [contract.clone()].into_iter().chain(packages.iter().map(|(name, _)| contract.join(name)));

    let environment = folder.join(".venv");
    let own_tool = environment.join(PROGRAMS).join(TOOL).with_extension(EXE_EXTENSION);
    let mut command = Command::new(TOOL);
    if own_tool.is_file() {
        command = Command::new(own_tool);
        command.env("VIRTUAL_ENV", &environment);
    }
    command.current_dir(folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
    command.args(["--quiet", "--world", world]);
    for wit_folder in wit_folders {
        command.arg("--wit-path").arg(wit_folder);
    }
    command.args(["componentize", MAIN_MODULE, "--python-path", ".", "--output"]).arg(&component);
    // The tool follows no link out of a folder, and several games may link to one SDK.
    if let Some(shared) = sdk.parent().filter(|parent| *parent != folder) {
        command.arg("--python-path").arg(shared);
    }

    let install = install_command(&environment);
    let finished = tools.run(&mut command, &phrase!("build-no-python", command = install))?;
    finished.stdout.iter().for_each(|line| tools.report(line));
    if !finished.succeeded {
        return Err(phrase!("build-failed", tool = TOOL).into());
    }
    fs::read(&component).map_err(Error::reading(&component))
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
