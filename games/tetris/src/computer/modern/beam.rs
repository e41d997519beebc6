//! Beam search over the pieces on show: after each piece, only the best few positions go on.

use super::evaluation::{clear_value, stack_value};
use super::placements::placements;
use super::player::Player;
use super::stack::Stack;
use crate::moves::placement::Placement;
use crate::rules::clear::Clear;
use crate::rules::garbage::{MOST_RISING, rows_sent};
use crate::rules::modern::Modern;
use crate::rules::modern::queue::PREVIEWS;
use crate::rules::piece::Kind;
use crate::rules::scoring::Streaks;

/// One way to play the piece in play.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub holds: bool,
    pub placement: Placement,
    /// Added to the value of all that follows from it.
    pub bias: i32,
}

/// The pieces that a position has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Hand {
    held: Option<Kind>,
    /// An index into the pieces on show.
    next: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    stack: Stack,
    hand: Hand,
    streaks: Streaks,
    incoming: u32,
    /// Where the holes of garbage will be is unknown, so rows that have risen count only as height.
    risen: u32,
    /// The candidate that it follows from.
    first: usize,
    /// The value of the clears on the way here.
    earned: i32,
    value: i32,
}

/// The best nodes so far, best first.
struct Beam {
    nodes: Vec<Node>,
    width: usize,
}

struct Search<'a> {
    player: &'a Player,
    /// The piece in play, then the previews.
    shown: [Kind; 1 + PREVIEWS],
}

/// The index of the candidate that leads to the best position.
pub fn best(game: &Modern, candidates: &[Candidate], player: &Player) -> usize {
    let mut shown = [game.falling.piece.kind; 1 + PREVIEWS];
    shown[1..].copy_from_slice(&game.queue.previews);
    let search = Search { player, shown };
    let root = Node {
        stack: Stack::new(game.field.grid()),
        hand: Hand { held: game.held, next: 0 },
        streaks: game.streaks,
        incoming: game.incoming(),
        risen: 0,
        first: 0,
        earned: 0,
        value: 0,
    };

    let mut beam = Beam::new(player.width);
    for (first, candidate) in candidates.iter().enumerate() {
        if let Some((_, hand)) = search.take(root.hand, candidate.holds) {
            let parent = Node { first, earned: candidate.bias, ..root };
            beam.offer(search.child(&parent, hand, candidate.placement));
        }
    }
    for _ in 1..player.depth {
        let next = search.expand(&beam);
        if next.nodes.is_empty() {
            break;
        }
        beam = next;
    }
    beam.nodes.first().map_or(0, |node| node.first)
}

impl Search<'_> {
    /// The piece to place, with or without a hold first, and what is then left.
    fn take(&self, Hand { held, next }: Hand, holds: bool) -> Option<(Kind, Hand)> {
        let current = self.shown.get(next).copied();
        match (holds, held) {
            (false, _) => Some((current?, Hand { held, next: next + 1 })),
            (true, Some(held)) => Some((held, Hand { held: current, next: next + 1 })),
            (true, None) => {
                Some((*self.shown.get(next + 1)?, Hand { held: current, next: next + 2 }))
            }
        }
    }

    fn expand(&self, beam: &Beam) -> Beam {
        let mut next = Beam::new(beam.width);
        for node in &beam.nodes {
            let direct = self.take(node.hand, false);
            let swapped = self.take(node.hand, true).filter(|_| self.player.holds);
            for (kind, hand) in direct.into_iter().chain(swapped.filter(|_| swapped != direct)) {
                for placement in placements(&node.stack, kind, self.player.tucks) {
                    next.offer(self.child(node, hand, placement));
                }
            }
        }
        next
    }

    fn child(&self, parent: &Node, hand: Hand, Placement { piece, spin }: Placement) -> Node {
        let weights = &self.player.weights;
        let mut node = Node { hand, ..*parent };
        let clear = Clear { rows: node.stack.place(piece), spin };
        let empties_well = clear.rows > 0 && node.risen == 0 && node.stack.is_empty();
        let feat = node.streaks.record(clear, empties_well);
        if clear.rows > 0 {
            node.incoming = node.incoming.saturating_sub(rows_sent(feat));
        } else {
            let rising = node.incoming.min(MOST_RISING);
            (node.incoming, node.risen) = (node.incoming - rising, node.risen + rising);
        }
        node.earned += clear_value(feat, piece.kind, weights);
        let garbage = node.risen + node.incoming.min(MOST_RISING);
        node.value = node.earned
            + weights.back_to_back_ready * i32::from(node.streaks.last_clear_was_difficult)
            + stack_value(&node.stack, garbage, self.t_pieces(hand), weights);
        node
    }

    /// How many slots are worth having: one for a T that is bound to come, and one for a held T.
    fn t_pieces(&self, hand: Hand) -> u8 {
        if self.player.spins() { 1 + u8::from(hand.held == Some(Kind::T)) } else { 0 }
    }
}

impl Beam {
    fn new(width: usize) -> Self {
        Self { nodes: Vec::with_capacity(width + 1), width }
    }

    /// Of two ways to the same position, only the better is kept.
    fn offer(&mut self, node: Node) {
        if self.nodes.get(self.width - 1).is_some_and(|worst| worst.value >= node.value) {
            return;
        }
        let place = self.nodes.partition_point(|kept| kept.value >= node.value);
        // Comparing values first saves comparing most stacks.
        let is_twin = |kept: &Node| {
            kept.value - kept.earned == node.value - node.earned
                && kept.hand == node.hand
                && kept.stack == node.stack
        };
        match self.nodes.iter().position(is_twin) {
            Some(twin) if twin < place => return,
            Some(twin) => _ = self.nodes.remove(twin),
            None => self.nodes.truncate(self.width - 1),
        }
        self.nodes.insert(place, node);
    }
}
