//! The escape sequences that open and close the full screen, on every system.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};

/// GNU screen and the Linux console may have no alternate screen. Clearing first lets them keep what was
/// there in their history.
pub(super) fn enter(output: &mut impl Write) -> io::Result<()> {
    queue!(output, EnterAlternateScreen, Clear(ClearType::All), Hide, DisableLineWrap)
}

/// It wipes the last frame, which without an alternate screen would stay under the prompt.
pub(super) fn leave(output: &mut impl Write) -> io::Result<()> {
    queue!(output, EndSynchronizedUpdate, ResetColor, MoveTo(0, 0))?;
    queue!(output, Clear(ClearType::FromCursorDown), EnableLineWrap, Show, LeaveAlternateScreen)
}
