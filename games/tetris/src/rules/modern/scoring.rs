//! Multiplies points by the level, and adds the bonuses for back-to-back clears and combos.

use crate::rules::clear::Clear;

const COMBO_POINTS: i64 = 50;

/// The points for one locked piece, by their reason.
#[derive(Clone, Copy, Debug, Default)]
pub struct Award {
    pub base: i64,
    pub back_to_back: i64,
    pub combo: i64,
    pub combo_length: i64,
}

/// What earlier pieces add to the next one's points.
#[derive(Debug, Default)]
pub struct Streaks {
    /// How many pieces in a row have cleared something.
    clears: i64,
    last_clear_was_difficult: bool,
}

impl Streaks {
    pub fn award(&mut self, clear: Clear, level: i64) -> Award {
        let base = clear.points() * level;
        if clear.rows == 0 {
            self.clears = 0;
            return Award { base, ..Award::default() };
        }
        let back_to_back = clear.is_difficult() && self.last_clear_was_difficult;
        let combo_length = self.clears;
        self.clears += 1;
        self.last_clear_was_difficult = clear.is_difficult();
        Award {
            base,
            back_to_back: if back_to_back { base / 2 } else { 0 },
            combo: COMBO_POINTS * combo_length * level,
            combo_length,
        }
    }
}
