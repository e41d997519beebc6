//! Gathers changed cells into the runs that the page draws.

use ratatui_core::buffer::Cell;
use ratatui_core::layout::Position;
use ratatui_core::style::{Color, Modifier};

use crate::contract::Hue;
use crate::look::{Palette, rgb_of_256};
use crate::server::page_messages::Run;
use crate::text::width;

const FLAGS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 4),
    (Modifier::UNDERLINED, 8),
    (Modifier::CROSSED_OUT, 16),
];
const SINGLE: u8 = 32;
const WIDE: u8 = 64;

pub(super) struct Runs {
    /// It gives a colour to cells that have a terminal's default.
    pub palette: Palette,
    runs: Vec<Run>,
    /// The cell that could lengthen the last run.
    next: Option<Position>,
}

impl Runs {
    pub fn new(palette: Palette) -> Self {
        Self { palette, runs: Vec::new(), next: None }
    }

    pub fn add(&mut self, at: Position, cell: &Cell) {
        let (mut ink, mut paper) = (self.rgb(cell.fg, Hue::Ink), self.rgb(cell.bg, Hue::Paper));
        if cell.modifier.contains(Modifier::REVERSED) {
            (ink, paper) = (paper, ink);
        }
        let symbol = cell.symbol();
        let shape = match width(symbol) {
            2.. => SINGLE | WIDE,
            _ if symbol.chars().nth(1).is_some() => SINGLE,
            _ => 0,
        };
        let set = FLAGS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
        let flags = set.fold(shape, |flags, (_, flag)| flags | flag);
        let shows_ink = symbol != " " || flags != 0;
        match self.runs.last_mut().filter(|_| self.next == Some(at)) {
            Some(Run(.., last_ink, last_paper, last_flags, text))
                if (*last_paper, *last_flags) == (paper, flags)
                    && (*last_ink == ink || !shows_ink) =>
            {
                text.push_str(symbol);
            }
            _ => self.runs.push(Run(at.x, at.y, ink, paper, flags, symbol.into())),
        }
        self.next = (shape == 0).then_some(Position { x: at.x + 1, ..at });
    }

    pub fn take(&mut self) -> Vec<Run> {
        std::mem::take(&mut self.runs)
    }

    fn rgb(&self, colour: Color, default: Hue) -> u32 {
        match colour {
            Color::Rgb(red, green, blue) => packed([red, green, blue]),
            Color::Indexed(index) => packed(rgb_of_256(index)),
            _ => rgb_of_hue(self.palette, default),
        }
    }
}

pub(super) fn rgb_of_hue(palette: Palette, hue: Hue) -> u32 {
    packed(rgb_of_256(palette.of_256(hue)))
}

fn packed([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_in_one_style_share_a_run_and_other_symbols_stand_alone() {
        let mut runs = Runs::new(Palette::Dark);
        let (red, blue) = (Color::Rgb(255, 0, 0), Color::Rgb(0, 0, 255));
        let cells = [(0, "a", red), (1, " ", blue), (2, "█", red), (3, "b", blue), (5, "c", blue)];
        for (x, symbol, ink) in cells.into_iter().chain([(6, "日", blue), (8, "e\u{301}", blue)]) {
            runs.add(Position::new(x, 1), Cell::new(symbol).set_fg(ink));
        }
        let run = |x, ink, flags, text: &str| Run(x, 1, ink, 0x121212, flags, text.into());
        let expected = [
            run(0, 0xff0000, 0, "a █"),
            run(3, 0xff, 0, "b"),
            run(5, 0xff, 0, "c"),
            run(6, 0xff, SINGLE | WIDE, "日"),
            run(8, 0xff, SINGLE, "e\u{301}"),
        ];
        assert_eq!(runs.take(), expected);
    }
}
