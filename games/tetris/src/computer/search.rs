//! Finds the best of the places that a piece can really be steered to.

use super::evaluation;
use crate::rules::grid::{ALL_ROWS, Grid, HEIGHT, row_index};
use crate::rules::piece::Piece;

/// A piece whose top is this far above the stack can turn every way without touching it.
const CLEARANCE: i8 = 5;

/// The way to a place: these moves, and then a straight drop.
#[derive(Debug)]
pub struct Route<M> {
    pub moves: Vec<M>,
    pub landing: Piece,
    pub value: i32,
}

/// A position reached by making a move some number of times from an earlier one.
#[derive(Clone, Copy, Debug)]
struct Node<M> {
    piece: Piece,
    parent: usize,
    motion: M,
    times: usize,
}

/// A set of pieces of one kind: for each turn and row, a bit for each column.
#[derive(Debug, Default)]
struct PieceSet([[u16; ALL_ROWS]; 4]);

impl PieceSet {
    /// Returns whether the piece is new.
    fn insert(&mut self, piece: Piece) -> bool {
        let columns = &mut self.0[usize::from(piece.turns)][row_index(piece.row)];
        let before = *columns;
        *columns |= 1 << piece.column;
        *columns != before
    }
}

/// Searches breadth first, so the route is short, and goes under overhangs where the rules allow.
///
/// `step` is the mode's own rule for a move: where it leaves the piece, if that is still in play.
/// `down` is the one of `moves` that lowers a piece by a row.
pub fn best_route<M: Copy + PartialEq>(
    grid: &Grid,
    start: Piece,
    moves: &[M],
    down: M,
    step: impl Fn(Piece, M) -> Option<Piece>,
) -> Route<M> {
    // All rows down to this one are alike, so the search crosses them in one step.
    let lowest_open_row = HEIGHT - grid.stack().len() as i8 - CLEARANCE;
    let lower_to_stack = |piece: Piece| piece.shifted((lowest_open_row - piece.row).max(0), 0);

    let mut nodes = Vec::with_capacity(256);
    nodes.push(Node { piece: start, parent: 0, motion: down, times: 0 });
    let (mut reached, mut landed) = (PieceSet::default(), PieceSet::default());
    reached.insert(start);
    let (mut best_node, mut best_landing, mut best_value) = (0, start, i32::MIN);

    let mut index = 0;
    while let Some(&Node { piece, .. }) = nodes.get(index) {
        let lowered = lower_to_stack(piece);
        let landing = grid.dropped(lowered);
        if landed.insert(landing) {
            let value = evaluation::value(grid, landing);
            if value > best_value {
                (best_node, best_landing, best_value) = (index, landing, value);
            }
        }
        for &motion in moves {
            let (next, times) = match lowered.row - piece.row {
                rows @ 1.. if motion == down => (Some(lowered), rows as usize),
                _ => (step(piece, motion), 1),
            };
            if let Some(piece) = next.filter(|&next| reached.insert(next)) {
                nodes.push(Node { piece, parent: index, motion, times });
            }
        }
        index += 1;
    }
    Route { moves: moves_to(&nodes, best_node), landing: best_landing, value: best_value }
}

fn moves_to<M: Copy>(nodes: &[Node<M>], mut index: usize) -> Vec<M> {
    let mut moves = Vec::new();
    while index != 0 {
        let Node { parent, motion, times, .. } = nodes[index];
        moves.extend(std::iter::repeat_n(motion, times));
        index = parent;
    }
    moves.reverse();
    moves
}
