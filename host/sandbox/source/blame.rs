//! Words a source game's fault by its file, its line and the line's text.

use super::SourceFiles;
use crate::error::Kind;
use crate::sandbox::Fault;
use crate::text::{Language, Phrase, Translated, clean_line, phrase, shorten};

const CAUSE_COLUMNS: usize = 400;
const LINE_COLUMNS: usize = 120;
const MOST_FRAMES: usize = 12;

/// A place in a game's source.
#[derive(PartialEq)]
pub(super) struct Frame {
    file: String,
    line: u32,
    /// Empty at a file's top level.
    function: String,
}

/// What a runtime said as it stopped.
pub(super) struct Report {
    cause: Translated<String>,
    /// Innermost first. A function that calls itself is there once.
    frames: Vec<Frame>,
}

fn safe(text: &str, columns: usize) -> String {
    shorten(&clean_line(text.split_whitespace().collect::<Vec<_>>().join(" ")), columns)
}

impl Frame {
    pub fn new((file, line, function): (String, u32, String)) -> Self {
        // No path is this long, so cutting it loses nothing.
        Self {
            file: file.chars().take(4096).collect(),
            line,
            function: safe(&function, LINE_COLUMNS),
        }
    }

    /// The text of its line. An error at the end of a file is on the last line that has any.
    fn quote(&self, files: &SourceFiles) -> Option<(usize, String)> {
        let (_, text) = files.iter().find(|(path, _)| *path == self.file)?;
        let lines = (1..).zip(text.lines()).take(self.line as usize);
        let (number, line) = lines.filter(|(_, line)| !line.trim().is_empty()).last()?;
        Some((number, safe(line, LINE_COLUMNS)))
    }

    /// The first line from this one on that has a text which `cause` quotes, such as a sound's notes. The last
    /// quotation is tried first, as it is the most exact.
    fn naming(&self, cause: &Phrase, files: &SourceFiles) -> Option<Self> {
        let (_, text) = files.iter().find(|(path, _)| *path == self.file)?;
        let lines = || (1..).zip(text.lines()).skip_while(|&(line, _)| line < self.line);
        let cause = cause.say(Language::English);
        let quoted = Vec::from_iter(cause.split('"').skip(1).step_by(2));
        // One character would be found anywhere.
        let mut telling = quoted.into_iter().rev().filter(|quoted| quoted.chars().count() > 1);
        let (line, _) =
            telling.find_map(|quoted| lines().find(|(_, text)| text.contains(quoted)))?;
        Some(Self { file: self.file.clone(), line, function: String::new() })
    }

    fn describe(&self, files: &SourceFiles) -> Option<String> {
        let ((line, text), file) = (self.quote(files)?, safe(&self.file, LINE_COLUMNS));
        Some(match &*self.function {
            "" => format!("  {file}:{line}: {text}"),
            function => format!("  {file}:{line} ({function}): {text}"),
        })
    }
}

impl Report {
    pub fn new(cause: &Translated<String>, frames: Vec<(String, u32, String)>) -> Self {
        let mut frames: Vec<_> = frames.into_iter().map(Frame::new).collect();
        frames.dedup();
        frames.truncate(MOST_FRAMES);
        Self { cause: Translated::new(|language| safe(&cause[language], CAUSE_COLUMNS)), frames }
    }
}

/// `method` is the one that was called, which is blamed if the runtime names no line. Of a source that `is_private`,
/// no text is quoted.
pub(super) fn blame(
    fault: Fault,
    (files, is_private): (&SourceFiles, bool),
    report: Option<&Report>,
    method: Option<&Frame>,
) -> Fault {
    if fault.kind != Kind::Fault {
        return fault;
    }
    let named =
        method.filter(|_| fault.is_in_source).and_then(|method| method.naming(&fault.cause, files));
    let cause = match report {
        _ if fault.is_overdue() => phrase!("mistake-endless", limit = fault.cause),
        Some(report) => phrase!("verbatim", text = report.cause.clone()),
        None => fault.cause,
    };
    let frames = report.map_or(&[][..], |report| &report.frames);
    let place = frames
        .iter()
        .chain(&named)
        .chain(method)
        .find_map(|frame| Some((frame, frame.quote(files)?)));
    let cause = match place {
        Some((frame, (line, _))) if is_private => {
            phrase!(
                "mistake-in",
                file = safe(&frame.file, LINE_COLUMNS),
                line = line,
                cause = cause
            )
        }
        Some((frame, (line, text))) => {
            let file = safe(&frame.file, LINE_COLUMNS);
            phrase!("mistake-at", file = file, line = line, cause = cause, text = text)
        }
        None => cause,
    };
    // The message has the first frame, so by itself it is no news.
    let calls = if frames.len() > 1 && !is_private { frames } else { &[] };
    let backtrace = calls.iter().filter_map(|frame| frame.describe(files)).collect();
    Fault { cause, backtrace, is_crash: false, is_in_source: true, ..fault }
}
