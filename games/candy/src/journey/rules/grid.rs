//! The board: what it holds, the swaps that it allows, and how it fills.

use std::ops::{Index, IndexMut};

use ficha_sdk::prelude::*;

use super::{Axis, Cells, Pair, Piece};
use crate::flavour::Flavour;
use crate::swap::{SIDE, Swap};

/// The fewest equal candies that make a line.
pub const SHORTEST_LINE: u16 = 3;
/// Blockers can leave a board that no order of its candies makes playable, so reshuffling must end.
const MOST_SHUFFLES: usize = 200;

/// A board as a level draws it, top row first. [`Grid::deal`] says what the symbols mean.
pub type Layout = [&'static str; SIDE as usize];

/// The pieces, and the jelly under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pieces: [[Piece; SIDE as usize]; SIDE as usize],
    /// The cells with any jelly, and those with a second layer.
    jelly: [Cells; 2],
}

impl Grid {
    /// A board with random flavours, no line and a legal swap.
    ///
    /// | Symbol | Cell |
    /// |---|---|
    /// | `.`, `j`, `J` | a candy on no jelly, one layer or two |
    /// | `-`, `\|`, `w`, `b` | a striped candy, a wrapped one or a colour bomb |
    /// | `c`, `C` | a caged candy, without or with jelly |
    /// | `1` to `3` | icing with that many layers |
    /// | `i`, `I` | one or two layers of icing on jelly |
    /// | `x`, `a`, space | chocolate, an acorn, a hole |
    pub fn deal(layout: &Layout, flavours: &[Flavour], rng: &mut Rng) -> Self {
        let symbol =
            |cell: Position| layout[usize::from(cell.row)].as_bytes()[usize::from(cell.column)];
        let marked = |symbols: &[u8]| {
            Cells::ALL.iter().filter(|&cell| symbols.contains(&symbol(cell))).collect()
        };
        let blank = Self {
            pieces: [[Piece::Hole; SIDE as usize]; SIDE as usize],
            jelly: [marked(b"jJCiI"), marked(b"J")],
        };
        loop {
            let mut grid = blank;
            for cell in Cells::ALL.iter() {
                loop {
                    grid[cell] = piece_for(symbol(cell), Flavour::random(flavours, rng));
                    if !grid.has_line_at(cell) {
                        break;
                    }
                }
            }
            if !grid.is_stuck() {
                return grid;
            }
        }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.pieces.as_flattened().iter().copied()
    }

    /// The cells whose piece is `wanted`.
    pub fn find(&self, wanted: impl Fn(Piece) -> bool) -> Cells {
        let mut found = Cells::NONE;
        self.visit(|cell, piece| {
            if wanted(piece) {
                found |= Cells::one(cell);
            }
        });
        found
    }

    /// The cells of each of [`Flavour::ALL`].
    pub fn by_flavour(&self) -> [Cells; Flavour::ALL.len()] {
        let mut found = [Cells::NONE; _];
        self.visit(|cell, piece| {
            if let Some(flavour) = piece.flavour() {
                found[flavour as usize] |= Cells::one(cell);
            }
        });
        found
    }

    /// The layers of jelly in `cells`.
    pub fn jelly_in(&self, cells: Cells) -> u32 {
        self.jelly.iter().map(|&layer| (layer & cells).len()).sum()
    }

    /// Takes a layer of jelly from `cell`. Returns whether it had one.
    pub fn wipe_jelly(&mut self, cell: Position) -> bool {
        let top = self.jelly.iter_mut().rfind(|layer| layer.contains(cell));
        top.map(|layer| *layer = *layer - Cells::one(cell)).is_some()
    }

    /// Whether `cell` is the lowest of its column, where acorns leave.
    pub fn is_exit(&self, cell: Position) -> bool {
        (cell.row + 1..SIDE).all(|row| self[Position { row, ..cell }] == Piece::Hole)
    }

    pub fn swapped(mut self, swap: Swap) -> Self {
        self.exchange(swap.cells());
        self
    }

