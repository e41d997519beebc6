//! A position in which each ghost has its own chance of being good.

use super::reading;
use crate::computer::cells::Cells;
use crate::rules::{Cell, Kind, Match, Placement, Side};

/// From one cell to another.
pub type Step = [Cell; 2];

/// Chances are whole numbers from 0 to this.
pub const CERTAIN: i32 = 1024;

const MOST_GHOSTS: usize = 8;

/// The factors, in hundredths, by which running for an exit and chasing change the odds that a ghost is good.
const RUNNER_ODDS: i32 = 250;
const CHASER_ODDS: i32 = 20;

/// The indexes of the searching side's team and of its enemy's.
pub const OURS: usize = 0;
pub const THEIRS: usize = 1;

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub cell: Cell,
    /// The chance that it is good.
    chance: i16,
    /// The same chance, to someone who has only watched it move.
    appearance: i16,
}

impl Ghost {
    pub const fn chance(self) -> i32 {
        self.chance as i32
    }

    pub const fn appearance(self) -> i32 {
        self.appearance as i32
    }

    const fn variance(self) -> i32 {
        self.chance() * (CERTAIN - self.chance())
    }
}

/// One side's ghosts.
#[derive(Clone, Copy, Debug)]
pub struct Team {
    pub side: Side,
    pub cells: Cells,
    /// Those that everyone knows to be bad.
    pub exposed: Cells,
    /// Only the first `count` are on the board.
    ghosts: [Ghost; MOST_GHOSTS],
    count: u8,
    /// By kind.
    left: [u8; 2],
}

impl Team {
    fn new(game: &Match, side: Side, viewer: Side) -> Self {
        let mut team = Self {
            side,
            cells: Cells::NONE,
            exposed: Cells::NONE,
            ghosts: [Ghost { cell: side.front(), chance: 0, appearance: 0 }; MOST_GHOSTS],
            count: 0,
            left: [Kind::Good, Kind::Bad].map(|kind| game.left(side, kind)),
        };
        for (cell, guess) in reading::chances(game, side) {
            let Some(seen) = game.ghost_at(cell, Some(viewer)) else { continue };
            team.cells.insert(cell);
            if seen.exposed {
                team.exposed.insert(cell);
            }
            let appearance = (guess * f64::from(CERTAIN)).round() as i16;
            let chance = match seen.kind {
                Some(Kind::Good) => CERTAIN as i16,
                Some(Kind::Bad) => 0,
                None => appearance,
            };
            team.ghosts[usize::from(team.count)] = Ghost { cell, chance, appearance };
            team.count += 1;
        }
        team
    }

    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts[..self.count.into()]
    }

    pub const fn left(&self, kind: Kind) -> u8 {
        self.left[kind as usize]
    }

    /// Whether the enemy cannot capture without the risk of taking the last bad ghost.
    pub const fn hides_last_bad(&self) -> bool {
        self.left(Kind::Bad) == 1 && !self.exposed.meets(Cells::ALL)
    }

    /// The index among [`ghosts`](Self::ghosts) of the one in a cell.
    pub fn index_at(&self, cell: Cell) -> Option<usize> {
        let find = || self.ghosts().iter().position(|ghost| ghost.cell == cell);
        self.cells.contains(cell).then(find)?
    }

    pub const fn shift(&mut self, index: usize, to: Cell) {
        let from = std::mem::replace(&mut self.ghosts[index].cell, to);
        self.cells.shift(from, to);
        self.exposed.shift(from, to);
    }

    /// A ghost that steps up to an enemy looks bad.
    pub const fn chase(&mut self, index: usize) {
        let ghost = &mut self.ghosts[index];
        ghost.appearance = with_odds(ghost.appearance(), CHASER_ODDS) as i16;
    }

    pub fn lose(&mut self, index: usize, kind: Kind) {
        let cell = self.ghosts[index].cell;
        self.cells.remove(cell);
        self.exposed.remove(cell);
        self.count -= 1;
        self.ghosts[index] = self.ghosts[usize::from(self.count)];
        self.left[kind as usize] -= 1;
        self.rebalance();
    }

    pub fn expose(&mut self, index: usize) {
        self.exposed.insert(self.ghosts[index].cell);
        self.ghosts[index].chance = 0;
        self.rebalance();
    }

    /// Makes the chances add up to the good ghosts left again, changing the least certain ones most.
    fn rebalance(&mut self) {
        let sum = |term: fn(Ghost) -> i32| self.ghosts().iter().copied().map(term).sum::<i32>();
        let missing = CERTAIN * i32::from(self.left(Kind::Good)) - sum(Ghost::chance);
        let variance = sum(Ghost::variance);
        for ghost in &mut self.ghosts[..self.count.into()] {
            let share = (missing * ghost.variance()).checked_div(variance).unwrap_or(0);
            ghost.chance = (ghost.chance() + share).clamp(0, CERTAIN) as i16;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub teams: [Team; 2],
    /// [`OURS`] or [`THEIRS`].
    pub mover: usize,
    pub placement: Placement,
    /// The moves since the last capture, before the search began.
    pub quiet_moves: i32,
}

impl Position {
    /// What `side` knows and guesses, with that side to move.
    pub fn new(game: &Match, side: Side) -> Self {
        let teams = [side, side.other()].map(|team| Team::new(game, team, side));
        let quiet_moves = game.history().take_while(|past| past.captured.is_none()).count() as i32;
        Self { teams, mover: OURS, placement: game.options().placement, quiet_moves }
    }

    pub const fn waiter(&self) -> usize {
        1 - self.mover
    }

    /// Whether each side knows its own kinds.
    pub const fn has_secrets(&self) -> bool {
        matches!(self.placement, Placement::Manual)
    }

    /// The chance that a ghost of `team` wins by running for an exit. An enemy who knows its kinds runs
    /// with the good ones more often than with the bad.
    pub fn chance_of_escape(&self, team: usize, ghost: Ghost) -> i32 {
        match team == THEIRS && self.has_secrets() {
            true => with_odds(ghost.chance(), RUNNER_ODDS),
            false => ghost.chance(),
        }
    }

    /// A hash, which does not depend on the order of a team's ghosts.
    pub fn key(&self) -> u64 {
        let mut key = self.mover as u64;
        for (number, team) in (0..).zip(&self.teams) {
            for ghost in team.ghosts() {
                let chances = (ghost.appearance as u64) << 16 | ghost.chance as u64;
                key ^= mix(chances << 8 | (ghost.cell.index() as u64) << 1 | number);
            }
            key = mix(key ^ team.exposed.bits() << 8 ^ u64::from(team.left(Kind::Bad)));
        }
        key
    }
}

/// A chance, after its odds are multiplied by so many hundredths.
const fn with_odds(chance: i32, hundredths: i32) -> i32 {
    let good = chance * hundredths;
    CERTAIN * good / (good + (CERTAIN - chance) * 100)
}

/// Spreads the bits of a number, by multiplying with 2^64 over the golden ratio.
pub const fn mix(number: u64) -> u64 {
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    let product = number.wrapping_add(1).wrapping_mul(MULTIPLIER);
    (product ^ product >> 32).wrapping_mul(MULTIPLIER)
}
