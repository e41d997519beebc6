//! Back-to-back clears and combos, and the points that they add.

use super::clear::Clear;

const COMBO_POINTS: i64 = 50;

/// What one locked piece did, given those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub clear: Clear,
    pub is_back_to_back: bool,
    /// How many pieces in a row cleared something just before this one did.
    pub combo: u32,
    pub empties_well: bool,
}

/// The points for one locked piece, by their reason.
#[derive(Clone, Copy, Debug)]
pub struct Award {
    pub base: i64,
    pub back_to_back: i64,
    pub combo: i64,
}

impl Feat {
    pub fn award(self, level: i64) -> Award {
        let base = self.clear.points() * level;
        Award {
            base,
            back_to_back: if self.is_back_to_back { base / 2 } else { 0 },
            combo: COMBO_POINTS * i64::from(self.combo) * level,
        }
    }
}

/// What earlier pieces add to the next one's clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// How many pieces in a row have cleared something.
    clears: u32,
    pub last_clear_was_difficult: bool,
}

impl Streaks {
    pub fn record(&mut self, clear: Clear, empties_well: bool) -> Feat {
        let feat = Feat { clear, is_back_to_back: false, combo: 0, empties_well };
        if clear.rows == 0 {
            self.clears = 0;
            return feat;
        }
        let is_back_to_back = clear.is_difficult() && self.last_clear_was_difficult;
        let combo = self.clears;
        self.clears += 1;
        self.last_clear_was_difficult = clear.is_difficult();
        Feat { is_back_to_back, combo, ..feat }
    }
}
