//! Panels as lines, and which of those are in sight.

use ratatui_core::layout::Size;

use crate::contract::{Hue, Panel};
use crate::render::{Line, cells};

/// The rows that a panel which shows its tail keeps, however little room there is.
const FEWEST_TAIL_ROWS: usize = 3;

pub(super) struct PanelLines {
    /// From the first that is in sight.
    pub lines: Vec<Line>,
    /// How far they could follow the scrolling.
    pub scroll: isize,
    /// The lines that are out of sight above, and all lines together, as far as scroll marks need to know.
    pub above: usize,
    pub total: usize,
}

/// Scrolling below 0 goes back through the panels that show their tails, and above 0 on through all of them.
pub(super) fn lay_out<'a>(
    panels: impl Iterator<Item = &'a Panel>,
    room: Size,
    scroll: isize,
    has_gaps: bool,
) -> PanelLines {
    let rows = usize::from(room.height);
    // One row beyond the last in sight tells whether there is more.
    let most = scroll.unsigned_abs() + rows + 1;
    let mut parts = Vec::new();
    for panel in panels {
        let title = (!panel.title.is_empty()).then(|| Line::of(&panel.title, Hue::Muted));
        let body = body(panel, room.width, most);
        if title.is_some() || !body.is_empty() {
            let gap = (has_gaps && !parts.is_empty()).then(Line::default);
            parts.push((Vec::from_iter(gap.into_iter().chain(title)), body, panel.shows_tail));
        }
    }
    let total: usize = parts.iter().map(|(head, body, _)| head.len() + body.len()).sum();

    let (mut excess, mut above, mut gone_back) = (total.saturating_sub(rows), 0, 0);
    for (_, body, _) in parts.iter_mut().filter(|(.., shows_tail)| *shows_tail) {
        let hidden = excess.min(body.len().saturating_sub(FEWEST_TAIL_ROWS));
        let back = hidden.min(scroll.min(0).unsigned_abs());
        body.truncate(body.len() - back);
        body.drain(..hidden - back);
        (excess, above, gone_back) = (excess - hidden, above + hidden - back, gone_back.max(back));
    }
    let top = excess.min(scroll.max(0).unsigned_abs());
    let lines = parts.into_iter().flat_map(|(head, body, _)| head.into_iter().chain(body));
    PanelLines {
        lines: lines.skip(top).take(rows).collect(),
        scroll: top.cast_signed() - gone_back.cast_signed(),
        above: above + top,
        total,
    }
}

/// The first `most` rows of a panel, or the last.
fn body(panel: &Panel, width: u16, most: usize) -> Vec<Line> {
    let lines = panel.lines.iter().map(|spans| Line::wrapped_spans(spans, width, cells(most)));
    if !panel.shows_tail {
        return lines.flatten().take(most).collect();
    }
    let mut last: Vec<_> = lines.flatten().rev().take(most).collect();
    last.reverse();
    last
}
