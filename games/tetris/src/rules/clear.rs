//! Row clears and T-spins, and their base points.

/// The points for clearing 0 to 4 rows at once.
pub const ROW_POINTS: [i64; 5] = [0, 100, 300, 500, 800];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Mini,
    Full,
}

/// What one locked piece did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub rows: u8,
    pub spin: Option<Spin>,
}

impl Clear {
    pub fn points(self) -> i64 {
        match self.spin {
            None => ROW_POINTS[usize::from(self.rows)],
            Some(Spin::Mini) => 100 << self.rows,
            Some(Spin::Full) => 400 * (1 + i64::from(self.rows)),
        }
    }

    pub fn is_difficult(self) -> bool {
        self.rows == 4 || self.spin.is_some()
    }
}
