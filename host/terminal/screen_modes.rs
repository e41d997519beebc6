//! The escape sequences that open and close the full screen, and that ask a terminal what it can do.
//!
//! A terminal ignores the modes that it does not know.

use crossterm::Command;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
    KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};

use super::sequence::MEASURING_ROW;
use crate::look::{Capabilities, Charset, Look};

/// crossterm's command asks for motion too, which would wake an idle screen.
const ENABLE_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";
const DISABLE_CLICKS: &str = "\x1b[?1006l\x1b[?1000l";
/// With fewer flags, kitty 0.26 sends Enter, Tab and Backspace a second time for their release.
const KEYBOARD_FLAGS: Flags = Flags::all().union(REPORT_TEXT);
const REPORT_TEXT: Flags = Flags::from_bits_retain(16);

const QUERY_KEYBOARD_FLAGS: &str = "\x1b[?u";
const QUERY_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const QUERY_CURSOR: &str = "\x1b[6n";
pub(crate) const QUERY_ATTRIBUTES: &str = "\x1b[c";
/// Whether it would take an image of one pixel.
const QUERY_KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub(crate) const QUERY_CELL_PIXELS: &str = "\x1b[16t";
pub(crate) const QUERY_READY: &str = "\x1b[5n";
const AMBIGUOUS_CHARACTER: char = '▽';

/// The commands as text. `queue!` would ask this process's console whether it takes them.
macro_rules! sequence {
    ($($command:expr),+) => {{
        let mut text = String::new();
        $(let _ = $command.write_ansi(&mut text);)+
        text
    }};
}

/// GNU screen and the Linux console may have no alternate screen. Clearing first lets them keep what was
/// there in their history.
pub(super) fn enter_screen() -> String {
    sequence!(EnterAlternateScreen, Clear(ClearType::All), Hide, DisableLineWrap)
}

/// It wipes the last frame, which without an alternate screen would stay under the prompt.
pub(super) fn leave_screen() -> String {
    sequence!(EndSynchronizedUpdate, ResetColor, MoveTo(0, 0), Clear(ClearType::FromCursorDown))
        + &sequence!(EnableLineWrap, Show, LeaveAlternateScreen)
}

/// The screen, and the reports of keys, clicks, focus and pastes.
pub(crate) fn enter(has_mouse: bool) -> String {
    let clicks = Print(if has_mouse { ENABLE_CLICKS } else { "" });
    let keys = PushKeyboardEnhancementFlags(KEYBOARD_FLAGS);
    enter_screen() + &sequence!(clicks, EnableFocusChange, EnableBracketedPaste, keys)
}

pub(crate) fn leave() -> String {
    let clicks = Print(DISABLE_CLICKS);
    sequence!(PopKeyboardEnhancementFlags, DisableBracketedPaste, DisableFocusChange, clicks)
        + &leave_screen()
}

/// Asks for each [`Reply`](super::Reply).
pub(crate) fn queries(terminal: Capabilities, look: Look) -> String {
    let mut text = [QUERY_KEYBOARD_FLAGS, QUERY_BACKGROUND].concat();
    if terminal.may_have_graphics {
        text += QUERY_KITTY_GRAPHICS;
        text += QUERY_CELL_PIXELS;
    }
    if look.charset == Charset::Unicode {
        text += &sequence!(MoveTo(0, MEASURING_ROW - 1), Print(AMBIGUOUS_CHARACTER));
        text += &sequence!(Print(QUERY_CURSOR), Clear(ClearType::CurrentLine));
    }
    text + QUERY_ATTRIBUTES
}
