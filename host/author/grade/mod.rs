//! `ficha grade`: one set of scripts against each of a class's games. None of a student's code runs outside the sandbox.

mod archive;
mod hand_ins;
mod student;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::suite;
use crate::arcade::{Job, Workers};
use crate::catalog::{Loader, Plugin};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::sync::Waker;
use crate::text::clean_line;
pub(crate) use archive::is_archive;
pub(crate) use hand_ins::{HandIn, gather};

#[derive(Clone)]
pub(crate) struct Script {
    path: PathBuf,
    pub name: String,
    pub weight: u16,
}

pub(crate) struct Mark {
    pub student: String,
    /// The name of the file that was graded, if one was found.
    pub file: Option<String>,
    /// For each script, its points and why it failed. A game that does not load fails them all.
    pub scripts: Vec<(u32, Option<Error>)>,
    pub most_points: u32,
}

impl Mark {
    pub fn points(&self) -> u32 {
        self.scripts.iter().map(|(points, _)| points).sum()
    }

    /// To the nearest whole number.
    pub fn percent(&self) -> u32 {
        (f64::from(self.points()) * 100.0 / f64::from(self.most_points.max(1))).round() as u32
    }

    pub fn first_failure(&self) -> Option<&Error> {
        self.scripts.iter().find_map(|(_, error)| error.as_ref())
    }
}

/// A mistake in a script is the teacher's, so it is an error here and costs no student a mark.
pub(crate) fn scripts_at(path: &Path) -> Result<Vec<Script>> {
    let script = |path: PathBuf| {
        let name = clean_line(path.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Script { name, weight: suite::weight(&path)?, path })
    };
    suite::scripts(path)?.into_iter().map(script).collect()
}

/// The marks, by the students' names.
pub(crate) fn grade(
    scripts: &[Script],
    hand_ins: &Path,
    loader: &Loader,
    progress: &Progress,
) -> Result<Vec<Mark>> {
    let scratch = tempfile::tempdir().map_err(Error::writing(&std::env::temp_dir()))?;
    let workers = Workers::on_every_core();
    let scripts = Arc::<[Script]>::from(scripts);
    let start = |hand_in: HandIn| {
        let (scripts, loader) = (Arc::clone(&scripts), loader.clone());
        workers.start(&Waker::none(), move |progress| mark(&hand_in, &scripts, &loader, progress))
    };
    let jobs: Vec<_> = gather(hand_ins, scratch.path())?.into_iter().map(start).collect();
    let total = jobs.len() as u64;
    let wait = |(done, job): (u64, Job<_>)| {
        progress.report(done, total);
        job.wait().unwrap_or_else(|| Err(Error::cancelled()))
    };
    (0..).zip(jobs).map(wait).collect()
}

/// It fails only for what is this machine's fault, such as a runtime that is missing.
fn mark(
    hand_in: &HandIn,
    scripts: &[Script],
    loader: &Loader,
    progress: &Progress,
) -> Result<Mark> {
    if let Some(language) = hand_in.language() {
        loader.prepare(language, progress)?;
    }
    let game = hand_in.load(loader, progress).and_then(Plugin::into_game);
    let run = |script: &Script| {
        let error = game.as_ref().map_or_else(
            |error| Some(error.clone()),
            |game| suite::run(game, &script.path, false).error,
        );
        (if error.is_none() { script.weight.into() } else { 0 }, error)
    };
    Ok(Mark {
        student: hand_in.student.clone(),
        file: hand_in.file_name(),
        scripts: scripts.iter().map(run).collect(),
        most_points: scripts.iter().map(|script| u32::from(script.weight)).sum(),
    })
}
