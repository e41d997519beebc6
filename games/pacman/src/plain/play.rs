//! Keeps the lives, the level and the score from one [`Chase`] to the next.

use ficha_sdk::{Direction, Messages, Rng};

use super::chase::{Chase, Event};
use super::level::Variant;
use crate::maze::Cell;
use crate::notice::{Ending, Notice};
use crate::timing::SECOND;

pub const READY_TICKS: u16 = 2 * SECOND;
/// How long a death or a cleared maze is shown.
pub const ENDING_TICKS: u16 = SECOND;
/// How long the points for a ghost are shown.
pub const POPUP_TICKS: u16 = 3 * SECOND / 4;

const DOT_POINTS: u32 = 10;
const BIG_DOT_POINTS: u32 = 50;
pub const GHOST_POINTS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready { ticks_left: u16 },
    Playing,
    Ending { ending: Ending, ticks_left: u16 },
    Over(Ending),
}

impl Phase {
    pub const fn allows_steering(self) -> bool {
        matches!(self, Self::Ready { .. } | Self::Playing)
    }
}

/// The points shown where a ghost has just been eaten.
#[derive(Clone, Copy, Debug)]
pub struct ScorePopup {
    pub cell: Cell,
    pub ticks_left: u16,
}

/// A match of `classic` or `arcade`.
#[derive(Clone, Debug)]
pub struct Plain {
    pub(super) variant: Variant,
    pub(super) phase: Phase,
    pub(super) chase: Chase,
    pub(super) lives: u8,
    pub(super) score: u32,
    pub(super) popup: Option<ScorePopup>,
    pub(super) notices: Messages<Notice>,
    pub(super) rng: Rng,
}

impl Plain {
    pub(super) fn new(variant: Variant, rng: Rng) -> Self {
        Self {
            variant,
            phase: Phase::Ready { ticks_left: READY_TICKS },
            chase: Chase::new(variant.level(1)),
            lives: variant.lives(),
            score: 0,
            popup: None,
            notices: Messages::new(),
            rng,
        }
    }

    /// Returns whether Pac-Man can be steered now.
    pub(super) fn steer(&mut self, way: Direction) -> bool {
        let can_steer = self.phase.allows_steering();
        if can_steer {
            self.phase = Phase::Playing;
            self.chase.steer(way);
        }
        can_steer
    }

    pub(super) fn advance(&mut self) {
        if let Some(popup) = &mut self.popup {
            popup.ticks_left -= 1;
            if popup.ticks_left == 0 {
                self.popup = None;
            }
        }
        match &mut self.phase {
            Phase::Ready { ticks_left: 1 } => self.phase = Phase::Playing,
            &mut Phase::Ending { ending, ticks_left: 1 } => self.continue_after(ending),
            Phase::Ready { ticks_left } | Phase::Ending { ticks_left, .. } => *ticks_left -= 1,
            Phase::Playing => self.play(),
            Phase::Over(_) => {}
        }
    }

    /// How the match ended, if it has.
    pub(super) const fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    fn play(&mut self) {
        let mut ate_ghost = false;
        let ending = self.chase.tick(&mut self.rng, &mut |event| match event {
            Event::AteDot => self.score += DOT_POINTS,
            Event::AteBigDot => self.score += BIG_DOT_POINTS,
            Event::AteGhost(name) => {
                self.score += GHOST_POINTS;
                self.notices.push(Notice::AteGhost { name, points: GHOST_POINTS });
                ate_ghost = true;
            }
            Event::BlinkySpeedsUp => self.notices.push(Notice::BlinkySpeedsUp),
        });
        if ate_ghost {
            self.popup = Some(ScorePopup { cell: self.chase.hero.cell, ticks_left: POPUP_TICKS });
        }
        if let Some(ending) = ending {
            self.end_chase(ending);
        }
    }

    fn end_chase(&mut self, ending: Ending) {
        self.phase = Phase::Ending { ending, ticks_left: ENDING_TICKS };
        let notice = match ending {
            Ending::CaughtBy(name) => {
                self.lives -= 1;
                Notice::CaughtBy(name)
            }
            Ending::Cleared if self.is_last_level() => Notice::Won,
            Ending::Cleared => Notice::Cleared { level: self.chase.level.number },
        };
        self.notices.push(notice);
    }

    fn continue_after(&mut self, ending: Ending) {
        self.chase = match ending {
            Ending::CaughtBy(_) if self.lives > 0 => self.chase.next_life(),
            Ending::Cleared if !self.is_last_level() => {
                Chase::new(self.variant.level(self.chase.level.number + 1))
            }
            _ => {
                self.phase = Phase::Over(ending);
                return;
            }
        };
        self.phase = Phase::Ready { ticks_left: READY_TICKS };
    }

    fn is_last_level(&self) -> bool {
        self.chase.level.number == self.variant.levels()
    }
}
