//! Static evaluation: how good a position is, without looking ahead.

use super::belief::{Belief, Team};
use crate::rules::{CELLS, Cell, Kind, Side};

/// The value of a certain win. Values are averaged over hidden kinds, so the rest are in proportion:
/// half of this is worth as much as an even chance of winning at once.
pub const WIN: i32 = 10_000;

/// By the number of good ghosts left. Each one lost matters more than the one before.
const GOOD_LEFT: [i32; 5] = [-WIN, -3_000, -1_700, -700, 0];

/// By the number of bad ghosts left. Each one lost makes the next capture riskier for the enemy.
const BAD_LEFT: [i32; 5] = [WIN, 4_600, 2_400, 1_000, 0];

/// For each move by which a ghost is nearer to a goal.
const GOOD_STEP: i32 = 100;
const BAD_STEP: i32 = 30;

/// For a good ghost that no guard can stop, less a little for each move it needs.
const CLEAR_RUN: i32 = 7_000;
const CLEAR_RUN_STEP: i32 = 400;

/// A lead beyond this counts for a quarter, so that no estimate is worth as much as a win.
const LARGE_LEAD: i32 = 6_000;

/// More than any distance.
const FAR: u8 = 12;

/// By side and cell, the distance to each of the side's goals.
const DISTANCES: [[[u8; 2]; CELLS]; 2] = [distances(Side::One), distances(Side::Two)];

const fn distances(side: Side) -> [[u8; 2]; CELLS] {
    let [left, right] = side.goals();
    let mut table = [[0; 2]; CELLS];
    let mut index = 0;
    while let Some(cell) = Cell::with_index(index) {
        table[cell.index()] = [cell.distance(left), cell.distance(right)];
        index += 1;
    }
    table
}

/// The value for the side that is to move.
pub fn evaluate(Belief { mover, opponent }: &Belief) -> i32 {
    let (ours, theirs) = (ExitDistances::new(mover), ExitDistances::new(opponent));
    let our_run = ours.clear_run(&theirs, 0);
    let their_run = theirs.clear_run(&ours, 1);
    // Where both have a clear run, the one that arrives first decides.
    let race = match (our_run, their_run) {
        (Some(run), Some(other)) if run.moves <= other.moves => run.value() - other.value() / 2,
        (Some(run), Some(other)) => run.value() / 2 - other.value(),
        _ => our_run.map_or(0, Run::value) - their_run.map_or(0, Run::value),
    };
    let lead = material(mover) - material(opponent) + ours.progress - theirs.progress + race;
    let clamped = lead.clamp(-LARGE_LEAD, LARGE_LEAD);
    clamped + (lead - clamped) / 4
}

fn material(team: &Team) -> i32 {
    GOOD_LEFT[usize::from(team.left(Kind::Good))] + BAD_LEFT[usize::from(team.left(Kind::Bad))]
}

/// A ghost's way to a goal.
#[derive(Clone, Copy)]
struct Run {
    moves: u8,
    /// The chance that the ghost is good, in hundredths.
    chance: i32,
}

impl Run {
    fn value(self) -> i32 {
        (CLEAR_RUN - CLEAR_RUN_STEP * i32::from(self.moves)) * self.chance / 100
    }
}

/// How far a team's ghosts are from the four exits.
struct ExitDistances {
    progress: i32,
    /// For each of its goals, the nearest ghost that may be good.
    runs: [Run; 2],
    /// For each of the enemy's goals, the distance of the nearest ghost.
    guards: [u8; 2],
}

impl ExitDistances {
    fn new(team: &Team) -> Self {
        let odds = team.unknown_odds();
        let unknown_chance = 100 * odds.good / odds.of.max(1);
        let mut distances =
            Self { progress: 0, runs: [Run { moves: FAR, chance: 0 }; 2], guards: [FAR; 2] };
        for (ghosts, chance) in [
            (team.known(Kind::Good), 100),
            (team.unknown(), unknown_chance),
            (team.known(Kind::Bad), 0),
        ] {
            let step = (GOOD_STEP * chance + BAD_STEP * (100 - chance)) / 100;
            for ghost in ghosts {
                let goals = DISTANCES[team.side.index()][ghost.index()];
                let home = DISTANCES[team.side.other().index()][ghost.index()];
                distances.progress += step * (7 - i32::from(goals[0].min(goals[1])));
                for exit in 0..2 {
                    distances.guards[exit] = distances.guards[exit].min(home[exit]);
                    if chance > 0 && goals[exit] < distances.runs[exit].moves {
                        distances.runs[exit] = Run { moves: goals[exit], chance };
                    }
                }
            }
        }
        distances
    }

    /// The shortest run that no guard can cut off, if the guards are given `head_start` moves.
    fn clear_run(&self, enemy: &Self, head_start: u8) -> Option<Run> {
        let runs = self.runs.into_iter().zip(enemy.guards);
        let clear = runs.filter(|(run, guard)| run.moves + head_start < *guard);
        clear.map(|(run, _)| run).min_by_key(|run| run.moves)
    }
}
