//! Looking ahead: alpha-beta search with chance nodes, against an enemy who can be bluffed.

use std::cmp::Reverse;

use ficha_sdk::prelude::*;

use super::bluffing::{chance_of_gamble, chance_of_good_capture, is_bluff};
use super::evaluation::{DEEPEST, EARLY_WIN_BONUS, LIMIT, WIN, evaluate};
use super::position::{Ghost, OURS, Position, Step, THEIRS, mix};
use super::routes::Route;
use super::table::{Entry, Table};
use super::window::{Window, average};
use crate::computer::cells::Cells;
use crate::rules::{CELLS, Kind};

/// The largest random amount added to a move's value, so that play is harder to read.
const NOISE: i32 = 40;

/// After this many moves of a position, the quiet ones get a shallower search first.
const FULL_DEPTH_MOVES: usize = 3;

/// Deepens the search one move at a time, until it has looked at so many `positions`.
pub fn best_move(position: &Position, positions: u32, rng: &mut Rng) -> Option<Step> {
    let mut choices: Vec<_> =
        steps(position, Cells::ALL).map(|step| (step, rng.random_range(0..=NOISE))).collect();
    choices.shuffle(rng);
    let mut search = Search {
        positions_left: positions,
        table: Table::new(),
        cutoffs: [[[0; CELLS]; CELLS]; 2],
        stack: Vec::new(),
    };
    'deepening: for depth in 1..=DEEPEST {
        let mut best = -2 * LIMIT;
        for index in 0..choices.len() {
            let (step, noise) = choices[index];
            let window = Window { alpha: best - noise, beta: 2 * LIMIT };
            let Some(value) = search.nth_step(position, step, index, depth, window) else {
                break 'deepening;
            };
            if value + noise > best {
                best = value + noise;
                // The best so far stays first, so it is the one to beat at the next depth.
                choices[..=index].rotate_right(1);
            }
        }
        // A deeper search cannot better a forced win.
        if best > WIN + NOISE {
            break;
        }
    }
    choices.first().map(|&(step, _)| step)
}

/// The mover's steps that end in one of `targets`.
fn steps(position: &Position, targets: Cells) -> impl Iterator<Item = Step> {
    let own = position.teams[position.mover].cells;
    let targets = targets.without(own);
    own.flat_map(move |from| Cells::around(from).among(targets).map(move |to| [from, to]))
}

/// Its methods give a value for the side that is to move, or `None` once the position limit is reached.
/// A value outside the window is only a bound.
struct Search {
    positions_left: u32,
    table: Table,
    /// By mover, how often each step has caused a cutoff. Trying those first prunes more.
    cutoffs: [[[u32; CELLS]; CELLS]; 2],
    /// The steps of every position being searched, with their priorities, in one allocation.
    stack: Vec<(Step, u32)>,
}

impl Search {
    /// The value of the best step that ends in one of `targets`.
    fn position(
        &mut self,
        position: &Position,
        targets: Cells,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if depth == 0 {
            return Some(evaluate(position));
        }
        let key = position.key() ^ mix(targets.bits());
        let known = self.table.get(key);
        if let Some(value) = known.and_then(|entry| entry.settles(depth, window)) {
            return Some(value);
        }
        let start = self.stack.len();
        self.push_steps(position, targets, known.map(|entry| entry.best));
        let (mut value, mut best) = (-LIMIT, self.stack.get(start)?.0);
        for index in start..self.stack.len() {
            let (step @ [from, to], _) = self.stack[index];
            let narrowed = Window { alpha: window.alpha.max(value), ..window };
            let found = self.nth_step(position, step, index - start, depth, narrowed)?;
            if found > value {
                (value, best) = (found, step);
            }
            if value >= window.beta {
                self.cutoffs[position.mover][from.index()][to.index()] += u32::from(depth).pow(2);
                break;
            }
        }
        self.stack.truncate(start);
        self.table.insert(Entry { key, depth, best, value, window });
        Some(value)
    }

