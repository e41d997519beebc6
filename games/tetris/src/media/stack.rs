//! The main board as one layer: the floor, the blocks, and the piece with its shadow.
//!
//! The piece is no figure, as it must answer a key at once.

use ficha_sdk::Hue;
use ficha_sdk::media::{Image, Layer};

use crate::rules::field::Field;
use crate::rules::grid::HEIGHT;
use crate::rules::piece::{Block, Kind, Piece};
use crate::view::tiles::TileSet;

/// Which of the nine cells round a block, with its own, belong to its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joints(u16);

impl Joints {
    /// Those of every block of every piece.
    pub fn all() -> Vec<Self> {
        let turns = |kind| (0..4).map(move |turns| Piece { turns, ..Piece::new(kind) });
        let blocks = |piece: Piece| piece.cells().map(move |cell| Self::of(piece, cell));
        let mut all = Vec::new();
        for joints in Kind::ALL.into_iter().flat_map(turns).flat_map(blocks) {
            if !all.contains(&joints) {
                all.push(joints);
            }
        }
        all
    }

    fn of(piece: Piece, (row, column): (i8, i8)) -> Self {
        let mut near = Self(0);
        for (down, right) in piece.cells().map(|cell| (cell.0 - row, cell.1 - column)) {
            if down.abs() <= 1 && right.abs() <= 1 {
                near.0 |= Self::bit(down, right);
            }
        }
        // A corner shows only between two sides, so fewer pictures do.
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            if !(near.has(down, 0) && near.has(0, right)) {
                near.0 &= !Self::bit(down, right);
            }
        }
        near
    }

    fn bit(down: i8, right: i8) -> u16 {
        1 << (3 * down + right + 4)
    }

    pub fn has(self, down: i8, right: i8) -> bool {
        self.0 & Self::bit(down, right) != 0
    }

    pub fn picture(self) -> String {
        format!("shadow-{}", self.0)
    }
}

pub fn hue(block: Block, tiles: TileSet) -> Hue {
    match block.kind {
        Some(_) if block.is_last && tiles == TileSet::Basic => Hue::Red,
        Some(kind) => tiles.hue(kind),
        None => Hue::Grey,
    }
}

/// Paints a layer, which is clear at first.
#[derive(Debug)]
pub struct Painter {
    width: usize,
    layer: Layer,
}

impl Painter {
    pub fn new(width: u16) -> Self {
        let cells = vec![0; usize::from(width) * HEIGHT as usize];
        Self { width: width.into(), layer: Layer { cells, ..Layer::filled(Image::NONE) } }
    }

    pub fn finish(self) -> Layer {
        self.layer.hiding_tiles()
    }

    /// Paints a well whose first column is `left`. With `is_dead`, its blocks have lost their colours.
    pub fn stack(&mut self, left: u16, field: &Field, tiles: TileSet, is_dead: bool) {
        let floor = self.add(Image::new("floor"));
        // The seven kinds, garbage, and the last piece.
        let mut known = [None; 9];
        for row in 0..HEIGHT {
            let first = row as usize * self.width + usize::from(left);
            for (cell, &block) in (first..).zip(field.row(row)) {
                self.layer.cells[cell] = block.map_or(floor, |block| {
                    let (slot, picture) = match block.kind {
                        Some(_) if block.is_last && tiles == TileSet::Basic => (8, "block-gem"),
                        Some(kind) => (kind as usize, "block"),
                        None => (7, "garbage"),
                    };
                    *known[slot].get_or_insert_with(|| {
                        let hue = if is_dead { Hue::Grey } else { hue(block, tiles) };
                        self.add(Image::new(picture).colour(hue))
                    })
                });
            }
        }
    }

    pub fn piece(&mut self, left: u16, piece: Piece, image: Image) {
        let index = self.add(image);
        piece.cells().for_each(|cell| self.set(left, cell, index));
    }

    pub fn shadow(&mut self, left: u16, piece: Piece, hue: Hue) {
        for cell in piece.cells() {
            let index = self.add(Image::new(Joints::of(piece, cell).picture()).colour(hue));
            self.set(left, cell, index);
        }
    }

    /// Paints a column from the floor up to `height`.
    pub fn column(&mut self, column: u16, height: u32, image: Image) {
        let index = self.add(image);
        (0..HEIGHT).rev().take(height as usize).for_each(|row| self.set(column, (row, 0), index));
    }

    fn add(&mut self, image: Image) -> u16 {
        self.layer.palette.push(image);
        self.layer.palette.len() as u16 - 1
    }

    fn set(&mut self, left: u16, (row, column): (i8, i8), index: u16) {
        if let Ok(row) = usize::try_from(row) {
            self.layer.cells[row * self.width + usize::from(left) + column as usize] = index;
        }
    }
}
