//! How `ficha test` and `ficha check` give their results: as text for people, as JSON, or in a JUnit file.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use crate::author::results::{Case, Results, Status};
use crate::cli::context::{Context, print_exactly};
use crate::error::{Error, Result};
use crate::text::{Phrase, phrase};

#[derive(Debug, Args)]
pub(super) struct OutputArgs {
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Also write the results to this file, as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

/// Gathers results, and prints each as it comes. The verdict is the exit status, which a closed pipe must not change.
pub(super) struct Output<'a> {
    context: &'a Context,
    wanted: &'a OutputArgs,
    pub results: Results,
}

impl OutputArgs {
    /// Runs `command` by `work`, which returns its closing words. An error before there is any result, as in
    /// a build, is given to programs as a failed case.
    pub fn gather(
        &self,
        context: &Context,
        command: &str,
        work: impl FnOnce(&mut Output<'_>) -> Result<Phrase>,
    ) -> Result<()> {
        let mut out = Output { context, wanted: self, results: Results::default() };
        let verdict = work(&mut out);
        match &verdict {
            Ok(words) => out.line(&out.say(words)),
            Err(error) if out.results.cases.is_empty() => out.results.cases.push(Case {
                name: "load".into(),
                status: Status::Failed,
                message: error.message(context.language()),
                details: error.backtrace(context.language()),
            }),
            Err(_) => {}
        }
        if self.json {
            let _ = print_exactly(&out.results.json());
        }
        if let Some(path) = &self.junit {
            out.results
                .junit(command)
                .and_then(|xml| fs::write(path, xml))
                .map_err(Error::writing(path))?;
        }
        verdict.map(drop)
    }
}

impl Output<'_> {
    /// Adds a case, which for people is its mark and `heading`, and then `lines`.
    pub fn add(&mut self, case: Case, heading: &str, lines: &[String]) {
        let mark = match case.status {
            Status::Passed => phrase!("mark-ok"),
            Status::Failed => phrase!("mark-failed"),
            Status::NotReached => phrase!("mark-unknown"),
        };
        self.marked(&self.say(&mark), heading);
        lines.iter().for_each(|line| self.marked("", line));
        self.results.cases.push(case);
    }

    pub fn note(&mut self, note: &Phrase) {
        self.marked(&self.say(&phrase!("mark-note")), &self.say(note));
        self.results.notes.push(self.say(note));
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        phrase.say(self.context.language())
    }

    fn marked(&self, mark: &str, line: &str) {
        self.line(format!("{mark:<6}{line}").trim_end());
    }

    fn line(&self, line: &str) {
        if !self.wanted.json {
            let _ = self.context.print(line);
        }
    }
}
