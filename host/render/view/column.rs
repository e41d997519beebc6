//! Fills the room around the main board, from the top down.

use ratatui_core::layout::Rect;

use super::layout::{GAP, side_size};
use super::panels::{self, PanelLines};
use super::{CutPanels, Drawn, Layout, Placed, ViewWidget};
use crate::contract::{Board, Hue, Place, PromptKind, Span, Style};
use crate::render::{ACCENT, Canvas, Line, cells, scroll_marks, tone_style};
use crate::text::width;

/// The rows that panels leave to messages, if there are any.
const FEWEST_MESSAGE_ROWS: usize = 3;
/// Stats take no more than this, unless their words do.
const STAT_COLUMNS: usize = 28;
const STAT_GAP: &str = "   ";

pub(super) struct Column<'a> {
    /// What is still free.
    area: Rect,
    layout: &'a Layout,
    view: &'a ViewWidget<'a>,
}

impl<'a> Column<'a> {
    pub fn new(area: Rect, layout: &'a Layout, view: &'a ViewWidget<'a>) -> Self {
        Self { area, layout, view }
    }

    pub fn stats(&mut self, canvas: &mut Canvas<'_>) {
        let stats = self.view.view.shown_stats();
        let widths = self
            .view
            .view
            .shown_stats()
            .map(|stat| width(&stat.label) + 1 + width(&stat.value.to_string()));
        let columns = self.area.width.min(cells(widths.fold(STAT_COLUMNS, usize::max)));
        let lines: Vec<_> = stats
            .map(|stat| {
                Line::spread(
                    &Span::new(&stat.label, Hue::Muted),
                    &value(stat.value.to_string()),
                    columns,
                )
            })
            .collect();
        self.block(canvas, &lines);
    }

    /// A row breaks between stats, so that each value stays with its label.
    pub fn stats_in_a_row(&mut self, canvas: &mut Canvas<'_>) {
        let mut lines: Vec<Line> = Vec::new();
        for stat in self.view.view.shown_stats() {
            let label = Span::new(&stat.label, Hue::Muted);
            let value = value(stat.value.to_string());
            let columns = cells(width(&label.text) + 1 + width(&value.text)).min(self.area.width);
            let shown = Line::spread(&label, &value, columns);
            match lines.last_mut() {
                Some(line) if line.width() + cells(STAT_GAP.len()) + columns <= self.area.width => {
                    line.spans.push(Span::new(STAT_GAP, Hue::Muted));
                    line.spans.extend(shown.spans);
                }
                _ => lines.push(shown),
            }
        }
        self.write(canvas, &lines);
    }

    pub fn boards(&mut self, canvas: &mut Canvas<'_>, drawn: &mut Drawn, place: Place) {
        for board in self.side_boards().filter(|board| board.place == place) {
            let area = self.take(side_size(board, self.layout.side_scale).height + 1);
            self.side_board(canvas, drawn, board, area);
        }
    }

    pub fn boards_in_a_row(
        &mut self,
        canvas: &mut Canvas<'_>,
        drawn: &mut Drawn,
        wanted: impl Fn(Place) -> bool,
    ) {
        let (mut rest, mut tallest) = (self.area, 0);
        for board in self.side_boards().filter(|board| wanted(board.place)) {
            let size = side_size(board, self.layout.side_scale);
            self.side_board(canvas, drawn, board, rest);
            let used = rest.width.min(size.width + GAP);
            rest = Rect { x: rest.x + used, width: rest.width - used, ..rest };
            tallest = size.height.max(tallest);
        }
        self.take(tallest);
    }