    /// Adds a position's steps to the stack, the most promising first.
    fn push_steps(&mut self, position: &Position, targets: Cells, first: Option<Step>) {
        let (start, cutoffs) = (self.stack.len(), &self.cutoffs[position.mover]);
        steps(position, targets).for_each(|step @ [from, to]| {
            let priority =
                if first == Some(step) { u32::MAX } else { cutoffs[from.index()][to.index()] };
            self.stack.push((step, priority));
        });
        // A stable sort, as the order of an unstable one may differ from one platform to another.
        self.stack[start..].sort_by_key(|&(_, priority)| Reverse(priority));
    }

    /// Searches a step in full only if a cheaper search suggests that it beats the `tried` before it.
    fn nth_step(
        &mut self,
        position: &Position,
        step @ [_, to]: Step,
        tried: usize,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        let (team, enemy) = (&position.teams[position.mover], &position.teams[position.waiter()]);
        let is_quiet = !enemy.cells.contains(to) && Route::of(team.side, to).moves > 1;
        if depth >= 3 && tried >= FULL_DEPTH_MOVES && is_quiet {
            let value = self.step(position, step, depth - 2, Window::above(window.alpha))?;
            if value <= window.alpha {
                return Some(value);
            }
        }
        self.step(position, step, depth, window)
    }

    /// Makes a move, and resolves its capture.
    fn step(
        &mut self,
        position: &Position,
        [from, to]: Step,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        let (mover, waiter) = (position.mover, position.waiter());
        let ghost = position.teams[mover].index_at(from)?;
        let mut moved = *position;
        moved.teams[mover].shift(ghost, to);
        let enemy = &position.teams[waiter];
        let Some(victim) = enemy.index_at(to) else {
            if mover == OURS && position.has_secrets() && Cells::around(to).meets(enemy.cells) {
                moved.teams[OURS].chase(ghost);
            }
            return self.arrive(&mut moved, ghost, depth, window);
        };
        let mut capture = |kind, window| {
            let mut after = moved;
            after.teams[waiter].lose(victim, kind);
            match (after.teams[waiter].left(kind), kind) {
                (0, Kind::Good) => Some(win(depth)),
                (0, Kind::Bad) => Some(-win(depth)),
                _ => self.arrive(&mut after, ghost, depth, window),
            }
        };
        average(chance_of_good_capture(position, victim), window, |is_good, window| {
            capture(if is_good { Kind::Good } else { Kind::Bad }, window)
        })
    }

    /// Resolves the mover's `ghost` reaching an exit, or bluffing beside one.
    fn arrive(
        &mut self,
        position: &mut Position,
        ghost: usize,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        let (mover, team) = (position.mover, &position.teams[position.mover]);
        let arrived = team.ghosts()[ghost];
        match Route::of(team.side, arrived.cell).moves {
            0 => average(position.chance_of_escape(mover, arrived), window, |escapes, window| {
                if escapes {
                    return Some(win(depth));
                }
                let mut after = *position;
                after.teams[mover].expose(ghost);
                self.reply(&mut after, Cells::ALL, depth, window)
            }),
            1 if is_bluff(position, ghost) => self.bluff(position, arrived, depth, window),
            _ => self.reply(position, Cells::ALL, depth, window),
        }
    }

    /// The enemy cannot tell that a `ghost` beside an exit is bad, so it must capture it or leave first.
    fn bluff(
        &mut self,
        position: &mut Position,
        ghost: Ghost,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        if position.teams[OURS].left(Kind::Bad) > 1 {
            let [left, right] = position.teams[THEIRS].side.goals().map(Cells::of);
            let targets = Cells::of(ghost.cell).with(left).with(right);
            return self.reply(position, targets, depth, window);
        }
        average(chance_of_gamble(ghost), window, |is_captured, window| match is_captured {
            true => Some(WIN),
            false => self.reply(position, Cells::ALL, depth, window),
        })
    }

    /// Passes the turn.
    fn reply(
        &mut self,
        position: &mut Position,
        targets: Cells,
        depth: u8,
        window: Window,
    ) -> Option<i32> {
        position.mover = position.waiter();
        Some(-self.position(position, targets, depth - 1, window.negated())?)
    }
}

fn win(depth_left: u8) -> i32 {
    WIN + EARLY_WIN_BONUS * i32::from(depth_left)
}
