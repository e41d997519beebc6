//! Finds the best of the places that a piece can really be steered to.

use super::evaluation;
use crate::computer::piece_set::PieceSet;
use crate::rules::advanced::{Command, Effect};
use crate::rules::grid::{Grid, HEIGHT};
use crate::rules::piece::Piece;

/// A piece whose top is this far above the stack can turn every way without touching it.
const CLEARANCE: i8 = 5;
const MOVES: [Command; 4] = [Command::Rotate, Command::Left, Command::Right, Command::Down];

/// The way to a place: these moves, and then a straight drop.
#[derive(Debug)]
pub struct Route {
    pub moves: Vec<Command>,
    pub landing: Piece,
}

/// A position reached by making a move some number of times from an earlier one.
#[derive(Clone, Copy, Debug)]
struct Node {
    piece: Piece,
    parent: usize,
    motion: Command,
    times: usize,
}

/// Searches breadth first, so the route is short, and goes under overhangs where the rules allow.
pub fn best_route(grid: &Grid, start: Piece) -> Route {
    let step = |piece, command: Command| match command.effect(grid, piece) {
        Ok(Effect::Moves(piece)) => Some(piece),
        _ => None,
    };
    // All rows down to this one are alike, so the search crosses them in one step.
    let lowest_open_row = HEIGHT - grid.stack().len() as i8 - CLEARANCE;
    let lower_to_stack = |piece: Piece| piece.shifted((lowest_open_row - piece.row).max(0), 0);

    let mut nodes = Vec::with_capacity(256);
    nodes.push(Node { piece: start, parent: 0, motion: Command::Down, times: 0 });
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
        for motion in MOVES {
            let (next, times) = match lowered.row - piece.row {
                rows @ 1.. if motion == Command::Down => (Some(lowered), rows as usize),
                _ => (step(piece, motion), 1),
            };
            if let Some(piece) = next.filter(|&next| reached.insert(next)) {
                nodes.push(Node { piece, parent: index, motion, times });
            }
        }
        index += 1;
    }
    Route { moves: moves_to(&nodes, best_node), landing: best_landing }
}

fn moves_to(nodes: &[Node], mut index: usize) -> Vec<Command> {
    let mut moves = Vec::new();
    while index != 0 {
        let Node { parent, motion, times, .. } = nodes[index];
        moves.extend(std::iter::repeat_n(motion, times));
        index = parent;
    }
    moves.reverse();
    moves
}