    /// The prompt matters most, then the newest messages, then the panels.
    pub fn panels_and_talk(
        &mut self,
        canvas: &mut Canvas<'_>,
        drawn: &mut Drawn,
        wanted: impl Fn(Place) -> bool,
        has_talk: bool,
    ) {
        let (prompt, messages) =
            if has_talk { (self.prompt(), self.messages()) } else { Default::default() };
        let prompt = last(&prompt, self.area.height.into());
        let room = usize::from(self.area.height) - prompt.len();
        let prompt_area =
            Rect { y: self.area.y + cells(room), height: cells(prompt.len()), ..self.area };
        canvas.lines(prompt_area, prompt);

        let gap = usize::from(!prompt.is_empty() && !self.layout.is_stacked());
        let for_messages = messages.len().min(FEWEST_MESSAGE_ROWS) + gap;
        let top = self.area.y;
        self.area.height = cells(room.saturating_sub(for_messages));
        self.panels(canvas, drawn, wanted);

        let free = room.saturating_sub(usize::from(self.area.y - top) + gap);
        let messages = last(&messages, free);
        // Next to the prompt, where the eye is.
        let above = if prompt.is_empty() { 0 } else { cells(free - messages.len()) };
        canvas.lines(
            Rect { y: self.area.y + above, height: cells(messages.len()), ..self.area },
            messages,
        );
    }

    /// As much of the panels as fits, with marks where there is more.
    fn panels(
        &mut self,
        canvas: &mut Canvas<'_>,
        drawn: &mut Drawn,
        wanted: impl Fn(Place) -> bool,
    ) {
        let (area, rows) = (self.area, usize::from(self.area.height));
        let wanted = self.view.view.panels.iter().filter(|panel| wanted(panel.place));
        let has_gaps = area.height > 2 && !self.layout.is_stacked();
        let PanelLines { lines, scroll, above, total } =
            panels::lay_out(wanted, area.as_size(), self.view.scroll, has_gaps);
        self.block(canvas, &lines);
        if total > rows && !area.is_empty() {
            let x = area.right().min(canvas.area().right() - 1);
            scroll_marks(canvas, x, area, above, total);
            let other = drawn.cut_panels.unwrap_or(CutPanels { scroll, rows });
            let scroll = std::cmp::max_by_key(scroll, other.scroll, |scroll| scroll.abs());
            drawn.cut_panels = Some(CutPanels { scroll, rows: rows.min(other.rows) });
        }
    }

    fn prompt(&self) -> Vec<Line> {
        let Some(prompt) = &self.view.view.prompt else { return Vec::new() };
        let mut lines = Line::wrapped(&prompt.text, ACCENT, self.area.width);
        let typed = self.view.typed.filter(|_| prompt.kind != PromptKind::Characters);
        lines.extend(typed.map(|typed| typed.line(self.area.width)));
        lines
    }

    fn messages(&self) -> Vec<Line> {
        let news = self.view.news.iter();
        news.flat_map(|message| {
            Line::wrapped(&message.text, tone_style(message.tone), self.area.width)
        })
        .collect()
    }

    fn side_boards(&self) -> impl Iterator<Item = &'a Board> + use<'a> {
        self.view.view.side_boards.iter().filter(|board| !board.is_empty())
    }

    fn side_board(&self, canvas: &mut Canvas<'_>, drawn: &mut Drawn, board: &Board, area: Rect) {
        let (size, titled) =
            (side_size(board, self.layout.side_scale), u16::from(!board.title.is_empty()));
        canvas.line(area, &caption(&board.title));
        let place =
            Rect::new(area.x, area.y + titled, size.width, size.height - titled).intersection(area);
        let placed = Placed::framed(board, place, self.layout.side_scale, false);
        placed.draw(canvas, board, &[], self.view.staging);
        drawn.boards.push((board.id.clone(), placed));
    }

    /// Lines, and in a column beside the board a blank row after them.
    fn block(&mut self, canvas: &mut Canvas<'_>, lines: &[Line]) {
        self.write(canvas, lines);
        self.take(u16::from(!lines.is_empty() && self.area.height > 2));
    }

    fn write(&mut self, canvas: &mut Canvas<'_>, lines: &[Line]) {
        canvas.lines(self.take(cells(lines.len())), lines);
    }

    fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.area.height), ..self.area };
        self.area =
            Rect { y: taken.bottom(), height: self.area.height - taken.height, ..self.area };
        taken
    }
}

fn caption(title: &str) -> Line {
    Line::of(title, Hue::Muted)
}

fn value(text: String) -> Span {
    Span::new(text, Style::default().bold())
}

fn last(lines: &[Line], most: usize) -> &[Line] {
    &lines[lines.len().saturating_sub(most)..]
}
