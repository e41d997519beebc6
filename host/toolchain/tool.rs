//! Runs a build tool: with nothing to read, its output cleaned, and an end when cancelled.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Kind, Result, reason};
use crate::platform;
use crate::progress::Progress;
use crate::text::{Phrase, clean_line, phrase};

const CHECK_EVERY: Duration = Duration::from_millis(50);
/// The first errors are those that matter.
const MOST_LINES: usize = 2000;

/// Runs the tools of one build, and keeps or echoes their messages.
pub(crate) struct ToolRunner<'a> {
    pub progress: &'a Progress,
    echo: Option<&'a dyn Fn(&str)>,
    output: Vec<String>,
}

/// A tool that ran to its end.
pub(crate) struct ToolOutput {
    pub succeeded: bool,
    pub stdout: Vec<String>,
}

enum Line {
    Stdout(String),
    Stderr(String),
}

impl<'a> ToolRunner<'a> {
    /// Keeps the messages for later.
    pub fn captured(progress: &'a Progress) -> Self {
        Self { progress, echo: None, output: Vec::new() }
    }

    /// Hands each message to `echo` as it comes. Ctrl-C reaches the tools too.
    pub fn echoed(progress: &'a Progress, echo: &'a dyn Fn(&str)) -> Self {
        Self { echo: Some(echo), ..Self::captured(progress) }
    }

    pub fn into_output(self) -> Vec<String> {
        self.output
    }

    /// `missing` says how to install the tool.
    pub fn run(&mut self, command: &mut Command, missing: &Phrase) -> Result<ToolOutput> {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if self.echo.is_none() {
            platform::start_in_own_group(command);
        }
        let tool = command.get_program().to_string_lossy().into_owned();
        let failed = |error: io::Error| {
            let words = match error.kind() {
                io::ErrorKind::NotFound => missing.clone(),
                _ => phrase!("build-cannot-run", tool = &tool, reason = reason(&error)),
            };
            Error::new(Kind::Environment, words)
        };
        let mut child = command.spawn().map_err(failed)?;
        let stdout =
            lines_of(&mut child).map_err(Error::no_thread).and_then(|lines| self.listen(&lines));
        if stdout.is_err() {
            platform::kill_with_group(&mut child);
        }
        let status = child.wait().map_err(failed)?;
        Ok(ToolOutput { succeeded: status.success(), stdout: stdout? })
    }

    pub fn report(&mut self, line: &str) {
        let line = clean_line(line);
        match self.echo {
            Some(echo) => echo(&line),
            None if self.output.len() < MOST_LINES => self.output.push(line),
            None => {}
        }
    }

    fn listen(&mut self, lines: &Receiver<Line>) -> Result<Vec<String>> {
        let mut stdout = Vec::new();
        loop {
            self.progress.check()?;
            match lines.recv_timeout(CHECK_EVERY) {
                Ok(Line::Stdout(line)) => stdout.push(line),
                Ok(Line::Stderr(line)) => self.report(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(stdout),
            }
        }
    }
}

fn lines_of(child: &mut Child) -> io::Result<Receiver<Line>> {
    let (sender, receiver) = mpsc::channel();
    forward(child.stdout.take(), Line::Stdout, sender.clone())?;
    forward(child.stderr.take(), Line::Stderr, sender)?;
    Ok(receiver)
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    tag: fn(String) -> Line,
    to: Sender<Line>,
) -> io::Result<()> {
    let Some(pipe) = pipe else { return Ok(()) };
    let forwarder = thread::Builder::new().spawn(move || {
        let mut lines = BufReader::new(pipe).split(b'\n').map_while(io::Result::ok);
        lines.try_for_each(|line| to.send(tag(String::from_utf8_lossy(&line).into_owned())))
    });
    forwarder.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        command
    }

    #[test]
    fn messages_are_kept_clean_and_apart_from_the_answer() {
        let progress = Progress::default();
        let mut tools = ToolRunner::captured(&progress);
        let mut command = shell(r"echo answer; printf 'bad\033[2J\n' >&2; read -r line");
        let finished = tools.run(&mut command, &phrase!("cancelled")).unwrap();
        assert_eq!((finished.succeeded, finished.stdout), (false, vec!["answer".into()]));
        assert_eq!(tools.into_output(), ["bad\u{fffd}[2J"]);
    }

    #[test]
    fn cancelling_ends_a_tool_that_would_never_finish() {
        let progress = Progress::default();
        progress.cancel();
        let ran =
            ToolRunner::captured(&progress).run(&mut shell("sleep 9999"), &phrase!("cancelled"));
        assert_eq!(ran.err().map(|error| error.kind()), Some(Kind::Cancelled));
    }
}
