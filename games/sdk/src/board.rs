//! Builders for boards and tiles.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::{Board, Colour, Emphasis, Focus, Place, Position, Sprite, Style, Tile};

/// Values can only be compared one by one, which beyond this many is slower than hashing their tiles.
const MOST_COMPARED: usize = 128;

impl Position {
    /// The cell at `row` and `column`, counted from 0 at the top left.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// Every cell of a board, row by row from the top left.
    pub fn all(width: u16, height: u16) -> impl Iterator<Item = Self> + Clone {
        (0..height).flat_map(move |row| (0..width).map(move |column| Self { row, column }))
    }
}

/// Row by row from the top left.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.row, self.column).cmp(&(other.row, other.column))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Board {
    /// Draws a board of square cells, two columns wide.
    ///
    /// `cell` says what a position holds, as any small value of your own, and `tile` says how such a
    /// value looks. `tile` is called once for each of the first 128 distinct values, and for any others
    /// once for each cell.
    pub fn draw<C: Copy + PartialEq>(
        id: impl Into<String>,
        width: u16,
        height: u16,
        mut cell: impl FnMut(Position) -> C,
        mut tile: impl FnMut(C) -> Tile,
    ) -> Self {
        let mut cells = Vec::with_capacity(usize::from(width) * usize::from(height));
        let (mut kinds, mut others, mut index) = (Vec::new(), Vec::new(), 0);
        for row in 0..height {
            for column in 0..width {
                let kind = cell(Position { row, column });
                // Most cells are like the one before.
                if kinds.get(index) != Some(&kind) {
                    index = kinds.iter().position(|&known| known == kind).unwrap_or(kinds.len());
                    if index == MOST_COMPARED {
                        others.push((cells.len(), kind));
                    } else if index == kinds.len() {
                        kinds.push(kind);
                    }
                }
                cells.push(index as u16);
            }
        }
        let mut palette = kinds.into_iter().map(&mut tile).collect();
        if !others.is_empty() {
            let mut others = others.into_iter().map(|(at, kind)| (at, tile(kind)));
            add_tiles(&mut others, &mut palette, &mut cells);
        }
        Self {
            id: id.into(),
            title: String::new(),
            width,
            height,
            cell_width: 2,
            palette,
            cells,
            row_labels: Vec::new(),
            column_labels: Vec::new(),
            focus: Focus::Nowhere,
            place: Place::Right,
        }
    }

    /// Sets its caption.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Sets the terminal columns for each cell.
    pub fn cell_width(self, cell_width: u8) -> Self {
        Self { cell_width, ..self }
    }

    /// Labels the rows from the top, and the columns from the left.
    pub fn labels(
        self,
        rows: impl IntoIterator<Item = impl ToString>,
        columns: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self {
            row_labels: rows.into_iter().map(|label| label.to_string()).collect(),
            column_labels: columns.into_iter().map(|label| label.to_string()).collect(),
            ..self
        }
    }

    /// Sets the cursor, or the cell to keep in sight.
    pub fn focus(self, focus: Focus) -> Self {
        Self { focus, ..self }
    }

    /// Sets where a side board goes.
    pub fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// The tile at `position`, if that is on the board.
    pub fn tile(&self, position: Position) -> Option<&Tile> {
        let (row, column) = (usize::from(position.row), usize::from(position.column));
        let width = usize::from(self.width);
        let index = self.cells.get(row * width + column).filter(|_| column < width)?;
        self.palette.get(usize::from(*index))
    }
}

/// Puts each of `tiles` in its cell. Equal ones share an entry of the palette.
fn add_tiles(
    tiles: &mut dyn Iterator<Item = (usize, Tile)>,
    palette: &mut Vec<Tile>,
    cells: &mut [u16],
) {
    let mut indexes = HashMap::new();
    for (at, tile) in tiles {
        cells[at] = *indexes.entry(tile).or_insert_with_key(|tile| {
            palette.push(tile.clone());
            // The host refuses a palette this large, and names the limit.
            u16::try_from(palette.len() - 1).unwrap_or(u16::MAX)
        });
    }
}

impl Tile {
    /// A tile in ink. `ascii` must tell it from the others without colour.
    pub fn new(id: impl Into<String>, glyph: impl Into<String>, ascii: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            glyph: glyph.into(),
            ascii: ascii.into(),
            style: Style::PLAIN,
            fill: false,
            sprites: Vec::new(),
        }
    }

    /// Sets the colour of the glyph.
    pub fn colour(mut self, colour: impl Into<Colour>) -> Self {
        self.style.foreground = Some(colour.into());
        self
    }

    /// Sets the background.
    pub fn on(self, background: impl Into<Colour>) -> Self {
        Self { style: self.style.on(background), ..self }
    }

    /// Adds emphasis.
    pub fn with(self, emphasis: Emphasis) -> Self {
        Self { style: self.style.with(emphasis), ..self }
    }

    /// Has a scaled cell repeat the glyph, as a wall does.
    pub fn fill(self) -> Self {
        Self { fill: true, ..self }
    }

    /// Adds a drawing for the scale that has this many rows: 2 rows of 4 columns, 3 of 6, or 4 of 8.
    pub fn sprite(mut self, rows: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.sprites.push(Sprite { rows: rows.into_iter().map(Into::into).collect() });
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_sort_as_they_are_read_and_can_be_keys() {
        assert!(Position::all(3, 2).is_sorted());
        let twice = Position::all(3, 2).chain(Position::all(3, 2));
        assert_eq!(twice.collect::<std::collections::HashSet<_>>().len(), 6);
    }

    #[test]
    fn the_comparisons_for_a_cell_do_not_grow_with_the_palette() {
        #[derive(Clone, Copy)]
        struct Counted<'a>(u16, &'a std::cell::Cell<usize>);
        impl PartialEq for Counted<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.1.update(|comparisons| comparisons + 1);
                self.0 == other.0
            }
        }
        let comparisons = std::cell::Cell::new(0);
        let number = |at: Position| (at.row * 200 + at.column) % 4000;
        let tile = |Counted(number, _)| Tile::new(number.to_string(), "", "");
        let board = Board::draw("photo", 200, 100, |at| Counted(number(at), &comparisons), tile);
        assert_eq!(board.palette.len(), 4000);
        assert!(
            Position::all(200, 100).all(|at| board.tile(at).unwrap().id == number(at).to_string())
        );
        assert!(comparisons.get() <= 200 * 100 * (MOST_COMPARED + 1));
    }

    #[test]
    fn equal_cells_share_one_palette_entry() {
        let tile = |dark| Tile::new(if dark { "dark" } else { "light" }, "", "");
        let board = Board::draw("chess", 3, 2, |at| (at.row + at.column) % 2 == 1, tile);
        assert_eq!(board.cells, [0, 1, 0, 1, 0, 1]);
        assert_eq!(board.tile(Position::new(1, 2)).unwrap().id, "dark");
        assert_eq!(board.tile(Position::new(0, 3)), None);
    }
}
