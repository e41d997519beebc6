//! What a guest that crashed said of the cause, and where it was.

use wasmtime::{Trap, WasmBacktrace};
use wasmtime_wasi::I32Exit;

use crate::text::{Phrase, clean_line, phrase, shorten};

/// The lines of the log that a crash message repeats.
const LAST_WORDS: usize = 3;
const COLUMNS: usize = 160;
const MOST_FRAMES: usize = 20;

/// An interpreter's own report of an uncaught error.
struct ScriptError<'a> {
    message: &'a str,
    stack: &'a [String],
}

impl<'a> ScriptError<'a> {
    fn find(logged: &'a [String]) -> Option<Self> {
        // Python and our JavaScript SDK end with the message.
        if let Some(at) = logged.iter().rposition(|line| line.starts_with("Traceback")) {
            let (message, stack) = logged[at + 1..].split_last()?;
            return Some(Self { message, stack });
        }
        // JavaScript engines and Go begin with it.
        let is_stack = |line: &String| {
            line == "Stack:" || line.starts_with("    at ") || line.starts_with("goroutine ")
        };
        let (before, stack) = logged.split_at(logged.iter().position(is_stack)?);
        let panic = before
            .iter()
            .rfind(|line| line.starts_with("panic: ") || line.starts_with("fatal error: "));
        let last = before.iter().rfind(|line| !line.trim().is_empty());
        Some(Self { message: panic.or(last)?, stack })
    }
}

/// `logged` is what the guest wrote during the call.
pub(super) fn cause(error: &wasmtime::Error, logged: &[String]) -> Phrase {
    // A panic logs its message and then aborts. Any other trap says more than what was logged before it.
    let has_aborted = error.downcast_ref() == Some(&Trap::UnreachableCodeReached);
    let reason = match (ScriptError::find(logged), error.downcast_ref()) {
        (Some(script), exit) if has_aborted || exit.is_some() => {
            shorten(script.message.trim(), LAST_WORDS * COLUMNS)
        }
        (_, Some(I32Exit(status))) => return phrase!("fault-exit", status = *status),
        _ if has_aborted && !logged.is_empty() => {
            // Rust says where it panicked, and then why. What came before is ordinary output.
            let first = logged.iter().rposition(|line| line.contains("panicked at"));
            let last = logged[first.unwrap_or(logged.len() - 1)..].iter().take(LAST_WORDS);
            last.map(|line| shorten(line.trim(), COLUMNS)).collect::<Vec<_>>().join(" ")
        }
        _ => shorten(&error.root_cause().to_string(), LAST_WORDS * COLUMNS),
    };
    phrase!("fault-crash", reason = reason.trim_end_matches('.'))
}

/// The calls that were in progress: an interpreted game's own, or else the functions of the component.
/// Where the file names none of them there is nothing to tell.
pub(super) fn backtrace(error: &wasmtime::Error, logged: &[String]) -> Vec<String> {
    let safe = |line: &str| shorten(&clean_line(line), COLUMNS);
    if let Some(ScriptError { stack, .. }) =
        ScriptError::find(logged).filter(|found| !found.stack.is_empty())
    {
        // Python takes three lines for a frame, and puts the innermost last.
        return stack[stack.len().saturating_sub(3 * MOST_FRAMES)..]
            .iter()
            .map(|line| safe(line))
            .collect();
    }
    let has_names =
        |trace: &&WasmBacktrace| trace.frames().iter().any(|frame| frame.func_name().is_some());
    let trace = error.downcast_ref().filter(has_names).map(ToString::to_string).unwrap_or_default();
    // Only its text has the names demangled. A frame is `N: OFFSET - MODULE!FUNCTION`.
    let functions: Vec<_> =
        trace.lines().filter_map(|line| Some(line.split_once('!')?.1)).collect();
    let own =
        functions.iter().rposition(|name| name.contains("::panicking::")).map_or(0, |at| at + 1);
    let frame = |calls: &[&str]| match calls.len() {
        1 => safe(&format!("  {}", calls[0])),
        count => safe(&format!("  {} (x{count})", calls[0])),
    };
    functions[own..].chunk_by(PartialEq::eq).take(MOST_FRAMES).map(frame).collect()
}
