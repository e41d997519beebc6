//! The partners' alpha-beta search and evaluation.

use std::cmp::Reverse;

use super::position::{CELLS, ENEMY, GOALS, OWN, Position, Step, beside, cells, distance};
use super::styles::Style;

pub const WIN: i32 = 10_000;
pub const INFINITY: i32 = 2 * WIN;

/// For a ghost that is nearer to an exit than any guard.
const CLEAR_RUN: i32 = 2_500;

/// More than any distance.
const FAR: i32 = 11;

/// By side and cell, the distance to each of the side's goals.
const DISTANCES: [[[i32; 2]; CELLS as usize]; 2] = {
    let mut table = [[[0; 2]; CELLS as usize]; 2];
    let mut index = 0;
    while index < 2 * CELLS {
        let (side, cell) = ((index / CELLS) as usize, index % CELLS);
        let [left, right] = GOALS[side];
        table[side][cell as usize] = [distance(cell, left), distance(cell, right)];
        index += 1;
    }
    table
};

pub struct Search<'a> {
    style: &'a Style,
    /// By side, how often each step has caused a cutoff.
    cutoffs: [[[u32; CELLS as usize]; CELLS as usize]; 2],
    stack: Vec<Step>,
}

impl<'a> Search<'a> {
    pub const fn new(style: &'a Style) -> Self {
        Self { style, cutoffs: [[[0; CELLS as usize]; CELLS as usize]; 2], stack: Vec::new() }
    }

    /// The value of a step for the `side` that makes it. Outside `alpha..beta` it is only a bound.
    pub fn step(
        &mut self,
        mut position: Position,
        side: usize,
        step: Step,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        match position.play(side, step) {
            Some(winner) if winner == side => WIN + depth as i32,
            Some(_) => -WIN - depth as i32,
            None if depth > 1 => -self.best(&position, 1 - side, depth - 1, [-beta, -alpha]),
            None if side == OWN => self.evaluate(&position, ENEMY),
            None => -self.evaluate(&position, OWN),
        }
    }

    fn best(
        &mut self,
        position: &Position,
        side: usize,
        depth: u32,
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let start = self.stack.len();
        position.steps(side).for_each(|step| self.stack.push(step));
        let cutoffs = &self.cutoffs[side];
        self.stack[start..].sort_by_key(|&[from, to]| Reverse(cutoffs[from as usize][to as usize]));
        let mut best = -INFINITY;
        for index in start..self.stack.len() {
            let step @ [from, to] = self.stack[index];
            best = best.max(self.step(*position, side, step, depth, [alpha.max(best), beta]));
            if best >= beta {
                self.cutoffs[side][from as usize][to as usize] += depth * depth;
                break;
            }
        }
        self.stack.truncate(start);
        best
    }

    /// The value for the partner.
    fn evaluate(&self, position: &Position, mover: usize) -> i32 {
        let Position { ghosts, bad, good_left, bad_left, .. } = *position;
        let style = self.style;
        let mut value = style.own[0] * good_left[OWN] + style.own[1] * bad_left[OWN]
            - style.capture[0] * good_left[ENEMY]
            - style.capture[1] * bad_left[ENEMY]
            - style.last_bad * i32::from(bad_left[ENEMY] == 1)
            + style.bait * (ghosts[OWN] & bad & beside(ghosts[ENEMY])).count_ones() as i32;
        // By the side that leaves there, and by exit.
        let (mut runners, mut guards) = ([[FAR; 2]; 2], [[FAR; 2]; 2]);
        for side in [OWN, ENEMY] {
            for cell in cells(ghosts[side]) {
                let is_bad = bad >> cell & 1 == 1;
                let [goals, homes] = [side, 1 - side].map(|side| DISTANCES[side][cell as usize]);
                let advance = if side == OWN {
                    style.advance[usize::from(is_bad)]
                } else {
                    -style.enemy_advance
                };
                value += advance * (7 - goals[0].min(goals[1]));
                for exit in 0..2 {
                    guards[1 - side][exit] = guards[1 - side][exit].min(homes[exit]);
                    if !is_bad {
                        runners[side][exit] = runners[side][exit].min(goals[exit]);
                    }
                }
            }
        }
        // The moves, counting both sides', of each side's shortest clear run.
        let [own_run, enemy_run] = [OWN, ENEMY].map(|side| {
            let wait = i32::from(side != mover);
            let clear = (0..2).filter(|&exit| runners[side][exit] + wait < guards[side][exit]);
            clear.map(|exit| 2 * runners[side][exit] + wait).min().unwrap_or(2 * FAR)
        });
        value + CLEAR_RUN * (enemy_run - own_run).signum()
            - style.guard * (guards[ENEMY][0] + guards[ENEMY][1])
    }
}
