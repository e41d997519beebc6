//! `ficha.toml`: a project's own build command, for any language.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use toml_edit::{Document, Item};

use crate::error::{Error, Result};
use crate::files::read_limited;
use crate::text::{Phrase, phrase};
use crate::toolchain::ToolRunner;

pub(super) const NAME: &str = "ficha.toml";
const LARGEST_KIB: u64 = 64;
const KEYS: [&str; 3] = ["command", "output", "install"];

#[derive(Debug, PartialEq)]
pub(super) struct BuildFile {
    program: String,
    arguments: Vec<String>,
    /// From the project's folder.
    pub output: PathBuf,
    /// What to say if the program is missing.
    install: String,
}

impl BuildFile {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        let bytes = read_limited(&path, LARGEST_KIB * 1024).map_err(Error::reading(&path))?;
        let bytes =
            bytes.ok_or_else(|| phrase!("config-too-large", path = &path, limit = LARGEST_KIB))?;
        Self::parse(&crate::files::text_of(&bytes, Path::new(NAME))?)
            .map_err(|error| Error::from(error).about(NAME))
    }

    fn parse(text: &str) -> Result<Self, Phrase> {
        let document = Document::parse(text).map_err(|error| {
            let line = 1 + text
                .get(..error.span().map_or(0, |span| span.start))
                .unwrap_or_default()
                .matches('\n')
                .count();
            phrase!("build-file-syntax", line = line, reason = error.message())
        })?;
        let table = document
            .get("build")
            .and_then(Item::as_table_like)
            .ok_or_else(|| phrase!("build-file-incomplete"))?;
        if let Some((name, _)) = table.iter().find(|(name, _)| !KEYS.contains(name)) {
            return Err(phrase!("config-unknown", name = name, known = KEYS.join(", ")));
        }
        let [command, output, install] =
            KEYS.map(|key| table.get(key).and_then(Item::as_str).map(str::trim));
        let (Some(command), Some(output)) = (command, output.filter(|output| !output.is_empty()))
        else {
            return Err(phrase!("build-file-incomplete"));
        };
        let mut words = shlex::split(&command.replace('\r', ""))
            .ok_or_else(|| phrase!("build-file-quote"))?
            .into_iter();
        Ok(Self {
            program: words.next().ok_or_else(|| phrase!("build-file-incomplete"))?,
            arguments: words.collect(),
            output: output.into(),
            install: install.unwrap_or_default().into(),
        })
    }

    /// The module or component that the command makes in `folder`.
    pub fn build(&self, folder: &Path, tools: &mut ToolRunner<'_>) -> Result<Vec<u8>> {
        let output = folder.join(&self.output);
        let parent = output.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(Error::writing(parent))?;
        // Platforms differ on which folder a relative program is found from.
        let is_path = Path::new(&self.program).components().count() > 1;
        let mut command = Command::new(if is_path {
            folder.join(&self.program)
        } else {
            self.program.clone().into()
        });
        command.args(&self.arguments).current_dir(folder).env("NO_COLOR", "1");
        let missing = phrase!("build-no-program", program = &self.program, advice = &self.install);
        let finished = tools.run(&mut command, &missing)?;
        finished.stdout.iter().for_each(|line| tools.report(line));
        match finished.succeeded {
            false => Err(phrase!("build-failed", tool = &self.program).into()),
            true if !output.is_file() => {
                Err(phrase!("build-no-output", path = &self.output).into())
            }
            true => fs::read(&output).map_err(Error::reading(&output)),
        }
    }
}
