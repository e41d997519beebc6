//! Fills the room around the main board, from the top down.

use ratatui_core::layout::Rect;

use super::layout::{GAP, side_size};
use super::{Boards, Layout, Placed, ViewWidget};
use crate::contract::{Board, Hue, Place, PromptKind, Span, Style};
use crate::render::{ACCENT, Canvas, Line, cells, tone_style};

/// The rows that panels leave to messages, if there are any.
const FEWEST_MESSAGE_ROWS: usize = 3;
/// Beyond these, old messages are clutter.
const MOST_OLD_MESSAGES: usize = 3;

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
        let columns = self.area.width.min(28);
        let stats = self.view.view.shown_stats();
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

    pub fn stats_in_a_row(&mut self, canvas: &mut Canvas<'_>) {
        let stats = self.view.view.shown_stats();
        let spans = stats.flat_map(|stat| {
            [Span::new(format!("{} ", stat.label), Hue::Muted), value(format!("{}   ", stat.value))]
        });
        let spans: Vec<_> = spans.collect();
        if !spans.is_empty() {
            self.write(canvas, &Line::wrapped_spans(&spans, self.area.width, self.area.height));
        }
    }

    pub fn boards(&mut self, canvas: &mut Canvas<'_>, boards: &mut Boards, place: Place) {
        for board in self.side_boards().filter(|board| board.place == place) {
            let area = self.take(side_size(board, self.layout.side_scale).height + 1);
            self.side_board(canvas, boards, board, area);
        }
    }

    pub fn boards_in_a_row(
        &mut self,
        canvas: &mut Canvas<'_>,
        boards: &mut Boards,
        wanted: impl Fn(Place) -> bool,
    ) {
        let (mut rest, mut tallest) = (self.area, 0);
        for board in self.side_boards().filter(|board| wanted(board.place)) {
            let size = side_size(board, self.layout.side_scale);
            self.side_board(canvas, boards, board, rest);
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

        let gap = usize::from(!prompt.is_empty() && !self.layout.stacked);
        let for_messages = messages.len().min(FEWEST_MESSAGE_ROWS) + gap;
        let top = self.area.y;
        self.area.height = cells(room.saturating_sub(for_messages));
        for panel in self.view.view.panels.iter().filter(|panel| wanted(panel.place)) {
            let title = (!panel.title.is_empty()).then(|| caption(&panel.title));
            let lines = panel
                .lines
                .iter()
                .flat_map(|spans| Line::wrapped_spans(spans, self.area.width, self.area.height));
            let lines: Vec<_> =
                title.into_iter().chain(lines).take(self.area.height.into()).collect();
            self.block(canvas, &lines);
        }

        let free = room.saturating_sub(usize::from(self.area.y - top) + gap);
        let messages = last(&messages, free);
        // Next to the prompt, where the eye is.
        let above = if prompt.is_empty() { 0 } else { cells(free - messages.len()) };
        canvas.lines(
            Rect { y: self.area.y + above, height: cells(messages.len()), ..self.area },
            messages,
        );
    }

    fn prompt(&self) -> Vec<Line> {
        let Some(prompt) = &self.view.view.prompt else { return Vec::new() };
        let mut lines = Line::wrapped(&prompt.text, ACCENT, self.area.width);
        let typed = self.view.typed.filter(|_| prompt.kind != PromptKind::Characters);
        lines.extend(typed.map(|typed| typed.line(self.area.width)));
        lines
    }

    fn messages(&self) -> Vec<Line> {
        let messages = &self.view.view.messages;
        let first_new = messages
            .iter()
            .position(|message| message.number >= self.view.news_from)
            .unwrap_or(messages.len());
        let old_shown = if self.layout.is_real_time {
            0
        } else {
            MOST_OLD_MESSAGES.saturating_sub(messages.len() - first_new)
        };
        let shown = messages.iter().enumerate().skip(first_new.saturating_sub(old_shown));
        let lines = shown.flat_map(|(at, message)| {
            let style = if at < first_new { Hue::Muted.into() } else { tone_style(message.tone) };
            Line::wrapped(&message.text, style, self.area.width)
        });
        lines.collect()
    }

    fn side_boards(&self) -> impl Iterator<Item = &'a Board> + use<'a> {
        self.view.view.side_boards.iter().filter(|board| !board.is_empty())
    }

    fn side_board(&self, canvas: &mut Canvas<'_>, boards: &mut Boards, board: &Board, area: Rect) {
        let (size, titled) =
            (side_size(board, self.layout.side_scale), u16::from(!board.title.is_empty()));
        canvas.line(area, &caption(&board.title));
        let place =
            Rect::new(area.x, area.y + titled, size.width, size.height - titled).intersection(area);
        let placed = Placed::framed(board, place, self.layout.side_scale, false);
        placed.draw(canvas, board, &[]);
        boards.0.push((board.id.clone(), placed));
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
