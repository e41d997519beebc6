//! One well in real time: all of marathon, sprint and ultra, and half of a versus.

pub mod falling;
pub mod queue;
pub mod rotation;

use std::ops::RangeInclusive;

use ficha_sdk::Rng;

use super::clear::Clear;
use super::event::{Callout, Event};
use super::field::{Ending, Field};
use super::garbage::{self, Garbage};
use super::grid::RowSet;
use super::notice::Notice;
use super::piece::Kind;
use super::scoring::{Feat, Streaks};
use falling::{Falling, Gravity, Motion};
use queue::Queue;

pub const TICK_RATE: u16 = 60;
/// The levels that a match may start at.
pub const LEVELS: RangeInclusive<i64> = 1..=20;
pub const SPRINT_LINES: i64 = 40;
const ULTRA_TICKS: u64 = 2 * 60 * TICK_RATE as u64;
const LINES_PER_LEVEL: i64 = 10;
const SOFT_DROP_POINTS: i64 = 1;
const HARD_DROP_POINTS: i64 = 2;
/// A hard drop this soon after a piece has locked by itself was meant for that piece.
const LATE_DROP_TICKS: u64 = 10;
const FLASH_TICKS: u64 = 8;
const CALLOUT_TICKS: u64 = 2 * TICK_RATE as u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Marathon,
    Sprint,
    Ultra,
    /// To be the last one standing.
    Outlast,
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
    pub streaks: Streaks,
    /// `None` without a rival.
    garbage: Option<Garbage>,
    first_level: i64,
    ticks: u64,
    last_lock_tick: u64,
    /// The tick from which a hard drop counts.
    drops_from: u64,
    callout: Option<Callout>,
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
            streaks: Streaks::default(),
            garbage: None,
            first_level: level,
            ticks: 0,
            last_lock_tick: 0,
            drops_from: 0,
            callout: None,
            flash: (RowSet::default(), 0),
        }
    }

    pub fn with_garbage(self, garbage: Garbage) -> Self {
        Self { garbage: Some(garbage), ..self }
    }

    pub fn is_over(&self) -> bool {
        self.field.ending.is_some()
    }

    pub fn milliseconds(&self) -> u64 {
        milliseconds(self.ticks)
    }

    /// What is left of an ultra.
    pub fn milliseconds_left(&self) -> u64 {
        milliseconds(ULTRA_TICKS.saturating_sub(self.ticks))
    }

    /// Pieces a second, in hundredths. It is measured at the latest lock, so that no other tick changes it.
    pub fn pace(&self) -> u64 {
        let pieces = self.field.pieces.unsigned_abs();
        (pieces * 100 * u64::from(TICK_RATE)).checked_div(self.last_lock_tick).unwrap_or(0)
    }

    /// Where rows have just been cleared. Play does not wait for the flash, so no key is lost to it.
    pub fn flashing(&self) -> RowSet {
        let (rows, until) = self.flash;
        if self.ticks < until { rows } else { RowSet::default() }
    }

    pub fn callout(&self) -> Option<Callout> {
        self.callout.filter(|callout| self.ticks < callout.until)
    }

    /// How many ticks must pass before a hard drop counts.
    pub fn ticks_until_drop(&self) -> u32 {
        self.drops_from.saturating_sub(self.ticks) as u32
    }

    /// The rows that wait to rise.
    pub fn incoming(&self) -> u32 {
        self.garbage.as_ref().map_or(0, |garbage| garbage.incoming)
    }

    pub fn sent(&self) -> u32 {
        self.garbage.as_ref().map_or(0, |garbage| garbage.sent)
    }

    pub fn receive(&mut self, rows: u32) {
        if let Some(garbage) = &mut self.garbage {
            garbage.incoming += rows;
            self.field.events.push(Event::GarbageCame);
        }
    }

    /// The rows for the rival since the last call.
    pub fn take_outgoing(&mut self) -> u32 {
        self.garbage.as_mut().map_or(0, |garbage| std::mem::take(&mut garbage.outgoing))
    }

    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        let row = self.falling.piece.row;
        self.falling.tick(self.field.grid(), Gravity::at(self.level));
        if self.falling.piece.row != row {
            self.field.events.push(Event::Fell);
        }
        if self.falling.must_lock() {
            self.drops_from = self.ticks + LATE_DROP_TICKS;
            self.field.events.push(Event::Settled(self.falling.piece));
            self.lock();
        }
        if self.goal == Goal::Ultra && self.ticks >= ULTRA_TICKS {
            self.field.ending.get_or_insert(Ending::Completed);
        }
    }

    /// How many ticks can pass without input before one changes what the player sees.
    pub fn quiet_ticks(&self) -> u32 {
        if self.is_over() {
            return u32::MAX;
        }
        // These show a time in milliseconds, which every tick changes.
        if matches!(self.goal, Goal::Sprint | Goal::Ultra) {
            return 0;
        }
        let still = self.falling.still_ticks(self.field.grid(), Gravity::at(self.level));
        let (_, flash_end) = self.flash;
        let ends = self.callout.map(|callout| callout.until).into_iter().chain([flash_end]);
        ends.filter_map(|end| end.checked_sub(self.ticks + 1))
            .fold(still, |quiet, ticks| quiet.min(ticks as u32))
    }

    /// Returns whether the control did anything.
    pub fn apply(&mut self, control: Control) -> bool {
        match control {
            Control::Steer(motion) => {
                let moved = self.falling.steer(self.field.grid(), motion);
                if moved && motion == Motion::Down {
                    self.field.add_points(SOFT_DROP_POINTS);
                }
                self.field.events.extend(moved.then_some(match motion {
                    Motion::Left | Motion::Right => Event::Shifted,
                    Motion::Down => Event::Lowered,
                    Motion::Turn(_) => Event::Turned,
                }));
                moved
            }
            Control::HardDrop if self.ticks_until_drop() > 0 => false,
            Control::HardDrop => {
                let from = self.falling.piece.row;
                while self.falling.steer(self.field.grid(), Motion::Down) {
                    self.field.add_points(HARD_DROP_POINTS);
                }
                let piece = self.falling.piece;
                self.field.events.push(Event::Dropped { piece, rows: piece.row - from });
                self.lock();
                true
            }
            Control::Hold if self.may_hold => {
                self.may_hold = false;
                self.field.events.push(Event::Held);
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
        let clear = Clear { rows: cleared.count(), spin };
        let feat = self.streaks.record(clear, self.field.grid().stack().is_empty());
        self.last_lock_tick = self.ticks;
        self.score(feat);
        let attack = self.garbage.as_mut().map(|own| own.send(garbage::rows_sent(feat)));
        if clear.rows > 0 || spin.is_some() {
            let until = self.ticks + CALLOUT_TICKS;
            self.callout = Some(Callout { feat, attack: attack.unwrap_or_default(), until });
            self.field.events.extend(self.callout.map(Event::CalledOut));
        }
        if clear.rows > 0 {
            self.flash = (cleared, self.ticks + FLASH_TICKS);
        }

        if self.goal == Goal::Sprint && self.field.lines >= SPRINT_LINES {
            self.field.ending = Some(Ending::Completed);
        } else if clear.rows == 0 && (piece.bottom() < 0 || !self.raise_garbage()) {
            self.field.top_out();
        } else {
            self.raise_level();
            self.may_hold = true;
            let kind = self.queue.deal();
            self.spawn(kind);
        }
    }

    fn score(&mut self, feat: Feat) {
        let award = feat.award(self.level);
        let parts = [
            (award.base, Notice::Cleared { clear: feat.clear, points: award.base }),
            (award.back_to_back, Notice::BackToBack { points: award.back_to_back }),
            (award.combo, Notice::Combo { length: feat.combo, points: award.combo }),
        ];
        for (points, notice) in parts {
            if points > 0 {
                self.field.add_points(points);
                self.field.notices.push(notice);
            }
        }
    }

    /// Returns whether there was room for every row that rose.
    fn raise_garbage(&mut self) -> bool {
        let holes = self.garbage.as_mut().map(Garbage::rise).unwrap_or_default();
        if !holes.is_empty() {
            self.field.events.push(Event::GarbageRose(holes.len() as u8));
        }
        holes.into_iter().all(|hole| self.field.raise(hole))
    }

    fn raise_level(&mut self) {
        let level = self.first_level + self.field.lines / LINES_PER_LEVEL;
        if level > self.level {
            self.level = level;
            self.field.notices.push(Notice::LevelReached(level));
            self.field.events.push(Event::LevelReached(level));
        }
    }

    fn spawn(&mut self, kind: Kind) {
        match Falling::enter(self.field.grid(), kind) {
            Some(falling) => self.falling = falling,
            None => self.field.top_out(),
        }
    }
}

fn milliseconds(ticks: u64) -> u64 {
    ticks * 1000 / u64::from(TICK_RATE)
}
