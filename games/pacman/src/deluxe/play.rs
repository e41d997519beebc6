//! Keeps the lives, the level and the score from one [`Chase`] to the next, and pauses between them.

use ficha_sdk::{Direction, Messages, Rng};

use super::chase::{Chase, Event};
use super::level::{LEVELS, Level};
use crate::fruit::Fruit;
use crate::notice::{Ending, Notice};
use crate::timing::SECOND;

/// The host has just counted down, so the first wait is short.
pub const FIRST_READY_TICKS: u16 = SECOND / 2;
pub const READY_TICKS: u16 = 3 * SECOND / 2;
/// How long everything stops for the points of a ghost.
pub const GHOST_POINTS_TICKS: u16 = SECOND / 2;
/// How long a death or a cleared maze is shown.
pub const ENDING_TICKS: u16 = 8 * SECOND / 5;
/// How long a fruit's points or an extra life are shown, while play goes on.
pub const POPUP_TICKS: u16 = 2 * SECOND;

pub const LIVES: u8 = 3;
pub const EXTRA_LIFE_SCORE: u32 = 10_000;
const DOT_POINTS: u32 = 10;
const BIG_DOT_POINTS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready { ticks_left: u16 },
    Playing,
    AteGhost { points: u32, ticks_left: u16 },
    Ending { ending: Ending, ticks_left: u16 },
    Over(Ending),
}

impl Phase {
    pub const fn allows_steering(self) -> bool {
        !matches!(self, Self::Ending { .. } | Self::Over(_))
    }

    /// The ticks until anything moves again.
    pub const fn pause_left(self) -> u16 {
        match self {
            Self::Ready { ticks_left }
            | Self::AteGhost { ticks_left, .. }
            | Self::Ending { ticks_left, .. } => ticks_left,
            Self::Playing | Self::Over(_) => 0,
        }
    }
}

/// A match of `deluxe`.
#[derive(Clone, Debug)]
pub struct Deluxe {
    pub(super) phase: Phase,
    pub(super) chase: Chase,
    /// With the one in play.
    pub(super) lives: u8,
    pub(super) score: u32,
    /// Whether each of [`Fruit::ALL`] has been eaten.
    pub(super) fruit_eaten: [bool; Fruit::ALL.len()],
    /// The ticks for which the fruit's points are still shown.
    pub(super) fruit_popup_left: u16,
    /// The ticks for which the extra life is still announced.
    pub(super) life_popup_left: u16,
    pub(super) notices: Messages<Notice>,
    pub(super) rng: Rng,
}

impl Deluxe {
    pub(super) fn new(rng: Rng) -> Self {
        Self {
            phase: Phase::Ready { ticks_left: FIRST_READY_TICKS },
            chase: Chase::new(Level::new(1)),
            lives: LIVES,
            score: 0,
            fruit_eaten: Default::default(),
            fruit_popup_left: 0,
            life_popup_left: 0,
            notices: Messages::new(),
            rng,
        }
    }

    /// Returns whether Pac-Man can be steered now. A press ends no pause, so a held key cannot.
    pub(super) fn steer(&mut self, way: Direction) -> bool {
        match self.phase {
            Phase::Playing => self.chase.steer(way),
            Phase::Ready { .. } | Phase::AteGhost { .. } => {
                self.chase.hero.steer(way, self.chase.level.maze);
            }
            Phase::Ending { .. } | Phase::Over(_) => return false,
        }
        true
    }

    pub(super) fn advance(&mut self) {
        self.fruit_popup_left = self.fruit_popup_left.saturating_sub(1);
        self.life_popup_left = self.life_popup_left.saturating_sub(1);
        match &mut self.phase {
            Phase::Ready { ticks_left: 1 } | Phase::AteGhost { ticks_left: 1, .. } => {
                self.phase = Phase::Playing;
            }
            &mut Phase::Ending { ending, ticks_left: 1 } => self.continue_after(ending),
            Phase::Ready { ticks_left }
            | Phase::AteGhost { ticks_left, .. }
            | Phase::Ending { ticks_left, .. } => *ticks_left -= 1,
            Phase::Playing => self.play(),
            Phase::Over(_) => {}
        }
    }

    /// How the match ended, if it has.
    pub(super) const fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    fn play(&mut self) {
        let (fruit, score_before) = (self.chase.level.fruit(), self.score);
        let ending = self.chase.tick(&mut self.rng, &mut |event| match event {
            Event::AteDot => self.score += DOT_POINTS,
            Event::AteBigDot => self.score += BIG_DOT_POINTS,
            Event::AteFruit => {
                self.score += fruit.points();
                self.fruit_eaten[fruit as usize] = true;
                self.fruit_popup_left = POPUP_TICKS;
                self.notices.push(Notice::AteFruit(fruit));
            }
            Event::AteGhost { name, points } => {
                self.score += points;
                self.phase = Phase::AteGhost { points, ticks_left: GHOST_POINTS_TICKS };
                self.notices.push(Notice::AteGhost { name, points });
            }
            Event::BlinkySpeedsUp => self.notices.push(Notice::BlinkySpeedsUp),
        });
        if score_before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.lives += 1;
            self.life_popup_left = POPUP_TICKS;
            self.notices.push(Notice::ExtraLife);
        }
        if let Some(ending) = ending {
            self.end_chase(ending);
        }
    }

    fn end_chase(&mut self, ending: Ending) {
        self.phase = Phase::Ending { ending, ticks_left: ENDING_TICKS };
        (self.fruit_popup_left, self.life_popup_left) = (0, 0);
        let notice = match (ending, self.chase.level.number) {
            (Ending::CaughtBy(name), _) => {
                self.lives -= 1;
                Notice::CaughtBy(name)
            }
            (Ending::Cleared, LEVELS) => Notice::Won,
            (Ending::Cleared, level) => Notice::Cleared { level },
        };
        self.notices.push(notice);
    }

    fn continue_after(&mut self, ending: Ending) {
        let next = match ending {
            Ending::CaughtBy(_) => (self.lives > 0).then(|| self.chase.next_life()),
            Ending::Cleared => self.chase.level.next().map(Chase::new),
        };
        match next {
            Some(chase) => {
                self.chase = chase;
                self.phase = Phase::Ready { ticks_left: READY_TICKS };
            }
            None => self.phase = Phase::Over(ending),
        }
    }
}
