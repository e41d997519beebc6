//! Looking ahead: alpha-beta search that averages over a ghost's kinds wherever a move would reveal it.

use std::cmp::Reverse;

use ficha_sdk::prelude::*;

use super::belief::{Belief, Odds};
use super::evaluation::{WIN, evaluate};
use crate::rules::{CELLS, Cell, Kind};

/// A win is worth this much more for each move by which it is sooner.
const HASTE: i32 = 50;

/// Beyond any value.
const LIMIT: i32 = 2 * WIN;

/// From one cell to another.
type Step = [Cell; 2];

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most moves to look ahead, counting both sides'.
    pub depth: u8,
    /// The most positions to look at. A count, unlike a clock, gives the same move on every machine.
    pub positions: u32,
    /// The most that chance adds to a move's value, so that play varies.
    pub whim: i32,
}

/// The values that would change the choice: those above `floor` and below `ceiling`.
#[derive(Clone, Copy)]
struct Window {
    floor: i32,
    ceiling: i32,
}

/// Searches ever deeper, until the effort is spent.
pub fn best_move(belief: &Belief, effort: Effort, rng: &mut Rng) -> Option<Step> {
    let mut choices: Vec<_> =
        steps(belief).map(|step| (step, rng.random_range(0..=effort.whim))).collect();
    choices.shuffle(rng);
    let mut search = Search {
        positions_left: effort.positions,
        refutations: [[0; CELLS]; CELLS],
        stack: Vec::new(),
    };
    'deepening: for depth in 1..=effort.depth {
        let mut best = -LIMIT;
        for index in 0..choices.len() {
            let (step, whim) = choices[index];
            let window = Window { floor: best - whim, ceiling: LIMIT };
            let Some(value) = search.step(belief, step, depth, window) else { break 'deepening };
            if value + whim > best {
                best = value + whim;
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

/// Its methods give a value for the side that is to move, or `None` once the effort is spent. A value
/// outside the window is only a bound.
struct Search {
    positions_left: u32,
    /// How often each step has cut a search short. Trying those first cuts more.
    refutations: [[u32; CELLS]; CELLS],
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
            .sort_by_key(|[from, to]| Reverse(self.refutations[from.index()][to.index()]));
        let mut best = -LIMIT;
        for index in start..self.stack.len() {
            let step @ [from, to] = self.stack[index];
            best = best.max(self.step(belief, step, depth, window)?);
            window.floor = window.floor.max(best);
            if best >= window.ceiling {
                self.refutations[from.index()][to.index()] += u32::from(depth).pow(2);
                break;
            }
        }
        self.stack.truncate(start);
        Some(best)
    }

    /// Makes a move, and settles its capture.
    fn step(
        &mut self,
        belief: &Belief,
        [from, to]: Step,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        let mut moved = *belief;
        moved.mover.shift(from, to);
        if !moved.waiter.ghosts.contains(to) {
            return self.arrive(&moved, to, depth, window);
        }
        average(moved.waiter.odds(to), window, |kind, window| {
            let mut after = moved;
            after.waiter.lose(to, kind);
            match (after.waiter.left(kind), kind) {
                (0, Kind::Good) => Some(win(depth)),
                (0, Kind::Bad) => Some(-win(depth)),
                _ => self.arrive(&after, to, depth, window),
            }
        })
    }

    /// Settles an exit, and passes the turn.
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
        let theirs = Window { floor: -window.ceiling, ceiling: -window.floor };
        Some(-self.position(&belief.passed(), depth - 1, theirs)?)
    }
}

fn win(depth_left: u8) -> i32 {
    WIN + HASTE * i32::from(depth_left)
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
    let if_good = good * value(Kind::Good, Window { floor: -LIMIT, ceiling: LIMIT })?;
    // With one case known, only some values of the other can bring the mean into the window.
    let needed = |mean: i32| (mean * of - if_good) / bad;
    let narrowed = Window {
        floor: (needed(window.floor) - 1).clamp(-LIMIT, LIMIT - 1),
        ceiling: (needed(window.ceiling) + 1).clamp(1 - LIMIT, LIMIT),
    };
    Some((if_good + bad * value(Kind::Bad, narrowed)?) / of)
}
