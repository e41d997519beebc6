//! Runs componentize-py.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use include_dir::{Dir, include_dir};

use super::ToolRunner;
use super::embedded::{self, Files};
use crate::error::{Error, Kind, Result};
use crate::progress::Progress;
use crate::sandbox::SOURCE;
use crate::text::{Phrase, phrase, shell_word};

static RUNTIME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/runtime-python/ficha_runtime");

pub(crate) const TOOL: &str = "componentize-py";
pub(crate) const REQUIREMENT: &str = "componentize-py==0.25.*";
/// The packages beside the contract, each with the world that has it and all before it.
const PACKAGES: [(&str, &str); 6] = [
    ("extras", "ficha:extras/game-with-extras@1.0.0"),
    ("party", "ficha:party/game-with-party@1.0.0"),
    ("rules", "ficha:rules/game-with-rules@1.0.0"),
    ("media", "ficha:media/game-with-media@1.0.0"),
    // Only the runtime has a bot.
    ("bot", "ficha:media/game-with-media@1.0.0"),
    ("source", "ficha:source/runtime@1.0.0"),
];

/// One run of the tool.
pub(crate) struct Build<'a> {
    /// Where it runs, and finds `module`.
    pub folder: &'a Path,
    pub module: &'a str,
    /// The contract. The component has those of the packages that lie in this folder.
    pub wit: &'a Path,
    /// One more folder of modules.
    pub also: Option<&'a Path>,
    pub output: PathBuf,
}

impl Build<'_> {
    /// The component. `tool` is componentize-py, and `missing` says how to install it.
    pub fn run(
        &self,
        mut tool: Command,
        missing: &Phrase,
        tools: &mut ToolRunner<'_>,
    ) -> Result<Vec<u8>> {
        let is_there = |(name, _): &(&str, &str)| self.wit.join(name).is_dir();
        let packages: Vec<_> = PACKAGES.into_iter().filter(is_there).collect();
        let world = packages.last().map_or("game-with-advisor", |(_, world)| world);

        tool.current_dir(self.folder).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
        tool.args(["--quiet", "--world", world, "--wit-path"]).arg(self.wit);
        for (name, _) in packages {
            tool.arg("--wit-path").arg(self.wit.join(name));
        }
        tool.args(["componentize", self.module, "--python-path", ".", "--output"])
            .arg(&self.output);
        if let Some(also) = self.also {
            tool.arg("--python-path").arg(also);
        }
        let finished = tools.run(&mut tool, missing)?;
        finished.stdout.iter().for_each(|line| tools.report(line));
        if !finished.succeeded {
            return Err(phrase!("build-failed", tool = TOOL).into());
        }
        fs::read(&self.output).map_err(Error::reading(&self.output))
    }
}

/// All that the Python runtime is made of.
pub(crate) fn runtime_sources() -> Files {
    let own = embedded::files(&RUNTIME, "ficha_runtime");
    [own, embedded::python_sdk(), embedded::files(&SOURCE, "ficha_sdk/wit/source")].concat()
}

/// Builds the Python runtime. No code of any game's is run.
pub(crate) fn build_runtime(progress: &Progress) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    let folder = scratch.path();
    embedded::write(folder, &runtime_sources())?;
    let (wit, output) = (folder.join("ficha_sdk/wit"), folder.join("runtime.wasm"));
    let build = Build { folder, module: "ficha_runtime", wit: &wit, also: None, output };
    let missing = phrase!("runtime-no-python", requirement = shell_word(REQUIREMENT));
    let mut tools = ToolRunner::captured(progress);
    build.run(Command::new(TOOL), &missing, &mut tools).map_err(|error| {
        if error.kind() != Kind::Failure {
            return error;
        }
        // The game is not to blame, so it is tried again once the tool works.
        let said = tools.into_output().into_iter().rfind(|line| !line.trim().is_empty());
        let words =
            phrase!("runtime-failed", said = said.unwrap_or_default(), requirement = REQUIREMENT);
        Error::new(Kind::Environment, words)
    })
}
