//! The seven pieces and their shapes.

use ficha_sdk::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    /// How many of its turns differ in shape.
    pub fn distinct_turns(self) -> u8 {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::J | Self::L | Self::T => 4,
        }
    }

    /// The piece lying flat, in the square that it turns in under standard rotation.
    const fn drawing(self) -> &'static [&'static str] {
        match self {
            Self::I => &["....", "####", "....", "...."],
            Self::J => &["#..", "###", "..."],
            Self::L => &["..#", "###", "..."],
            Self::O => &["##", "##"],
            Self::S => &[".##", "##.", "..."],
            Self::T => &[".#.", "###", "..."],
            Self::Z => &["##.", ".##", "..."],
        }
    }
}

/// A kind of piece in one of its four turns, in the tightest box that holds it.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// From the top. Bit 0 is the leftmost cell.
    pub rows: [u16; 4],
    /// The same cells, each as a row and a column.
    pub cells: [(i8, i8); 4],
    pub width: i8,
    pub height: i8,
    /// The rows between the box and the top of the square that the piece turns in.
    pub top: i8,
    /// The columns between the box and the left of that square.
    pub left: i8,
}

static SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::new(Kind::I, 0); 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        shapes[index / 4][index % 4] = Shape::new(Kind::ALL[index / 4], index % 4);
        index += 1;
    }
    shapes
};

impl Shape {
    const fn new(kind: Kind, turns: usize) -> Self {
        let square = turned_square(kind, turns);
        let columns = square[0] | square[1] | square[2] | square[3];
        let left = columns.trailing_zeros();
        let (mut rows, mut top, mut height) = ([0; 4], 0, 0);
        while square[top] == 0 {
            top += 1;
        }
        while top + height < square.len() && square[top + height] != 0 {
            rows[height] = square[top + height] >> left;
            height += 1;
        }
        let width = columns.count_ones() as i8;
        Self {
            rows,
            cells: cells_of(rows),
            width,
            height: height as i8,
            top: top as i8,
            left: left as i8,
        }
    }
}

const fn cells_of(rows: [u16; 4]) -> [(i8, i8); 4] {
    let mut cells = [(0, 0); 4];
    let (mut index, mut found) = (0, 0);
    while index < 4 * 4 {
        let (row, column) = (index / 4, index % 4);
        if rows[row] >> column & 1 == 1 {
            cells[found] = (row as i8, column as i8);
            found += 1;
        }
        index += 1;
    }
    cells
}

/// The rows of a kind's drawing after so many clockwise quarter turns.
const fn turned_square(kind: Kind, turns: usize) -> [u16; 4] {
    let drawing = kind.drawing();
    let size = drawing.len();
    let mut rows = [0; 4];
    let mut index = 0;
    while index < size * size {
        let (row, column, last) = (index / size, index % size, size - 1);
        if drawing[row].as_bytes()[column] == b'#' {
            let (row, column) = match turns {
                0 => (row, column),
                1 => (column, last - row),
                2 => (last - row, last - column),
                _ => (last - column, row),
            };
            rows[row] |= 1 << column;
        }
        index += 1;
    }
    rows
}

/// A piece somewhere on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Clockwise quarter turns from lying flat: 0 to 3.
    pub turns: u8,
    /// The top of its box. Row 0 is the top of the board, and hidden rows are negative.
    pub row: i8,
    /// The left of its box.
    pub column: i8,
}

impl Piece {
    /// Lying flat in the top left corner.
    pub const fn new(kind: Kind) -> Self {
        Self { kind, turns: 0, row: 0, column: 0 }
    }

    pub fn shape(self) -> &'static Shape {
        &SHAPES[self.kind as usize][usize::from(self.turns % 4)]
    }

    pub fn shifted(self, down: i8, right: i8) -> Self {
        Self { row: self.row + down, column: self.column + right, ..self }
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i8 {
        self.row + self.shape().height - 1
    }

    /// Each of its rows, with the columns that it covers there as bits.
    pub fn rows(self) -> impl Iterator<Item = (i8, u16)> {
        (self.row..=self.bottom()).zip(self.shape().rows.map(|cells| cells << self.column))
    }

    /// The row and column of each of its four cells.
    pub fn cells(self) -> impl Iterator<Item = (i8, i8)> {
        self.shape()
            .cells
            .into_iter()
            .map(move |(row, column)| (self.row + row, self.column + column))
    }

    /// Its cells that are not above the board.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        let position = |(row, column)| {
            Some(Position::new(u16::try_from(row).ok()?, u16::try_from(column).ok()?))
        };
        self.cells().filter_map(position)
    }
}

/// One taken cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The piece that it was part of. Garbage has none.
    pub kind: Option<Kind>,
    /// Whether its piece was the latest to be placed.
    pub is_last: bool,
}
