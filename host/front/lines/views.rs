//! A match's views as text, without repeating what has not changed.

use super::Console;
use super::console::COLUMNS;
use super::paint::paint;
use crate::contract::{Board, Message, Panel, Tile, View};
use crate::error::Result;
use crate::look::Look;
use crate::text::{centre, pad, width};

/// What has been printed of one match.
#[derive(Default)]
pub(super) struct Views {
    state: Vec<String>,
    panels: Vec<Vec<String>>,
}

impl Views {
    /// Prints what is new in `view` and then `messages`, and returns whether there was anything.
    pub fn print(
        &mut self,
        console: &mut Console<'_>,
        view: &View,
        messages: &[Message],
    ) -> Result<bool> {
        let look = console.look;
        // Boards and stats go together, so that each step can be read without looking back.
        // Labels show where a board's edges are, as its own walls do.
        let main = &view.board;
        let is_bare =
            main.row_labels.is_empty() && main.column_labels.is_empty() && !main.has_own_walls();
        let boards = view.boards().filter(|board| !board.is_empty());
        let lines = |board: &Board| board_lines(board, is_bare && board.id == main.id, look);
        let mut state: Vec<_> = boards.flat_map(lines).collect();
        state.extend(stat_lines(view).iter().map(|line| look.charset.fold(line).into_owned()));
        let panels: Vec<_> = view.panels.iter().map(|panel| panel_lines(panel, look)).collect();

        let mut changed = Vec::new();
        if state != self.state {
            changed.extend(&state);
        }
        changed.extend(panels.iter().filter(|panel| !self.panels.contains(panel)).flatten());
        let has_changed = !changed.is_empty();
        if has_changed {
            console.line("")?;
        }
        changed.into_iter().try_for_each(|line| console.painted(line))?;
        (self.state, self.panels) = (state, panels);

        messages.iter().try_for_each(|message| console.message(message.tone, &message.text))?;
        Ok(has_changed || !messages.is_empty())
    }
}

fn board_lines(board: &Board, framed: bool, look: Look) -> Vec<String> {
    let columns = usize::from(board.cell_width);
    let margin = board.row_labels.iter().map(|label| width(label) + 1).max().unwrap_or(0);
    let tile = |tile: &Tile| paint(&centre(&tile.ascii, columns), tile.style, look);
    let mut lines = Vec::from_iter(title(&board.title, look));
    let edge = framed.then(|| format!("+{}+", "-".repeat(columns * usize::from(board.width))));
    let side = if framed { "|" } else { "" };
    lines.extend(edge.clone());
    for (at, row) in board.rows().enumerate() {
        let label = board.row_labels.get(at).map_or(String::new(), |label| format!("{label} "));
        let label = pad("", margin - width(&label)) + &look.charset.fold(&label);
        lines.push(label + side + &row.map(tile).collect::<String>() + side);
    }
    lines.extend(edge);
    if !board.column_labels.is_empty() {
        let labels: String =
            board.column_labels.iter().map(|label| centre(label, columns)).collect();
        lines.push(pad("", margin) + &look.charset.fold(&labels));
    }
    lines
}

/// As many to a line as fit.
fn stat_lines(view: &View) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for stat in view.shown_stats().map(|stat| format!("{}: {}", stat.label, stat.value)) {
        match lines.last_mut().filter(|line| width(line) + width(&stat) + 3 <= COLUMNS) {
            Some(line) => *line += &format!("   {stat}"),
            None => lines.push(stat),
        }
    }
    lines
}

fn panel_lines(panel: &Panel, look: Look) -> Vec<String> {
    let lines = panel.lines.iter();
    let lines =
        lines.map(|spans| spans.iter().map(|span| paint(&span.text, span.style, look)).collect());
    title(&panel.title, look).into_iter().chain(lines).collect()
}

fn title(title: &str, look: Look) -> Option<String> {
    (!title.is_empty()).then(|| look.charset.fold(title).into_owned())
}
