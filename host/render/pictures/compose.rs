//! Lays stamps over the backgrounds of cells, into one bitmap.

use std::time::Instant;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Modifier};

use super::bitmap::Bitmap;
use super::drawing::{Drawings, Stamp};
use super::plate::Plate;
use crate::look::{Graphics, Palette, rgb_of_256};

/// On a cell that a plate may cover. Whatever is drawn there later takes it away, and so hides the plate.
pub(in crate::render) const OPEN: Modifier = Modifier::HIDDEN;

pub(super) fn is_open(cells: &Buffer, x: u16, y: u16) -> bool {
    // By index, as this runs for every cell of every stamp in every frame.
    let index = usize::from(y) * usize::from(cells.area.width) + usize::from(x);
    cells.content.get(index).is_some_and(|cell| cell.modifier.contains(OPEN))
}

/// The pixels of `area`. `bitmaps` has those of the drawings, by their numbers.
pub(super) fn compose(
    area: Rect,
    stamps: &[Stamp],
    bitmaps: &[Bitmap],
    cells: &Buffer,
    graphics: Graphics,
) -> Bitmap {
    let Size { width, height } = graphics.cell;
    let mut pixels = Vec::with_capacity(area.area() as usize * usize::from(width * height));
    for row in area.rows() {
        let first = pixels.len();
        for at in row.positions() {
            pixels.extend(std::iter::repeat_n(background(&cells[at], graphics), width.into()));
        }
        let line = first..pixels.len();
        (1..height).for_each(|_| pixels.extend_from_within(line.clone()));
    }
    let mut bitmap = Bitmap { size: Size::new(area.width * width, area.height * height), pixels };
    for stamp in stamps {
        let (columns, rows) =
            Stamp { within: stamp.within.intersection(area), ..*stamp }.cells(graphics.cell);
        if columns.is_empty() || rows.is_empty() {
            continue;
        }
        let across = |column: u16| (i32::from(column) - i32::from(area.x)) * i32::from(width);
        let down = |row: u16| (i32::from(row) - i32::from(area.y)) * i32::from(height);
        let within = [across(columns.start)..across(columns.end), down(rows.start)..down(rows.end)];
        bitmap.blend(&bitmaps[stamp.drawing], (stamp.x + across(0), stamp.y + down(0)), within);
    }
    bitmap
}

/// All of `cells`, with the plates at rest. Text is left out.
pub(in crate::render) fn photograph(
    plates: &[Plate],
    cells: &Buffer,
    graphics: Graphics,
    palette: Palette,
) -> Bitmap {
    let (mut drawings, mut stamps) = (Drawings::new(palette, 16 << 20), Vec::new());
    for plate in plates {
        plate.stamp(Instant::now(), &mut drawings, &mut stamps);
    }
    let bitmaps: Vec<_> = (0..drawings.len()).map(|number| drawings.bitmap(number)).collect();
    compose(cells.area, &stamps, &bitmaps, cells, graphics)
}

fn background(cell: &Cell, graphics: Graphics) -> [u8; 4] {
    let [red, green, blue] = match cell.bg {
        Color::Indexed(index) => rgb_of_256(index),
        Color::Rgb(red, green, blue) => [red, green, blue],
        _ => graphics.background,
    };
    [red, green, blue, u8::MAX]
}
