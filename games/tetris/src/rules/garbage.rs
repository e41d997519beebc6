//! The rows that a clear sends to the rival, and those that wait to rise into a well.

use ficha_sdk::Rng;
use ficha_sdk::rand::RngExt;

use super::clear::Spin;
use super::grid::WIDTH;
use super::scoring::Feat;

/// The most rows that rise under one piece.
pub const MOST_RISING: u32 = 10;
const PLAIN_ROWS: [u32; 5] = [0, 0, 1, 2, 4];
/// By the clears that came straight before. Longer combos add the last.
const COMBO_ROWS: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const EMPTY_WELL_ROWS: u32 = 10;
const NEW_HOLE_PERCENT: u32 = 30;

pub fn rows_sent(feat: Feat) -> u32 {
    let rows = u32::from(feat.clear.rows);
    if rows == 0 {
        return 0;
    }
    if feat.empties_well {
        return EMPTY_WELL_ROWS;
    }
    let base = match feat.clear.spin {
        None => PLAIN_ROWS[rows as usize],
        Some(Spin::Mini) => rows - 1,
        Some(Spin::Full) => 2 * rows,
    };
    let combo = COMBO_ROWS[(feat.combo as usize).min(COMBO_ROWS.len() - 1)];
    base + u32::from(feat.is_back_to_back) + combo
}

/// What became of the rows that one clear sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    /// Those that cancelled the sender's own incoming rows.
    pub cancelled: u32,
    /// Those that went on to the rival.
    pub delivered: u32,
}

/// One well's side of the exchange.
#[derive(Debug)]
pub struct Garbage {
    pub incoming: u32,
    /// Rows that the rival has yet to be given.
    pub outgoing: u32,
    /// All the rows sent so far, with those that cancelled others.
    pub sent: u32,
    hole: i8,
    rng: Rng,
}

impl Garbage {
    pub fn new(mut rng: Rng) -> Self {
        Self { incoming: 0, outgoing: 0, sent: 0, hole: rng.random_range(0..WIDTH), rng }
    }

    pub fn send(&mut self, rows: u32) -> Attack {
        let cancelled = rows.min(self.incoming);
        let delivered = rows - cancelled;
        self.incoming -= cancelled;
        self.outgoing += delivered;
        self.sent = self.sent.saturating_add(rows);
        Attack { cancelled, delivered }
    }

    /// Takes the rows that rise now off the meter, and gives the column of each one's hole.
    pub fn rise(&mut self) -> Vec<i8> {
        let rows = self.incoming.min(MOST_RISING);
        self.incoming -= rows;
        (0..rows).map(|_| self.next_hole()).collect()
    }

    fn next_hole(&mut self) -> i8 {
        if self.rng.random_ratio(NEW_HOLE_PERCENT, 100) {
            self.hole = (self.hole + self.rng.random_range(1..WIDTH)) % WIDTH;
        }
        self.hole
    }
}
