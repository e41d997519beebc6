//! Where a coming piece could be placed. It ignores gravity, and so is far cheaper than finding routes.

use super::stack::{COLUMNS, Stack};
use crate::moves::placement::{Placement, PlacementSet};
use crate::rules::grid::{HIDDEN, WIDTH, row_index};
use crate::rules::modern::rotation::{self, Turn};
use crate::rules::piece::{Kind, Piece};

/// For each turn and column of one kind, a bit for each row where it does not fit.
struct Collisions([[u32; COLUMNS]; 4]);

impl Collisions {
    fn new(stack: &Stack, kind: Kind) -> Self {
        let mut blocked = [[!0; COLUMNS]; 4];
        for turns in 0..kind.distinct_turns() {
            let shape = Piece { turns, ..Piece::new(kind) }.shape();
            let under = stack.columns.windows(shape.width as usize);
            for (rows, columns) in blocked[usize::from(turns)].iter_mut().zip(under) {
                let hit = |rows, &(row, column): &(i8, i8)| rows | columns[column as usize] >> row;
                *rows = shape.cells.iter().fold(0, hit);
            }
        }
        for turns in usize::from(kind.distinct_turns())..4 {
            blocked[turns] = blocked[turns - usize::from(kind.distinct_turns())];
        }
        Self(blocked)
    }

    /// Bit 0 is the piece's own row, and the rest are those below it.
    fn downwards(&self, piece: Piece) -> u32 {
        match self.0[usize::from(piece.turns)].get(piece.column as usize) {
            Some(blocked) if piece.row >= -HIDDEN => blocked >> row_index(piece.row),
            _ => !0,
        }
    }

    fn fits(&self, piece: Piece) -> bool {
        self.downwards(piece) & 1 == 0
    }

    /// Where a straight drop leaves a piece that fits.
    fn dropped(&self, piece: Piece) -> Piece {
        piece.shifted(self.downwards(piece).trailing_zeros() as i8 - 1, 0)
    }
}

/// Every straight drop from the top row and, with `may_tuck`, wherever slides and turns lead from those.
pub fn placements(stack: &Stack, kind: Kind, may_tuck: bool) -> Vec<Placement> {
    let collisions = Collisions::new(stack, kind);
    let mut found = Vec::with_capacity(64);
    for turns in 0..kind.distinct_turns() {
        for column in 0..WIDTH {
            let piece = Piece { kind, turns, row: 0, column };
            if collisions.fits(piece) {
                found.push(Placement { piece: collisions.dropped(piece), spin: None });
            }
        }
    }
    // Without an overhang, only a T gains anything by moving once it is down.
    if may_tuck && (kind == Kind::T || stack.has_overhang()) {
        add_tucks(stack, &collisions, &mut found);
    }
    found
}

fn add_tucks(stack: &Stack, collisions: &Collisions, found: &mut Vec<Placement>) {
    let mut seen = PlacementSet::default();
    found.iter().for_each(|&placement| _ = seen.insert(placement));
    let mut index = 0;
    while let Some(&Placement { piece, .. }) = found.get(index) {
        let mut add = |placement| {
            if seen.insert(placement) {
                found.push(placement);
            }
        };
        for slid in [piece.shifted(0, -1), piece.shifted(0, 1)] {
            if collisions.fits(slid) {
                add(Placement { piece: collisions.dropped(slid), spin: None });
            }
        }
        // Other pieces seldom gain by a kick, and trying them all would double the cost.
        if piece.kind == Kind::T {
            for turn in [Turn::Clockwise, Turn::Anticlockwise] {
                if let Some((turned, kick)) = turn.apply(piece, |piece| collisions.fits(piece)) {
                    let piece = collisions.dropped(turned);
                    let is_taken = |row, column| stack.is_taken(row, column);
                    let spin = (piece == turned).then(|| rotation::spin(piece, kick, is_taken));
                    add(Placement { piece, spin: spin.flatten() });
                }
            }
        }
        index += 1;
    }
}
