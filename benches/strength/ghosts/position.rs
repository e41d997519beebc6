//! A partner's picture of the castle, as bit sets. It always plays upwards, from cell 0 at its bottom left.

pub const SIZE: u32 = 6;
pub const CELLS: u32 = SIZE * SIZE;

/// The indexes of the partner's side and of its enemy's.
pub const OWN: usize = 0;
pub const ENEMY: usize = 1;

/// By side, the exits by which it leaves.
pub const GOALS: [[u32; 2]; 2] = [[CELLS - SIZE, CELLS - 1], [0, SIZE - 1]];

const ALL: u64 = (1 << CELLS) - 1;
const FIRST_COLUMN: u64 = ALL / ((1 << SIZE) - 1);

/// From one cell to another.
pub type Step = [u32; 2];

#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    /// By side. An enemy ghost that is neither `good` nor `bad` is unknown.
    pub ghosts: [u64; 2],
    pub good: u64,
    pub bad: u64,
    pub good_left: [i32; 2],
    pub bad_left: [i32; 2],
}

impl Position {
    pub fn steps(&self, side: usize) -> impl Iterator<Item = Step> + use<> {
        let own = self.ghosts[side];
        cells(own).flat_map(move |from| cells(beside(1 << from) & !own).map(move |to| [from, to]))
    }

    /// Makes a move, and gives the winner if it ends the match. It supposes the worst of an unknown
    /// ghost: that it is bad when captured, and good at an exit.
    pub fn play(&mut self, side: usize, [from, to]: Step) -> Option<usize> {
        let (other, source, target) = (1 - side, 1 << from, 1 << to);
        if self.ghosts[other] & target != 0 {
            let left =
                if self.good & target != 0 { &mut self.good_left } else { &mut self.bad_left };
            left[other] -= 1;
            self.ghosts[other] ^= target;
            self.good &= !target;
            self.bad &= !target;
        }
        for set in [&mut self.ghosts[side], &mut self.good, &mut self.bad] {
            if *set & source != 0 {
                *set ^= source | target;
            }
        }
        if self.bad_left[other] == 0 {
            return Some(other);
        }
        let escapes = GOALS[side].contains(&to) && self.bad & target == 0;
        (escapes || self.good_left[other] == 0).then_some(side)
    }
}

pub fn cells(mut set: u64) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(cell)
    })
}

/// The cells one move from any in `set`.
pub const fn beside(set: u64) -> u64 {
    ((set & !FIRST_COLUMN) >> 1 | set << 1 & !FIRST_COLUMN | set << SIZE | set >> SIZE) & ALL
}

pub const fn distance(from: u32, to: u32) -> i32 {
    ((from / SIZE).abs_diff(to / SIZE) + (from % SIZE).abs_diff(to % SIZE)) as i32
}
