use serde::{Deserialize, Serialize};

use super::{Position, Style};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    pub id: String,
    pub title: String,
    pub width: u16,
    pub height: u16,
    pub cell_width: u8,
    pub palette: Vec<Tile>,
    pub cells: Vec<u16>,
    pub row_labels: Vec<String>,
    pub column_labels: Vec<String>,
    pub focus: Focus,
    pub place: Place,
    pub(crate) largest_scale: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tile {
    pub id: String,
    pub glyph: String,
    pub ascii: String,
    pub style: Style,
    pub fill: bool,
    pub sprites: Vec<Sprite>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sprite {
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Focus {
    Nowhere,
    Follow(Position),
    Cursor(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Place {
    Right,
    Left,
    Below,
}

impl Board {
    /// The tiles, row by row from the top.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &Tile>> {
        let rows = self.cells.chunks(usize::from(self.width).max(1));
        rows.map(|row| row.iter().filter_map(|&cell| self.palette.get(usize::from(cell))))
    }

    /// Where a position that is on it is in `cells`.
    pub(crate) fn index_of(&self, position: Position) -> usize {
        usize::from(position.row) * usize::from(self.width) + usize::from(position.column)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether it has a `wall` in each corner, and so needs no frame, which would close its openings.
    pub(crate) fn has_own_walls(&self) -> bool {
        let (width, cells) = (usize::from(self.width), self.cells.len());
        let is_wall = |at: usize| self.palette[usize::from(self.cells[at])].is_wall();
        !self.is_empty() && [0, width - 1, cells - width, cells - 1].into_iter().all(is_wall)
    }

    /// The columns of one cell at `scale`, at which it is `scale` rows high.
    pub(crate) fn cell_columns(&self, scale: u16) -> u16 {
        let narrowest = u16::from(self.cell_width);
        narrowest.max(narrowest.min(2) * scale)
    }
}

impl Tile {
    pub(crate) fn is_wall(&self) -> bool {
        self.id.split('-').next() == Some("wall")
    }
}

impl Focus {
    pub(crate) fn position(self) -> Option<Position> {
        match self {
            Self::Nowhere => None,
            Self::Follow(position) | Self::Cursor(position) => Some(position),
        }
    }
}
