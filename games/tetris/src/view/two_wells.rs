//! Both wells of a versus as one board: a tray, a well, the meters, a well and a tray.
//!
//! A tray shows the held and the coming pieces. Side boards would not do, as the host keeps rows for
//! messages under them, and a second well would then not fit in 24 rows.

use ficha_sdk::prelude::*;

use super::canvas::{Align, Canvas};
use super::tiles::{Cell, TileSet};
use super::{MAIN_BOARD, well};
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::modern::Modern;
use crate::rules::versus::{SEATS, rival};

pub const TRAY_WIDTH: u16 = 4;
/// Where the viewer's own well starts.
pub const OWN_WELL_COLUMN: u16 = TRAY_WIDTH;
pub const METER_COLUMN: u16 = OWN_WELL_COLUMN + WIDTH as u16;
pub const RIVAL_WELL_COLUMN: u16 = METER_COLUMN + 1;
pub const RIVAL_TRAY_COLUMN: u16 = RIVAL_WELL_COLUMN + WIDTH as u16;
const ROWS: u16 = HEIGHT as u16;
/// The rows of a tray's captions. Its pieces are right under them.
pub const HOLD_ROW: u16 = 0;
pub const NEXT_ROW: u16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Cell(Cell),
    /// The empty space of a tray.
    Tray,
    /// The same, next to the well. Without colour, it draws the wall.
    TrayEdge(Align),
    /// One cell of the caption in this row of a tray.
    Caption {
        row: u16,
        column: u16,
    },
    /// Whether the left and the right meter reach this row.
    Meters([bool; 2]),
}

struct Side {
    well: Canvas,
    hold: Canvas,
    next: Canvas,
    incoming: u32,
    /// The tray's pieces keep away from the well.
    align: Align,
}

impl Side {
    fn new(game: &Modern, align: Align, is_over: bool) -> Self {
        let (hold, next) = (well::hold(game, align), well::next(game, align));
        Self { well: well::well(game, is_over), hold, next, incoming: game.incoming(), align }
    }

    fn well(&self, row: u16, column: u16) -> Part {
        Part::Cell(self.well.cell(Position::new(row, column)))
    }

    fn tray(&self, row: u16, column: u16) -> Part {
        let cell = match row {
            HOLD_ROW | NEXT_ROW => return Part::Caption { row, column },
            ..NEXT_ROW => self.hold.cell(Position::new(row - HOLD_ROW - 1, column)),
            _ => self.next.cell(Position::new(row - NEXT_ROW - 1, column)),
        };
        let edge = if self.align == Align::Left { TRAY_WIDTH - 1 } else { 0 };
        match cell {
            Cell::Blank if column == edge => Part::TrayEdge(self.align),
            Cell::Blank => Part::Tray,
            cell => Part::Cell(cell),
        }
    }

    fn meter_reaches(&self, row: u16) -> bool {
        u32::from(ROWS - row) <= self.incoming
    }
}

/// The seats from left to right. A seat sees its own well on the left, and an onlooker player 1's.
pub fn sides(viewer: Option<Seat>) -> [Seat; 2] {
    let left = viewer.filter(|seat| SEATS.contains(seat)).unwrap_or(0);
    [left, rival(left)]
}

/// The viewer's own well comes first, and is the one kept in sight in a narrow window.
pub fn board([own, rival]: [&Modern; 2], is_over: bool, language: Language) -> Board {
    let (own, rival) =
        (Side::new(own, Align::Left, is_over), Side::new(rival, Align::Right, is_over));
    let part = |Position { row, column }| match column {
        ..OWN_WELL_COLUMN => own.tray(row, column),
        OWN_WELL_COLUMN..METER_COLUMN => own.well(row, column - OWN_WELL_COLUMN),
        METER_COLUMN => Part::Meters([own.meter_reaches(row), rival.meter_reaches(row)]),
        RIVAL_WELL_COLUMN..RIVAL_TRAY_COLUMN => rival.well(row, column - RIVAL_WELL_COLUMN),
        _ => rival.tray(row, column - RIVAL_TRAY_COLUMN),
    };
    let middle = Position::new(ROWS / 2, OWN_WELL_COLUMN.midpoint(METER_COLUMN));
    Board::draw(MAIN_BOARD, RIVAL_TRAY_COLUMN + TRAY_WIDTH, ROWS, part, |part| tile(part, language))
        .focus(Focus::Follow(middle))
}

fn tile(part: Part, language: Language) -> Tile {
    match part {
        Part::Cell(cell) => TileSet::Modern.tile(cell),
        Part::Tray => Tile::new("tray", "", "").on(Hue::Shade),
        Part::TrayEdge(Align::Left) => Tile::new("tray-edge", "", " |").on(Hue::Shade),
        Part::TrayEdge(Align::Right) => Tile::new("tray-edge", "", "| ").on(Hue::Shade),
        Part::Caption { row, column } => caption(heading(row, language), column),
        Part::Meters(reach) => meters(reach),
    }
}

/// The word in this row of a tray.
pub fn heading(row: u16, language: Language) -> &'static str {
    if row == HOLD_ROW { language.pick("Hold", "Reserva") } else { language.pick("Next", "Siguen") }
}

/// Two letters of an ASCII word, which spread out as the cell grows.
fn caption(word: &str, column: u16) -> Tile {
    let centred = format!("{word:^0$}", 2 * usize::from(TRAY_WIDTH));
    let letters = &centred[2 * usize::from(column)..][..2];
    let tile = Tile::new("tray-caption", letters, letters).colour(Hue::Muted).on(Hue::Shade);
    enlarged(tile, |scale, row| {
        let shown = if row == scale / 2 { letters } else { "  " };
        shown.chars().map(|letter| format!("{letter:^scale$}")).collect()
    })
}

/// Each meter is the half of the cell that is next to its well.
fn meters(reach: [bool; 2]) -> Tile {
    let id = match reach {
        [false, false] => "meter",
        [true, false] => "meter-own",
        [false, true] => "meter-rival",
        [true, true] => "meter-both",
    };
    let halves = |full: &str, empty: &str, scale| {
        reach.map(|reaches| if reaches { full } else { empty }.repeat(scale)).concat()
    };
    let tile = Tile::new(id, halves("█", " ", 1), halves("!", "|", 1));
    enlarged(tile.colour(Hue::Red).on(Hue::Highlight).fill(), |scale, _| halves("█", " ", scale))
}

/// `draw` is given a scale and a row of the sprite.
fn enlarged(tile: Tile, draw: impl Fn(usize, usize) -> String) -> Tile {
    (2..=4).fold(tile, |tile, scale| tile.sprite((0..scale).map(|row| draw(scale, row))))
}
