//! The keys that take the piece in play to each place that it can reach, with gravity acting between them.

use std::collections::VecDeque;

use super::piece_set::PieceSet;
use super::placement::{Placement, PlacementSet};
use crate::rules::grid::Grid;
use crate::rules::modern::falling::{Falling, Gravity, Motion};
use crate::rules::modern::rotation::Turn;
use crate::rules::modern::{Control, Modern};

/// The soft drop comes last, so that of two routes as long the one that drops later is found.
const MOTIONS: [Motion; 6] = [
    Motion::Turn(Turn::Clockwise),
    Motion::Turn(Turn::Anticlockwise),
    Motion::Turn(Turn::Half),
    Motion::Left,
    Motion::Right,
    Motion::Down,
];

/// An input, and the ticks to let pass after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub control: Control,
    pub wait: u32,
}

/// A tap of a key, or the soft drop held until the piece is down.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    motion: Motion,
    times: u8,
}

impl Stroke {
    /// A held key repeats on every tick. With no pause, no time passes at all.
    pub fn presses(self, pause: u32) -> impl Iterator<Item = Press> {
        let wait = move |time| if time == self.times { pause } else { pause.min(1) };
        (1..=self.times)
            .map(move |time| Press { control: Control::Steer(self.motion), wait: wait(time) })
    }
}

/// These strokes, and then a hard drop.
#[derive(Debug)]
pub struct Route {
    pub strokes: Vec<Stroke>,
    pub placement: Placement,
}

/// What a piece is steered in.
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    pub grid: &'a Grid,
    pub gravity: Gravity,
}

impl<'a> Course<'a> {
    pub fn of(game: &'a Modern) -> Self {
        Self { grid: game.field.grid(), gravity: Gravity::at(game.level) }
    }

    /// The shortest route to each placement, with `pause` ticks after each stroke. The first has none.
    pub fn routes(self, start: Falling, pause: u32, may_tuck: bool) -> Vec<Route> {
        let (mut routes, mut landed) = (Vec::new(), PlacementSet::default());
        // Pieces in the air that would land alike count as one, however far they have fallen.
        let (mut airborne, mut resting) = (PieceSet::default(), PieceSet::default());
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((falling, strokes)) = queue.pop_front() {
            let placement = self.placement(falling);
            let rows_left = (placement.piece.row - falling.piece.row) as u8;
            let visited = if rows_left == 0 { &mut resting } else { &mut airborne };
            if visited.insert(placement.piece) {
                for motion in
                    MOTIONS.into_iter().filter(|&motion| may_tuck || motion != Motion::Down)
                {
                    let stroke = Stroke {
                        motion,
                        times: if motion == Motion::Down { rows_left } else { 1 },
                    };
                    let can_move = motion.apply(self.grid, falling.piece).is_some();
                    if can_move && let Some(next) = self.stroke(falling, stroke, pause) {
                        queue.push_back((next, [&strokes[..], &[stroke]].concat()));
                    }
                }
            }
            if landed.insert(placement) {
                routes.push(Route { strokes, placement });
            }
        }
        routes
    }

    /// Whether the route still ends as it should with this pause.
    pub fn arrives(self, start: Falling, route: &Route, pause: u32) -> bool {
        let end = route
            .strokes
            .iter()
            .try_fold(start, |falling, &stroke| self.stroke(falling, stroke, pause));
        end.is_some_and(|end| self.placement(end) == route.placement)
    }

    /// The presses of a route from `start`, without those that the game would reject: gravity may land
    /// the piece while the soft drop is still held. Their waits stay, so the route ends as it would have.
    pub fn accepted_presses(self, start: Falling, route: &Route, pause: u32) -> Vec<Press> {
        let (mut falling, mut accepted) = (start, Vec::<Press>::new());
        for stroke in &route.strokes {
            for press in stroke.presses(pause) {
                if falling.steer(self.grid, stroke.motion) {
                    accepted.push(press);
                } else if let Some(previous) = accepted.last_mut() {
                    previous.wait += press.wait;
                }
                (0..press.wait).for_each(|_| falling.tick(self.grid, self.gravity));
            }
        }
        accepted
    }

    /// The piece after so many ticks, unless it locks meanwhile.
    pub fn wait(self, mut falling: Falling, ticks: u32) -> Option<Falling> {
        for _ in 0..ticks {
            falling.tick(self.grid, self.gravity);
            if falling.must_lock() {
                return None;
            }
        }
        Some(falling)
    }

    fn stroke(self, falling: Falling, stroke: Stroke, pause: u32) -> Option<Falling> {
        stroke.presses(pause).try_fold(falling, |mut falling, press| {
            falling.steer(self.grid, stroke.motion);
            self.wait(falling, press.wait)
        })
    }

    /// What a hard drop would make of the piece.
    fn placement(self, falling: Falling) -> Placement {
        let piece = self.grid.dropped(falling.piece);
        Placement { piece, spin: falling.spin(self.grid).filter(|_| piece == falling.piece) }
    }
}
