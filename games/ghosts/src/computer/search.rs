//! Looking ahead: alpha-beta search that averages over a ghost's kinds wherever a move would reveal it.

use std::cmp::Reverse;

use ficha_sdk::prelude::*;

use super::belief::{Belief, Odds};
use super::evaluation::{WIN, evaluate};
use crate::rules::{CELLS, Cell, Kind};

/// A win is worth this much more for each move by which it is sooner.
const EARLY_WIN_BONUS: i32 = 50;

/// Larger than any value.
const INFINITY: i32 = 2 * WIN;

/// From one cell to another.
type Step = [Cell; 2];

/// How far to search.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// The most moves to look ahead, counting both sides'.
    pub depth: u8,
    /// The most positions to look at. A count, unlike a clock, gives the same move on every machine.
    pub positions: u32,
    /// The largest random amount added to a move's value, so that play varies.
    pub noise: i32,
}

/// The values that would change the choice: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

/// Deepens the search one move at a time, until a limit is reached.
pub fn best_move(belief: &Belief, limits: SearchLimits, rng: &mut Rng) -> Option<Step> {
    let mut choices: Vec<_> =
        steps(belief).map(|step| (step, rng.random_range(0..=limits.noise))).collect();
    choices.shuffle(rng);
    let mut search = Search {
        positions_left: limits.positions,
        cutoffs: [[0; CELLS]; CELLS],
        stack: Vec::new(),
    };
    'deepening: for depth in 1..=limits.depth {
        let mut best = -INFINITY;
        for index in 0..choices.len() {
            let (step, noise) = choices[index];
            let window = Window { alpha: best - noise, beta: INFINITY };
            let Some(value) = search.step(belief, step, depth, window) else { break 'deepening };
            if value + noise > best {
                best = value + noise;
                // The best so far stays first, so it is the one to beat at the next depth.
                choices[..=index].rotate_right(1);
            }
        }
    }
    choices.first().map(|&(step, _)| step)
}

fn steps(belief: &Belief) -> impl Iterator<Item = Step> {
    let team = belief.mover;
    team.ghosts.flat_map(move |from| team.destinations(from).map(move |to| [from, to]))
}

/// Its methods give a value for the side that is to move, or `None` once the position limit is reached.
/// A value outside the window is only a bound.
struct Search {
    positions_left: u32,
    /// How often each step has caused a cutoff. Trying those first prunes more.
    cutoffs: [[u32; CELLS]; CELLS],
    /// The steps of every position being searched, in one allocation.
    stack: Vec<Step>,
}

impl Search {
    fn position(&mut self, belief: &Belief, depth: u8, mut window: Window) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if depth == 0 {
            return Some(evaluate(belief));
        }
        let start = self.stack.len();
        steps(belief).for_each(|step| self.stack.push(step));
        // A stable sort, as the order of an unstable one may differ from one platform to another.
        self.stack[start..]
            .sort_by_key(|[from, to]| Reverse(self.cutoffs[from.index()][to.index()]));
        let mut best = -INFINITY;
        for index in start..self.stack.len() {
            let step @ [from, to] = self.stack[index];
            best = best.max(self.step(belief, step, depth, window)?);
            window.alpha = window.alpha.max(best);
            if best >= window.beta {
                self.cutoffs[from.index()][to.index()] += u32::from(depth).pow(2);
                break;
            }
        }
        self.stack.truncate(start);
        Some(best)
    }

    /// Makes a move, and resolves its capture.
    fn step(
        &mut self,
        belief: &Belief,
        [from, to]: Step,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        let mut moved = *belief;
        moved.mover.shift(from, to);
        if !moved.opponent.ghosts.contains(to) {
            return self.arrive(&moved, to, depth, window);
        }
        average(moved.opponent.odds(to), window, |kind, window| {
            let mut after = moved;
            after.opponent.lose(to, kind);
            match (after.opponent.left(kind), kind) {
                (0, Kind::Good) => Some(win(depth)),
                (0, Kind::Bad) => Some(-win(depth)),
                _ => self.arrive(&after, to, depth, window),
            }
        })
    }

    /// Resolves an exit, and passes the turn.
    fn arrive(&mut self, belief: &Belief, at: Cell, depth: u8, window: Window) -> Option<i32> {
        if !belief.mover.side.goals().contains(&at) {
            return self.reply(belief, depth, window);
        }
        average(belief.mover.odds(at), window, |kind, window| match kind {
            Kind::Good => Some(win(depth)),
            Kind::Bad => {
                let mut after = *belief;
                after.mover.learn(at, kind);
                self.reply(&after, depth, window)
            }
        })
    }

    fn reply(&mut self, belief: &Belief, depth: u8, window: Window) -> Option<i32> {
        let theirs = Window { alpha: -window.beta, beta: -window.alpha };
        Some(-self.position(&belief.passed(), depth - 1, theirs)?)
    }
}

fn win(depth_left: u8) -> i32 {
    WIN + EARLY_WIN_BONUS * i32::from(depth_left)
}

/// The mean of `value` over the kinds that a ghost may have.
fn average(
    Odds { good, of }: Odds,
    window: Window,
    mut value: impl FnMut(Kind, Window) -> Option<i32>,
) -> Option<i32> {
    let bad = of - good;
    if good == 0 || bad == 0 {
        return value(if bad == 0 { Kind::Good } else { Kind::Bad }, window);
    }
    let if_good = good * value(Kind::Good, Window { alpha: -INFINITY, beta: INFINITY })?;
    // With one case known, only some values of the other can bring the mean into the window.
    let needed = |mean: i32| (mean * of - if_good) / bad;
    let narrowed = Window {
        alpha: (needed(window.alpha) - 1).clamp(-INFINITY, INFINITY - 1),
        beta: (needed(window.beta) + 1).clamp(1 - INFINITY, INFINITY),
    };
    Some((if_good + bad * value(Kind::Bad, narrowed)?) / of)
}
