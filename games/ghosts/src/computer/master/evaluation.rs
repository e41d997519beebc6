//! Static evaluation: the expected result of a position, without looking ahead.

use super::position::{CERTAIN, Ghost, OURS, Position, THEIRS, Team};
use super::routes::Route;
use super::weights::{self, Weights};
use crate::computer::cells::Cells;
use crate::rules::{Kind, Side};

/// The value of a certain win. A draw is worth 0, and a loss as much below that.
pub const WIN: i32 = 10_000;

/// How many moves ahead a search looks at most.
pub const DEEPEST: u8 = 12;

/// A win is worth this much more for each move by which it is sooner.
pub const EARLY_WIN_BONUS: i32 = 50;

/// No value is further from 0.
pub const LIMIT: i32 = WIN + EARLY_WIN_BONUS * DEEPEST as i32;

/// The lead that is worth half a win.
const HALF_WIN_LEAD: i32 = 1_000;

/// The chance that a clear run ends at the exit, by its moves. Friends get in the way of a long one.
const RUN_SUCCESS: [i32; 8] = [0, 990, 920, 820, 680, 500, 350, 250];

/// The moves without a capture after which impatience begins, and for how many more it grows.
const PATIENCE: i32 = 16;
const LONGEST_WAIT: i32 = 100;

/// By side and goal, the cells from which a ghost attacks or guards it.
const APPROACHES: [[Cells; 2]; 2] = [approaches(Side::One), approaches(Side::Two)];

const fn approaches(side: Side) -> [Cells; 2] {
    let [left, right] = side.goals();
    [Cells::within(3, left), Cells::within(3, right)]
}

/// A ghost's way to a goal, which no guard can cut off.
#[derive(Clone, Copy, Default)]
struct Run {
    /// The moves that it takes, counting both sides'.
    turns: u8,
    /// The chance that it wins.
    chance: i32,
}

/// The value for the side that is to move.
pub fn evaluate(position: &Position) -> i32 {
    let (ours, our_run) = assess(position, OURS);
    let (theirs, their_run) = assess(position, THEIRS);
    let lead = ours - theirs + impatience(position);
    let value = race(WIN * lead / (lead.abs() + HALF_WIN_LEAD), our_run, their_run);
    if position.mover == OURS { value } else { -value }
}

/// Our value, if it is `otherwise` when neither run wins. The shorter run is tried first.
fn race(otherwise: i32, ours: Run, theirs: Run) -> i32 {
    let after = |value: i32, run: Run, result: i32| value + (result - value) * run.chance / CERTAIN;
    if ours.turns < theirs.turns {
        after(after(otherwise, theirs, -WIN), ours, WIN)
    } else {
        after(after(otherwise, ours, WIN), theirs, -WIN)
    }
}

/// A team's score, and its most promising clear run.
fn assess(position: &Position, index: usize) -> (i32, Run) {
    let (team, enemy) = (&position.teams[index], &position.teams[1 - index]);
    let weights = weights::of(position, index);
    let moves_first = position.mover == index;
    let in_reach = enemy.cells.neighbours();
    let is_feared = team.hides_last_bad();
    let contact = weights.contact[usize::from(is_feared)][usize::from(moves_first)];
    let looks = weights.looks_good[usize::from(is_feared)];
    let advance = if is_feared { weights.feared_advance } else { [0; 2] };

    let (mut placing, mut run, mut least_chance) = (0, Run::default(), CERTAIN);
    for &ghost in team.ghosts() {
        let route = Route::of(team.side, ghost.cell);
        let square = weights.squares[usize::from(route.rank)][usize::from(route.file)];
        let touches = i32::from(in_reach.contains(ghost.cell));
        let [good, bad] = [0, 1].map(|kind| {
            square[kind]
                + contact[kind] * touches
                + advance[kind] * i32::from(route.rank)
                + looks[kind] * ghost.appearance() / CERTAIN
        });
        placing += bad * CERTAIN + (good - bad) * ghost.chance();
        least_chance = least_chance.min(ghost.chance());
        if route.is_clear(enemy.cells, moves_first) {
            let success = RUN_SUCCESS[usize::from(route.moves)];
            let chance = position.chance_of_escape(index, ghost) * success / CERTAIN;
            if chance > run.chance {
                run = Run { turns: 2 * route.moves - u8::from(moves_first), chance };
            }
        }
    }
    if is_feared {
        placing += weights.last_bad_unknown * least_chance;
    }
    let tempo = if moves_first { weights.tempo } else { 0 };
    (placing / CERTAIN + material(team, weights) + pressure(team, enemy, weights) + tempo, run)
}

/// What advancing is worth beyond the weights, so that a deadlock does not last.
fn impatience(position: &Position) -> i32 {
    let waited = (position.quiet_moves - PATIENCE).clamp(0, LONGEST_WAIT);
    if waited == 0 {
        return 0;
    }
    let team = &position.teams[OURS];
    // It is 0 where an attack on a goal begins, so an attacker is no dearer to lose than before.
    let nearness = |ghost: &Ghost| 3 - i32::from(Route::of(team.side, ghost.cell).moves.max(1));
    waited * team.ghosts().iter().map(nearness).sum::<i32>() / 2
}

fn material(team: &Team, weights: &Weights) -> i32 {
    let [good, bad] = [Kind::Good, Kind::Bad].map(|kind| usize::from(team.left(kind)) - 1);
    weights.good_left[good] + weights.bad_left[bad] + weights.exposed * team.exposed.len() as i32
}

/// How the attackers and the guards compare at each of the team's goals.
fn pressure(team: &Team, enemy: &Team, weights: &Weights) -> i32 {
    let at = |approach: Cells| {
        let attackers = team.cells.without(team.exposed).among(approach).len();
        let guards = enemy.cells.among(approach).len();
        weights.pressure[attackers.min(2)][guards.min(3)]
    };
    APPROACHES[team.side.index()].map(at).iter().sum()
}