    /// Whether both pieces can move, and then make a line or go off together.
    pub fn allows(&self, swap: Swap) -> bool {
        let [from, to] = swap.cells();
        if self[from].is_fixed() || self[to].is_fixed() {
            return false;
        }
        let swapped = self.swapped(swap);
        Pair::of(self[from], self[to]).is_some()
            || swapped.has_line_at(from)
            || swapped.has_line_at(to)
    }

    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> {
        Swap::all().filter(|&swap| self.allows(swap))
    }

    pub fn is_stuck(&self) -> bool {
        self.legal_swaps().next().is_none()
    }

    /// Pieces fall into the gaps, past whatever is fixed, and random candies fill what is left.
    pub fn fall(&mut self, flavours: &[Flavour], rng: &mut Rng) {
        for column in 0..usize::from(SIDE) {
            // The rows from here down have given up their pieces.
            let mut taken = usize::from(SIDE);
            for row in (0..usize::from(SIDE)).rev() {
                if self.pieces[row][column].is_fixed() {
                    continue;
                }
                let can_fall =
                    |row: &[Piece; _]| row[column] != Piece::Empty && !row[column].is_fixed();
                let source = self.pieces[..taken].iter().rposition(can_fall);
                taken = source.unwrap_or(0);
                self.pieces[row][column] = match source {
                    Some(source) => self.pieces[source][column],
                    None => Piece::Plain(Flavour::random(flavours, rng)),
                };
            }
        }
    }

    /// The same board with its plain candies mixed so that it has a legal swap, and still no line.
    pub fn reshuffled(mut self, rng: &mut Rng) -> Option<Self> {
        let cells: Vec<_> = self.find(Piece::is_plain).iter().collect();
        for _ in 0..MOST_SHUFFLES {
            for &cell in &cells {
                let pair = [cell, *cells.choose(rng)?];
                self.exchange(pair);
                if pair.into_iter().any(|cell| self.has_line_at(cell)) {
                    self.exchange(pair);
                }
            }
            if !self.is_stuck() {
                return Some(self);
            }
        }
        None
    }

    fn has_line_at(&self, cell: Position) -> bool {
        let Some(flavour) = self[cell].flavour() else { return false };
        let alike_towards = |way| {
            let onwards = std::iter::successors(Some(cell), |at| at.step(way, SIDE, SIDE)).skip(1);
            onwards.take_while(|&at| self[at].flavour() == Some(flavour)).count()
        };
        let length = |axis| match axis {
            Axis::Row => alike_towards(Direction::Left) + 1 + alike_towards(Direction::Right),
            Axis::Column => alike_towards(Direction::Up) + 1 + alike_towards(Direction::Down),
        };
        Axis::BOTH.into_iter().any(|axis| length(axis) >= SHORTEST_LINE.into())
    }

    fn exchange(&mut self, [a, b]: [Position; 2]) {
        (self[a], self[b]) = (self[b], self[a]);
    }

    fn visit(&self, mut visit: impl FnMut(Position, Piece)) {
        for (row, pieces) in (0..).zip(&self.pieces) {
            let mut cell = Position::new(row, 0);
            for &piece in pieces {
                visit(cell, piece);
                cell.column += 1;
            }
        }
    }
}

fn piece_for(symbol: u8, flavour: Flavour) -> Piece {
    match symbol {
        b' ' => Piece::Hole,
        b'-' => Piece::Striped(flavour, Axis::Row),
        b'|' => Piece::Striped(flavour, Axis::Column),
        b'w' => Piece::Wrapped(flavour),
        b'b' => Piece::Bomb,
        b'c' | b'C' => Piece::Caged(flavour),
        b'1' | b'i' => Piece::Icing(1),
        b'2' | b'I' => Piece::Icing(2),
        b'3' => Piece::Icing(3),
        b'x' => Piece::Chocolate,
        b'a' => Piece::Acorn,
        _ => Piece::Plain(flavour),
    }
}

impl Index<Position> for Grid {
    type Output = Piece;

    fn index(&self, cell: Position) -> &Piece {
        &self.pieces[usize::from(cell.row)][usize::from(cell.column)]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, cell: Position) -> &mut Piece {
        &mut self.pieces[usize::from(cell.row)][usize::from(cell.column)]
    }
}
