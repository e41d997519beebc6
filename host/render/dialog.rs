use ratatui_core::layout::{Margin, Position, Rect};

use super::{ACCENT, Canvas, Line, cells, centred};
use crate::contract::{Hue, Style};
use crate::text::{shorten, width};

const MARGIN: Margin = Margin::new(3, 1);
const NARROWEST: u16 = 26;

/// A box over the screen, with text that scrolls if it must, and under it choices.
#[derive(Default)]
pub(crate) struct Dialog {
    pub title: String,
    pub lines: Vec<Line>,
    /// Each with the key that also does it.
    pub choices: Vec<(String, &'static str)>,
}

impl Dialog {
    /// The columns that its lines may take in `window`, up to `wanted`.
    pub fn columns(window: Rect, wanted: u16) -> u16 {
        wanted.min(window.width.saturating_sub(2 * MARGIN.horizontal))
    }

    /// Draws it in the middle of `area`, and keeps `scroll` within the text. Returns each choice's row.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        selected: usize,
        scroll: &mut usize,
    ) -> Vec<Rect> {
        let choice_width = |(label, key): &(String, &str)| cells(width(label) + key.len() + 6);
        let widths =
            self.lines.iter().map(Line::width).chain(self.choices.iter().map(choice_width));
        let inner_width = widths.fold(cells(width(&self.title)).max(NARROWEST), u16::max);
        let gap = usize::from(!self.lines.is_empty() && !self.choices.is_empty());
        let menu_height = cells(self.choices.len() + gap);
        let inner_height = cells(self.lines.len()).saturating_add(menu_height);
        let outer = centred(
            area,
            inner_width.saturating_add(2 * MARGIN.horizontal),
            inner_height.saturating_add(4),
        );
        // The blank rows above and below go first when room is short.
        let is_roomy = outer.height >= inner_height.saturating_add(4);
        let inner = outer.inner(Margin { vertical: 1 + u16::from(is_roomy), ..MARGIN });

        canvas.titled_frame(outer, &self.title);

        let text = Rect { height: inner.height.saturating_sub(menu_height), ..inner };
        let hidden = self.lines.len().saturating_sub(text.height.into());
        *scroll = hidden.min(*scroll);
        canvas.lines(text, &self.lines[*scroll..]);
        scroll_marks(canvas, outer.right().saturating_sub(1), text, *scroll, self.lines.len());

        let rows: Vec<_> = inner.rows().skip(usize::from(text.height) + gap).collect();
        for (at, (&row, (label, key))) in rows.iter().zip(&self.choices).enumerate() {
            canvas.choice(row, &Line::of(label, Hue::Ink), at == selected);
            canvas.line_at_right(row, &Line::of(format!("{key} "), Hue::Muted));
            if at == selected {
                canvas.highlight(row);
            }
        }
        rows
    }

    /// Which of the rows that [`draw`](Self::draw) returned is at `position`.
    pub fn choice_at(rows: &[Rect], position: Position) -> Option<usize> {
        rows.iter().position(|row| row.contains(position))
    }
}

impl Canvas<'_> {
    /// Clears `area`, and frames it with a title in the middle of its top.
    pub fn titled_frame(&mut self, area: Rect, title: &str) {
        self.fill(area, Style::default());
        self.frame(area, Hue::Muted);
        if !title.is_empty() {
            let title = format!(" {} ", shorten(title, area.width.saturating_sub(4).into()));
            self.text(
                centred(Rect { height: 1, ..area }, cells(width(&title)), 1),
                &title,
                Style::from(ACCENT).bold(),
            );
        }
    }

    /// A row of a menu, after the mark that shows whether it is selected.
    pub fn choice(&mut self, row: Rect, line: &Line, is_selected: bool) {
        let rest = self.text(row, if is_selected { "▸ " } else { "  " }, ACCENT);
        self.line(rest, line);
    }
}

pub(crate) fn progress_bar(done: u64, total: u64, columns: u16) -> Line {
    let filled = (done.min(total) * u64::from(columns))
        .checked_div(total)
        .map_or(0, |filled| filled as usize);
    Line::of("█".repeat(filled), ACCENT)
        .and("░".repeat(usize::from(columns) - filled), Hue::Highlight)
}

/// Shows in column `x` that there is more above or below `area`, in which row `top` of `total` is the first.
pub(crate) fn scroll_marks(canvas: &mut Canvas<'_>, x: u16, area: Rect, top: usize, total: usize) {
    if top > 0 {
        canvas.text(Rect::new(x, area.y, 1, 1), "▲", ACCENT);
    }
    if top + usize::from(area.height) < total {
        canvas.text(Rect::new(x, area.bottom().saturating_sub(1), 1, 1), "▼", ACCENT);
    }
}
