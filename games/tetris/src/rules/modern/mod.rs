//! The real-time modes: marathon and sprint.

pub mod falling;
pub mod queue;
pub mod rotation;
pub mod scoring;

use std::ops::RangeInclusive;

use ficha_sdk::Rng;

use super::clear::Clear;
use super::field::{Ending, Field};
use super::grid::RowSet;
use super::notice::Notice;
use super::piece::Kind;
use falling::{Falling, Gravity, Motion};
use queue::Queue;
use scoring::Streaks;

pub const TICK_RATE: u16 = 60;
/// The levels that a match may start at.
pub const LEVELS: RangeInclusive<i64> = 1..=20;
pub const SPRINT_LINES: i64 = 40;
const LINES_PER_LEVEL: i64 = 10;
const SOFT_DROP_POINTS: i64 = 1;
const HARD_DROP_POINTS: i64 = 2;
const FLASH_TICKS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Marathon,
    Sprint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Steer(Motion),
    HardDrop,
    Hold,
}

#[derive(Debug)]
pub struct Modern {
    pub field: Field,
    pub goal: Goal,
    pub falling: Falling,
    pub queue: Queue,
    pub held: Option<Kind>,
    /// Hold works once for each piece placed.
    pub may_hold: bool,
    pub level: i64,
    first_level: i64,
    streaks: Streaks,
    ticks: u64,
    /// The rows last cleared, and the tick at which they stop flashing.
    flash: (RowSet, u64),
}

impl Modern {
    pub fn new(goal: Goal, level: i64, rng: Rng) -> Self {
        let mut queue = Queue::new(rng);
        Self {
            field: Field::default(),
            goal,
            falling: Falling::new(falling::spawn_position(queue.deal())),
            queue,
            held: None,
            may_hold: true,
            level,
            first_level: level,
            streaks: Streaks::default(),
            ticks: 0,
            flash: (RowSet::default(), 0),
        }
    }

    pub fn milliseconds(&self) -> u64 {
        self.ticks * 1000 / u64::from(TICK_RATE)
    }

    /// Where rows have just been cleared. Play does not wait for the flash, so no key is lost to it.
    pub fn flashing(&self) -> RowSet {
        let (rows, until) = self.flash;
        if self.ticks < until && self.field.ending.is_none() { rows } else { RowSet::default() }
    }

    pub fn tick(&mut self) {
        if self.field.ending.is_some() {
            return;
        }
        self.ticks += 1;
        self.falling.tick(self.field.grid(), Gravity::at(self.level));
        if self.falling.must_lock() {
            self.lock();
        }
    }

    /// How many ticks can pass without input before one changes what the player sees.
    pub fn quiet_ticks(&self) -> u32 {
        if self.field.ending.is_some() {
            return u32::MAX;
        }
        // A sprint shows its time in milliseconds, which every tick changes.
        if self.goal == Goal::Sprint {
            return 0;
        }
        let still = self.falling.still_ticks(self.field.grid(), Gravity::at(self.level));
        let (_, flash_end) = self.flash;
        if self.ticks < flash_end { still.min((flash_end - self.ticks - 1) as u32) } else { still }
    }

    /// Returns whether the control did anything.
    pub fn apply(&mut self, control: Control) -> bool {
        match control {
            Control::Steer(motion) => {
                let moved = self.falling.steer(self.field.grid(), motion);
                if moved && motion == Motion::Down {
                    self.field.add_points(SOFT_DROP_POINTS);
                }
                moved
            }
            Control::HardDrop => {
                while self.falling.steer(self.field.grid(), Motion::Down) {
                    self.field.add_points(HARD_DROP_POINTS);
                }
                self.lock();
                true
            }
            Control::Hold if self.may_hold => {
                self.may_hold = false;
                let released = self.held.replace(self.falling.piece.kind);
                let kind = released.unwrap_or_else(|| self.queue.deal());
                self.spawn(kind);
                true
            }
            Control::Hold => false,
        }
    }

    fn lock(&mut self) {
        let piece = self.falling.piece;
        let spin = self.falling.spin(self.field.grid());
        let cleared = self.field.place(piece);
        self.score(Clear { rows: cleared.count(), spin });
        if cleared.count() > 0 {
            self.flash = (cleared, self.ticks + FLASH_TICKS);
        }
        if self.goal == Goal::Sprint && self.field.lines >= SPRINT_LINES {
            self.field.ending = Some(Ending::Completed);
        } else if piece.bottom() < 0 && cleared.count() == 0 {
            self.field.ending = Some(Ending::NoRoom);
        } else {
            self.raise_level();
            self.may_hold = true;
            let kind = self.queue.deal();
            self.spawn(kind);
        }
    }

    fn score(&mut self, clear: Clear) {
        let award = self.streaks.award(clear, self.level);
        let parts = [
            (award.base, Notice::Cleared { clear, points: award.base }),
            (award.back_to_back, Notice::BackToBack { points: award.back_to_back }),
            (award.combo, Notice::Combo { length: award.combo_length, points: award.combo }),
        ];
        for (points, notice) in parts {
            if points > 0 {
                self.field.add_points(points);
                self.field.notices.push(notice);
            }
        }
    }

    fn raise_level(&mut self) {
        let level = self.first_level + self.field.lines / LINES_PER_LEVEL;
        if level > self.level {
            self.level = level;
            self.field.notices.push(Notice::LevelReached(level));
        }
    }

    fn spawn(&mut self, kind: Kind) {
        match Falling::enter(self.field.grid(), kind) {
            Some(falling) => self.falling = falling,
            None => self.field.ending = Some(Ending::NoRoom),
        }
    }
}
