//! A sparring partner. It is told only what its seat's view shows.

use std::cmp::Reverse;
use std::vec;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};

use super::position::{CELLS, ENEMY, GOALS, OWN, Position, SIZE, Step, beside, cells};
use super::search::{INFINITY, Search, WIN};
use super::styles::{Guess, Style};

const BACK_ROW: [u32; 4] = [1, 2, 3, 4];
const FRONT_ROW: [u32; 4] = [7, 8, 9, 10];
const FIRST_FOUR_ROWS: u64 = (1 << (4 * SIZE)) - 1;

/// The suspicion of a ghost that could have left the castle and did not.
const SURELY_BAD: i32 = 1_000;

pub struct Partner {
    style: Style,
    rng: Xoshiro256PlusPlus,
    unplaced: vec::IntoIter<u32>,
    /// Its ghosts that act as the other kind.
    disguised: u64,
    /// Where the enemy's ghosts were after the partner's last move.
    enemies: Option<u64>,
    /// By cell, the evidence that the enemy ghost there is bad.
    suspicion: [i32; CELLS as usize],
}

impl Partner {
    pub fn new(style: Style, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let unplaced = placements(&style, &mut rng);
        let disguised = unplaced[..2 * style.disguised].iter().map(|cell| 1 << cell).sum();
        Self {
            style,
            rng,
            unplaced: unplaced.into_iter(),
            disguised,
            enemies: None,
            suspicion: [0; CELLS as usize],
        }
    }

    /// The cell of its next ghost.
    pub fn place(&mut self) -> u32 {
        self.unplaced.next().unwrap()
    }

    /// Its move. `seen` gives the kinds of its own ghosts only.
    pub fn choose(&mut self, seen: &Position) -> Step {
        self.watch(seen);
        let seen = &self.in_disguise(seen);
        let mut steps: Vec<_> = seen.steps(OWN).collect();
        steps.shuffle(&mut self.rng);
        let step = match self.style.guess {
            Guess::Samples(count) => self.sample(seen, &steps, count),
            Guess::Worst | Guess::Chasers => self.suppose_the_worst(seen, &mut steps),
        };
        if self.disguised >> step[0] & 1 == 1 {
            self.disguised ^= 1 << step[0] | 1 << step[1];
        }
        self.enemies = Some(seen.ghosts[ENEMY] & !(1 << step[1]));
        step
    }

    /// `seen`, with the disguised ghosts' kinds swapped. A disguise ends near the exits, and all do once
    /// good ghosts are scarce.
    fn in_disguise(&mut self, seen: &Position) -> Position {
        let allowed = if seen.good_left[OWN] > 2 { FIRST_FOUR_ROWS } else { 0 };
        self.disguised &= seen.ghosts[OWN] & allowed;
        Position { good: seen.good ^ self.disguised, bad: seen.bad ^ self.disguised, ..*seen }
    }

    /// Works out the enemy's last move, and what it tells.
    fn watch(&mut self, seen: &Position) {
        let (Some(before), now) = (self.enemies, seen.ghosts[ENEMY]) else { return };
        let [from, to] = [before & !now, now & !before].map(|set| set.trailing_zeros() as usize);
        let goals = GOALS[ENEMY].iter().map(|goal| 1 << goal).sum();
        for cell in cells(before & beside(goals)) {
            self.suspicion[cell as usize] = SURELY_BAD;
        }
        let chased = beside(1 << to) & seen.ghosts[OWN] != 0;
        let counts = chased && self.style.guess == Guess::Chasers;
        self.suspicion[to] = self.suspicion[from] + i32::from(counts);
    }

    /// `seen`, with the most suspect enemy ghosts taken for bad.
    fn with_suspects(&mut self, seen: &Position, least_suspicion: i32) -> Position {
        let mut suspects: Vec<_> = cells(seen.ghosts[ENEMY]).collect();
        suspects.shuffle(&mut self.rng);
        suspects.retain(|&cell| self.suspicion[cell as usize] >= least_suspicion);
        suspects.sort_by_key(|&cell| Reverse(self.suspicion[cell as usize]));
        suspects.truncate(seen.bad_left[ENEMY] as usize);
        with_bad(seen, suspects.iter().map(|cell| 1 << cell).sum())
    }

    fn suppose_the_worst(&mut self, seen: &Position, steps: &mut [Step]) -> Step {
        let enough = if seen.bad_left[ENEMY] == 1 { 1 } else { SURELY_BAD };
        let supposed = self.with_suspects(seen, enough);
        if self.put_best_first(&supposed, steps) <= -WIN {
            let guessed = self.with_suspects(seen, 0);
            self.put_best_first(&guessed, steps);
        }
        steps[0]
    }

    /// Returns the value of the best step. Each search orders the steps for the deeper one after it.
    fn put_best_first(&self, position: &Position, steps: &mut [Step]) -> i32 {
        let mut search = Search::new(&self.style);
        let mut best = -INFINITY;
        for depth in (2..=self.style.depth).step_by(2) {
            best = -INFINITY;
            for index in 0..steps.len() {
                let value = search.step(*position, OWN, steps[index], depth, [best, INFINITY]);
                if value > best {
                    best = value;
                    steps[..=index].rotate_right(1);
                }
            }
        }
        best
    }

    fn sample(&mut self, seen: &Position, steps: &[Step], count: u32) -> Step {
        let known = self.with_suspects(seen, SURELY_BAD).bad & seen.ghosts[ENEMY];
        let hidden_bad = seen.bad_left[ENEMY] as usize - known.count_ones() as usize;
        let mut search = Search::new(&self.style);
        let mut sums = vec![0; steps.len()];
        for _ in 0..count {
            let dealt = cells(seen.ghosts[ENEMY] & !known).sample(&mut self.rng, hidden_bad);
            let world = with_bad(seen, dealt.iter().fold(known, |set, cell| set | 1 << cell));
            for (sum, &step) in sums.iter_mut().zip(steps) {
                *sum += search.step(world, OWN, step, self.style.depth, [-INFINITY, INFINITY]);
            }
        }
        *steps.iter().zip(sums).max_by_key(|&(_, sum)| sum).unwrap().0
    }
}

/// `seen`, with these enemy ghosts taken for bad, and the rest for good if that leaves no bad one.
fn with_bad(seen: &Position, bad: u64) -> Position {
    let is_complete = bad.count_ones() as i32 == seen.bad_left[ENEMY];
    let good = if is_complete { seen.ghosts[ENEMY] & !bad } else { 0 };
    Position { good: seen.good | good, bad: seen.bad | bad, ..*seen }
}

/// The cells of eight ghosts: good and bad alternately, good first.
fn placements(style: &Style, rng: &mut Xoshiro256PlusPlus) -> Vec<u32> {
    let mut rows = [FRONT_ROW, BACK_ROW];
    rows.iter_mut().for_each(|row| row.shuffle(rng));
    let cells = rows.as_flattened_mut();
    match style.bad_in_front {
        Some(bad) => cells.rotate_left(bad),
        None => cells.shuffle(rng),
    }
    (0..4).flat_map(|pair| [cells[pair], cells[4 + pair]]).collect()
}
