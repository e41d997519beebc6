use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Modifier};

use super::pictures::{OPEN, Plate};
use super::{Frame, Line, cells};
use crate::contract::{Colour, Hue, Style};
use crate::look::{Colours, Look, nearest_of_16, nearest_of_256};
use crate::text::{graphemes, width};

/// More than any real character takes. A pile of combining marks could otherwise flood the terminal.
const LONGEST_SYMBOL: usize = 32;

/// A frame being drawn. Whatever falls outside it is left out, so no size of window can make it panic.
pub(crate) struct Canvas<'a> {
    frame: &'a mut Frame,
    pub look: Look,
}

impl<'a> Canvas<'a> {
    /// Starts `frame` afresh, as plain paper.
    pub fn new(frame: &'a mut Frame, size: Size, look: Look) -> Self {
        let canvas = Self { frame, look };
        let paper = canvas.blank(Style::default());
        canvas.frame.clear(size, paper);
        canvas
    }

    pub fn area(&self) -> Rect {
        self.frame.buffer().area
    }

    /// Writes on the first row of `area`, as far as it goes. Returns the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: impl Into<Style>) -> Rect {
        let style = style.into();
        let mut run = self.shape(text, style, area.width);
        if let Some(ink) = self.ink_for_words(style) {
            run.iter_mut().filter(|cell| cell.fg != Color::Reset).for_each(|cell| cell.fg = ink);
        }
        self.put(area, &run);
        let used = cells(run.len());
        Rect { x: area.x.saturating_add(used), width: area.width - used, ..area }
    }

    pub fn line(&mut self, area: Rect, line: &Line) -> Rect {
        line.spans.iter().fold(area, |rest, span| self.text(rest, &span.text, span.style))
    }

    /// Writes a line on each row of `area`, as far as it goes.
    pub fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = &'l Line>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    pub fn line_at_right(&mut self, area: Rect, line: &Line) {
        let width = line.width().min(area.width);
        self.line(Rect { x: area.right() - width, width, ..area }, line);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let blank = self.blank(style);
        self.restyle(area, |cell| cell.clone_from(&blank));
    }

    /// Draws a border just inside `area`.
    pub fn frame(&mut self, area: Rect, hue: Hue) {
        let edge = "─".repeat(area.width.saturating_sub(2).into());
        for (at, row) in (1..).zip(area.rows()) {
            if at == 1 {
                self.text(row, &format!("╭{edge}╮"), hue);
            } else if at == area.height {
                self.text(row, &format!("╰{edge}╯"), hue);
            } else {
                self.text(row, "│", hue);
                self.line_at_right(row, &Line::of("│", hue));
            }
        }
    }

    /// Marks `area` as selected, in a way that shows without colour too.
    pub fn highlight(&mut self, area: Rect) {
        let behind = self.background(Colour::Named(Hue::Highlight));
        // These would be lost on it.
        let lost = [Hue::Highlight, Hue::Muted].map(|hue| self.foreground(Colour::Named(hue)));
        let legible = self.foreground(Colour::Named(Hue::Ink));
        let has_colour = self.look.colours != Colours::None;
        self.restyle(area, |cell| {
            if has_colour {
                cell.bg = behind;
                cell.fg = if lost.contains(&cell.fg) { legible } else { cell.fg };
            } else {
                cell.modifier.toggle(Modifier::REVERSED);
            }
        });
    }

    /// Highlights only the cells of `area` in which paper shows. Returns whether there were any.
    pub fn lighten_paper(&mut self, area: Rect) -> bool {
        let papers = [Hue::Paper, Hue::Shade].map(|hue| self.background(Colour::Named(hue)));
        let mut shows = false;
        for at in area.positions() {
            let is_paper = |cell: &Cell| {
                papers.contains(&cell.bg) && !cell.modifier.contains(Modifier::REVERSED)
            };
            let Some(cell) = self.frame.buffer().cell(at).filter(|cell| is_paper(cell)) else {
                continue;
            };
            shows |= cell.symbol() != "█" || self.look.colours == Colours::None;
            self.highlight(Rect::new(at.x, at.y, 1, 1));
        }
        shows
    }

    /// Puts a narrow `symbol` over one cell. If that held one of the `solid` symbols, their colour stays behind it.
    pub fn overprint(&mut self, x: u16, y: u16, symbol: &str, solid: &str, hue: Hue) {
        let (ink, has_colour) =
            (self.foreground(Colour::Named(hue)), self.look.colours != Colours::None);
        self.restyle(Rect::new(x, y, 1, 1), |cell| {
            if has_colour {
                if cell.modifier.contains(Modifier::REVERSED) != solid.contains(cell.symbol()) {
                    cell.bg = cell.fg;
                }
                (cell.fg, cell.modifier) = (ink, Modifier::BOLD);
            }
            cell.set_symbol(symbol);
        });
    }

    /// Fades all that has been drawn, to put a dialog over it.
    pub fn fade(&mut self) {
        let [paper, shade] =
            [Hue::Paper, Hue::Shade].map(|hue| self.background(Colour::Named(hue)));
        self.frame.plates.iter_mut().for_each(|plate| plate.is_faded = true);
        let faint = self.foreground(Colour::Named(Hue::Highlight));
        self.restyle(self.area(), |cell| {
            cell.fg = faint;
            cell.bg = if cell.bg == paper { paper } else { shade };
        });
    }

    /// Lays pictures over the cells, in place of any that lay there. Unless `covers_text`, only over blank ones.
    pub(super) fn lay(&mut self, plate: Plate, covers_text: bool) {
        for row in self.frame.rows(plate.area) {
            // The cell after a wide symbol is blank, but shows its other half.
            let mut text_until = 0;
            for (x, cell) in row.iter_mut().enumerate() {
                if !covers_text && cell.symbol() != " " {
                    text_until = x + width(cell.symbol());
                }
                cell.modifier.set(OPEN, x >= text_until);
            }
        }
        self.frame.plates.retain(|other| other.area != plate.area);
        self.frame.plates.push(plate);
    }

    /// `text` as cells, one for each column and at most `most`. A wide character is followed by a blank.
    pub fn shape(&self, text: &str, style: Style, most: u16) -> Vec<Cell> {
        let (blank, inked) = (self.blank(style), self.inked(style));
        let text = self.look.charset.fold(text);
        let mut run = Vec::with_capacity(text.len().min(most.into()));
        for symbol in graphemes(&text) {
            let columns = width(symbol);
            if run.len() + columns > usize::from(most) {
                break;
            }
            if symbol == " " {
                run.push(blank.clone());
            } else if columns > 0 && !symbol.contains(char::is_control) {
                let mut cell = inked.clone();
                cell.set_symbol(&symbol[..symbol.floor_char_boundary(LONGEST_SYMBOL)]);
                let end = run.len() + columns;
                run.push(cell);
                run.resize(end, blank.clone());
            }
        }
        run
    }

    /// Copies cells onto the first row of `area`.
    pub fn put(&mut self, area: Rect, run: &[Cell]) {
        if let Some(row) = self.frame.rows(area).next() {
            row.iter_mut().zip(run).for_each(|(cell, new)| cell.clone_from(new));
        }
    }

    pub fn is_blank(&self, x: u16, y: u16) -> bool {
        self.frame.buffer().cell((x, y)).is_some_and(|cell| cell.symbol() == " ")
    }

    /// A space. Where nothing would show its ink it has none, so that it compares equal to others.
    pub fn blank(&self, style: Style) -> Cell {
        let mut cell = self.inked(style);
        if !cell
            .modifier
            .intersects(Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT)
        {
            (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        }
        cell
    }

    fn inked(&self, style: Style) -> Cell {
        let mut cell = Cell::EMPTY;
        let background = style.background.unwrap_or(Colour::Named(Hue::Paper));
        let mut foreground = style.foreground.unwrap_or(Colour::Named(Hue::Ink));
        // With few colours, two that differ may become one.
        if foreground != background && self.colour(foreground) == self.colour(background) {
            let is_on_ink = self.colour(background) == self.colour(Colour::Named(Hue::Ink));
            foreground = Colour::Named(if is_on_ink { Hue::Paper } else { Hue::Ink });
        }
        (cell.fg, cell.bg) = (self.foreground(foreground), self.background(background));
        let emphasis = style.emphasis;
        for (is_set, modifier) in [
            (emphasis.bold, Modifier::BOLD),
            (emphasis.dim, Modifier::DIM),
            (emphasis.italic, Modifier::ITALIC),
            (emphasis.underline, Modifier::UNDERLINED),
            (emphasis.reverse, Modifier::REVERSED),
            (emphasis.strike, Modifier::CROSSED_OUT),
        ] {
            cell.modifier.set(modifier, is_set);
        }
        cell
    }

    /// A darker colour than the style's own, if that suits a tile but is too faint to read on paper.
    fn ink_for_words(&self, style: Style) -> Option<Color> {
        let Style { foreground: Some(Colour::Named(hue)), background: None, .. } = style else {
            return None;
        };
        let index = match self.look.colours {
            Colours::None => None,
            Colours::Sixteen => self.look.palette.words_of_16(hue),
            Colours::TwoFiftySix | Colours::True => self.look.palette.words_of_256(hue),
        };
        index.map(Color::Indexed)
    }

    fn foreground(&self, colour: Colour) -> Color {
        let is_default = self.look.keeps_background && colour == Colour::Named(Hue::Ink);
        if is_default { Color::Reset } else { self.colour(colour) }
    }

    fn background(&self, colour: Colour) -> Color {
        let is_default = self.look.keeps_background && colour == Colour::Named(Hue::Paper);
        if is_default { Color::Reset } else { self.colour(colour) }
    }

    fn colour(&self, colour: Colour) -> Color {
        let palette = self.look.palette;
        match (self.look.colours, colour) {
            (Colours::None, _) => Color::Reset,
            (Colours::Sixteen, Colour::Named(hue)) => Color::Indexed(palette.of_16(hue)),
            (Colours::Sixteen, Colour::Rgb(red, green, blue)) => {
                Color::Indexed(nearest_of_16([red, green, blue]))
            }
            (_, Colour::Named(hue)) => Color::Indexed(palette.of_256(hue)),
            (Colours::TwoFiftySix, Colour::Rgb(red, green, blue)) => {
                Color::Indexed(nearest_of_256([red, green, blue]))
            }
            (Colours::True, Colour::Rgb(red, green, blue)) => Color::Rgb(red, green, blue),
        }
    }

    fn restyle(&mut self, area: Rect, change: impl FnMut(&mut Cell)) {
        self.frame.rows(area).flatten().for_each(change);
    }
}
