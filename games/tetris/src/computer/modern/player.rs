//! The players of the real-time modes: what each values, how far it looks and how fast it presses.

use super::weights::Weights;
use crate::rules::modern::queue::PREVIEWS;
use crate::rules::modern::{Goal, LEVELS, Modern};

/// The ticks after each key.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// Always this many, so gravity may put some places out of reach. The match goes on while it thinks.
    Steady(u32),
    /// This many, or as few as gravity demands. The match waits while it thinks, as in a demo or a hint.
    AtMost(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub weights: Weights,
    /// How many pieces it places in its search, and how many positions it keeps after each.
    pub depth: usize,
    pub width: usize,
    pub holds: bool,
    /// Whether it uses the soft drop, to slide or turn a piece under an overhang.
    pub tucks: bool,
    /// The most by which it misjudges a place, at random.
    pub error: i32,
    pub pace: Pace,
}

#[derive(Debug)]
pub struct Strength {
    pub id: &'static str,
    pub english: &'static str,
    pub spanish: &'static str,
    pub player: Player,
}

const BEST: Player = Player {
    weights: Weights::SPINNING,
    depth: 1 + PREVIEWS,
    width: 40,
    holds: true,
    tucks: true,
    error: 0,
    pace: Pace::AtMost(6),
};

const SIMPLE: Player = Player { weights: Weights::CLEARING, tucks: false, ..BEST };

/// The rivals of a versus, weakest first.
pub const STRENGTHS: [Strength; 5] = [
    Strength {
        id: "beginner",
        english: "Beginner",
        spanish: "Principiante",
        player: Player {
            depth: 1,
            width: 1,
            holds: false,
            error: 700,
            pace: Pace::Steady(28),
            ..SIMPLE
        },
    },
    Strength {
        id: "easy",
        english: "Easy",
        spanish: "Fácil",
        player: Player {
            weights: Weights::FOUR_ROWS,
            depth: 1,
            width: 1,
            holds: false,
            error: 100,
            pace: Pace::Steady(20),
            ..SIMPLE
        },
    },
    Strength {
        id: "medium",
        english: "Medium",
        spanish: "Intermedio",
        player: Player {
            weights: Weights::FOUR_ROWS,
            depth: 2,
            width: 4,
            pace: Pace::Steady(15),
            ..SIMPLE
        },
    },
    Strength {
        id: "hard",
        english: "Hard",
        spanish: "Difícil",
        player: Player { depth: 4, width: 8, pace: Pace::Steady(10), ..BEST },
    },
    Strength {
        id: "master",
        english: "Master",
        spanish: "Maestro",
        player: Player { pace: Pace::Steady(6), ..BEST },
    },
];

impl Player {
    /// The player of a mode for one.
    pub fn alone(game: &Modern) -> Self {
        match game.goal {
            Goal::Sprint => Self { depth: 4, width: 12, pace: Pace::AtMost(3), ..SIMPLE },
            Goal::Ultra => Self { pace: Pace::AtMost(4), ..BEST },
            // A demo stays at the top speed for hours, so each piece there must be cheap and safe.
            _ if game.level >= *LEVELS.end() => {
                Self { weights: Weights::FOUR_ROWS, depth: 3, width: 4, ..BEST }
            }
            _ => BEST,
        }
    }

    /// Whether it builds slots for T-spins.
    pub fn spins(&self) -> bool {
        self.weights.t_slots != [0; 3]
    }
}
