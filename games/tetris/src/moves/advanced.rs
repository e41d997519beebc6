//! The moves of the game by commands: the places that its piece can really be steered to.

use ficha_sdk::{LegalMove, Plan};

use super::label;
use super::piece_set::PieceSet;
use crate::controls::command_id;
use crate::rules::advanced::{Advanced, Command, Effect};
use crate::rules::grid::{Grid, HEIGHT};
use crate::rules::piece::Piece;

/// Ticks after each press, so that a demo can be followed.
const PAUSE: u32 = 3;
/// A piece whose top is this far above the stack can turn every way without touching it.
const CLEARANCE: i8 = 5;
const MOVES: [Command; 4] = [Command::Rotate, Command::Left, Command::Right, Command::Down];

/// The way to a place: these moves, and then a straight drop.
#[derive(Debug)]
pub struct Route {
    moves: Vec<Command>,
    pub landing: Piece,
}

impl Route {
    pub fn plan(&self) -> Plan {
        let plan = Plan::new().pointing_at(self.landing.positions());
        let commands = self.moves.iter().copied().chain([Command::Drop]);
        commands.fold(plan, |plan, command| plan.press(command_id(command)).wait(PAUSE))
    }
}

/// A position reached by making a move some number of times from an earlier one.
#[derive(Clone, Copy, Debug)]
struct Node {
    piece: Piece,
    parent: usize,
    motion: Command,
    times: usize,
}

pub fn legal(game: &Advanced) -> Vec<LegalMove> {
    let routes = routes(game.field.grid(), game.piece);
    routes.iter().map(|route| route.plan().labelled(label::of(route.landing))).collect()
}

/// A route to each place. It searches breadth first, so they are short, and go under overhangs where the
/// rules allow.
pub fn routes(grid: &Grid, start: Piece) -> Vec<Route> {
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
    let mut routes = Vec::new();

    let mut index = 0;
    while let Some(&Node { piece, .. }) = nodes.get(index) {
        let lowered = lower_to_stack(piece);
        let landing = grid.dropped(lowered);
        if landed.insert(landing) {
            routes.push(Route { moves: moves_to(&nodes, index), landing });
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
    routes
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
