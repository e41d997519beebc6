//! Draws on a Windows console that takes no escape sequences: the legacy one, and Wine's.

use std::io::{self, Write};

use crossterm::Command;
use crossterm::cursor::MoveTo;
use crossterm::style::{
    Color as ConsoleColour, ResetColor, SetBackgroundColor, SetForegroundColor,
};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::Position;
use ratatui_core::style::{Color, Modifier};

use super::device::Output;
use crate::render::CellWriter;

/// In the order of the 16 ANSI colours.
const PALETTE: [ConsoleColour; 16] = {
    use ConsoleColour::*;
    [
        Black,
        DarkRed,
        DarkGreen,
        DarkYellow,
        DarkBlue,
        DarkMagenta,
        DarkCyan,
        Grey,
        DarkGrey,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        White,
    ]
};

pub(super) struct WinApiWriter {
    output: Output,
    runs: Vec<Run>,
}

/// Neighbouring cells of the same colours, which take one call.
struct Run {
    start: Position,
    next: Position,
    colours: [ConsoleColour; 2],
    text: String,
}

impl WinApiWriter {
    pub fn new(output: Output) -> Self {
        Self { output, runs: Vec::new() }
    }
}

impl CellWriter for WinApiWriter {
    fn put(&mut self, at: Position, cell: &Cell) {
        let mut colours = [cell.fg, cell.bg].map(|colour| match colour {
            Color::Indexed(index @ ..16) => PALETTE[usize::from(index)],
            _ => ConsoleColour::Reset,
        });
        if cell.modifier.contains(Modifier::REVERSED) {
            let or = |colour, usual| if colour == ConsoleColour::Reset { usual } else { colour };
            colours = [or(colours[1], ConsoleColour::Black), or(colours[0], ConsoleColour::Grey)];
        }
        let next = Position { x: at.x + 1, ..at };
        match self.runs.last_mut() {
            Some(run) if run.next == at && run.colours == colours => {
                run.text += cell.symbol();
                run.next = next;
            }
            _ => self.runs.push(Run { start: at, next, colours, text: cell.symbol().into() }),
        }
    }

    fn finish_frame(&mut self) -> io::Result<()> {
        for Run { start, colours: [foreground, background], text, .. } in self.runs.drain(..) {
            MoveTo(start.x, start.y).execute_winapi()?;
            ResetColor.execute_winapi()?;
            if foreground != ConsoleColour::Reset {
                SetForegroundColor(foreground).execute_winapi()?;
            }
            if background != ConsoleColour::Reset {
                SetBackgroundColor(background).execute_winapi()?;
            }
            self.output.write_all(text.as_bytes())?;
            self.output.flush()?;
        }
        Ok(())
    }

    fn start_afresh(&mut self) {}
}
