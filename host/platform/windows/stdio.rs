//! Standard input and output, and the console behind them.

use std::io::{self, Write};
pub(crate) use std::io::{stderr, stdin, stdout};
use std::sync::LazyLock;
use std::time::Duration;

use crossterm::{ansi_support, cursor, event};
use crossterm_winapi::{ConsoleMode, Handle};

const ENABLE_ECHO_INPUT: u32 = 4;

/// Whether keys can be read one by one from standard input. MSYS's terminals are pipes, and cannot.
pub(crate) fn has_keyboard() -> bool {
    input_mode().and_then(|console| console.mode()).is_ok()
}

/// Whether the console on standard output takes escape sequences, once asked to.
pub(crate) fn supports_ansi() -> bool {
    static SUPPORTS: LazyLock<bool> =
        LazyLock::new(|| ansi_support::supports_ansi() && !prints_sequences().unwrap_or(false));
    *SUPPORTS
}

/// Wine's console accepts the mode for escape sequences, and then prints them as text.
fn prints_sequences() -> io::Result<bool> {
    let print = |text: &str| stdout().write_all(text.as_bytes()).and_then(|()| stdout().flush());
    let before = cursor::position()?;
    print("\x1b[m")?;
    let has_moved = cursor::position()? != before;
    if has_moved {
        print("\r   \r")?;
    }
    Ok(has_moved)
}

/// Returns whether it was on.
pub(in crate::platform) fn set_echo(on: bool) -> io::Result<bool> {
    let console = input_mode()?;
    let mode = console.mode()?;
    console.set_mode(if on { mode | ENABLE_ECHO_INPUT } else { mode & !ENABLE_ECHO_INPUT })?;
    Ok(mode & ENABLE_ECHO_INPUT != 0)
}

/// Waits up to `limit` for something to be typed, and drops it. Returns whether anything was.
pub(crate) fn discard_typed_line(limit: Duration) -> io::Result<bool> {
    let was_typed = event::poll(limit)?;
    while event::poll(Duration::ZERO)? {
        event::read()?;
    }
    Ok(was_typed)
}

fn input_mode() -> io::Result<ConsoleMode> {
    Handle::input_handle().map(ConsoleMode::from)
}
