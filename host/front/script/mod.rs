//! The script language of `ficha run` and `ficha test`. The reference is `docs/scripts.md`.

mod command;
mod expectation;
mod extras;
mod json;
mod media;
mod runner;
#[cfg(test)]
mod tests;
mod transcript;
mod typing;
mod words;

use std::io::BufRead;
use std::path::Path;

pub(crate) use command::ScriptCommand;
pub(crate) use json::view_json;
pub(crate) use runner::{Reply, Runner};
pub(crate) use transcript::{script_of, transcript};

use super::line_reader::LineReader;
use crate::error::{Error, Kind, Result};

/// Runs a script line by line, handing each reply to `replied` as it comes. It stops at the first
/// error, which gives `file` and the line.
pub(crate) fn run(
    runner: &mut Runner,
    script: &mut dyn BufRead,
    file: &Path,
    replied: &mut dyn FnMut(&mut Runner, Reply) -> Result<()>,
) -> Result<()> {
    let mut script = LineReader::new(script);
    for number in 1.. {
        let Some(line) = script.next_line()? else { break };
        let obey = || {
            let Some(command) = ScriptCommand::parse(&line?)? else { return Ok(()) };
            runner.execute(&command)?.map_or(Ok(()), |reply| replied(runner, reply))
        };
        obey().map_err(|error: Error| match error.kind() {
            Kind::OutputClosed => error,
            _ => error.at(file, number),
        })?;
    }
    runner.room().map(drop)
}
