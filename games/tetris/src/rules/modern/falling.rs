//! The piece in play: steering, gravity and lock delay.

use super::rotation::{self, Kick, Turn};
use crate::rules::clear::Spin;
use crate::rules::grid::{Grid, WIDTH};
use crate::rules::piece::{Kind, Piece};

/// The ticks for which a new piece stays at the top, however strong gravity is.
pub const ENTRY_TICKS: u8 = 6;
/// The ticks for which a piece may rest before it locks.
const LOCK_TICKS: u8 = 30;
/// How often steering may restart the lock delay before the piece reaches a lower row.
const LOCK_RESETS: u8 = 15;
/// How far above the board a piece may enter when its usual place is taken.
const ENTRY_HEADROOM: i8 = 2;
/// Gravity counts in parts of a tick, as fast levels drop several rows in one.
const TICK: u32 = 1000;

/// The time to fall one row, in thousandths of a tick.
#[derive(Clone, Copy, Debug)]
pub struct Gravity(u32);

impl Gravity {
    /// `(0.8 - 0.007 n) ^ n` seconds, where `n` is the level less one.
    const BY_LEVEL: [u32; 20] = [
        60_000, 47_580, 37_068, 28_364, 21_312, 15_720, 11_381, 8_084, 5_633, 3_849, 2_579, 1_693,
        1_089, 686, 424, 256, 151, 88, 49, 27,
    ];

    pub fn at(level: i64) -> Self {
        Self(Self::BY_LEVEL[level.clamp(1, Self::BY_LEVEL.len() as i64) as usize - 1])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    Down,
    Turn(Turn),
}

impl Motion {
    /// Where it takes the piece, and the kick if it is a turn. `None` when it is blocked.
    pub fn apply(self, grid: &Grid, piece: Piece) -> Option<(Piece, Option<Kick>)> {
        let shift =
            |down, right| grid.if_fits(piece.shifted(down, right)).map(|piece| (piece, None));
        match self {
            Self::Left => shift(0, -1),
            Self::Right => shift(0, 1),
            Self::Down => shift(1, 0),
            Self::Turn(turn) => {
                turn.apply(piece, |piece| grid.fits(piece)).map(|(piece, kick)| (piece, Some(kick)))
            }
        }
    }
}

/// Where a piece usually enters: flat, in the middle of the top rows, fully visible.
pub fn spawn_position(kind: Kind) -> Piece {
    let piece = Piece::new(kind);
    piece.shifted(0, (WIDTH - piece.shape().width) / 2)
}

#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub piece: Piece,
    /// The kick of its last movement, if that was a turn.
    last_kick: Option<Kick>,
    entry_ticks_left: u8,
    /// The time since it last fell, in thousandths of a tick.
    fall_time: u32,
    rested_ticks: u8,
    resets_left: u8,
    lowest_row: i8,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            last_kick: None,
            entry_ticks_left: ENTRY_TICKS,
            fall_time: 0,
            rested_ticks: 0,
            resets_left: LOCK_RESETS,
            lowest_row: piece.bottom(),
        }
    }

    /// A new piece, if there is room for it.
    pub fn enter(grid: &Grid, kind: Kind) -> Option<Self> {
        let piece =
            (0..=ENTRY_HEADROOM).find_map(|up| grid.if_fits(spawn_position(kind).shifted(-up, 0)));
        piece.map(Self::new)
    }

    /// Returns whether the piece moved.
    pub fn steer(&mut self, grid: &Grid, motion: Motion) -> bool {
        let Some((piece, kick)) = motion.apply(grid, self.piece) else { return false };
        if motion == Motion::Down {
            self.fall_time = 0;
        } else if self.rested_ticks > 0 && self.resets_left > 0 {
            self.rested_ticks = 0;
            self.resets_left -= 1;
        }
        self.move_to(piece, kick);
        true
    }

    pub fn tick(&mut self, grid: &Grid, Gravity(row_time): Gravity) {
        let entering = self.entry_ticks_left > 0;
        self.entry_ticks_left -= u8::from(entering);
        if grid.supports(self.piece) {
            self.fall_time = 0;
            self.rested_ticks += 1;
        } else if entering {
            self.fall_time = row_time.min(self.fall_time + TICK);
        } else {
            self.fall_time += TICK;
            while self.fall_time >= row_time && !grid.supports(self.piece) {
                self.fall_time -= row_time;
                self.move_to(self.piece.shifted(1, 0), None);
            }
            self.fall_time %= row_time;
        }
    }

    pub fn must_lock(&self) -> bool {
        self.rested_ticks >= LOCK_TICKS
    }

    /// How many ticks pass before the one on which the piece falls or locks.
    pub fn still_ticks(&self, grid: &Grid, gravity: Gravity) -> u32 {
        let mut future = *self;
        let mut ticks = 0;
        loop {
            future.tick(grid, gravity);
            if future.piece != self.piece || future.must_lock() {
                return ticks;
            }
            ticks += 1;
        }
    }

    /// The T-spin that locking here would be.
    pub fn spin(&self, grid: &Grid) -> Option<Spin> {
        rotation::spin(self.piece, self.last_kick?, |row, column| grid.is_taken(row, column))
    }

    fn move_to(&mut self, piece: Piece, kick: Option<Kick>) {
        (self.piece, self.last_kick) = (piece, kick);
        if piece.bottom() > self.lowest_row {
            self.lowest_row = piece.bottom();
            self.rested_ticks = 0;
            self.resets_left = LOCK_RESETS;
        }
    }
}
