//! What each way of playing values. Whole numbers keep the choice the same on every machine.

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// For each row of the highest column; more for each above a high mark, and again above a dangerous one.
    pub height: i32,
    pub high: i32,
    pub dangerous: i32,
    pub holes: i32,
    pub rows_with_holes: i32,
    /// For each block over a hole.
    pub cover: i32,
    pub row_transitions: i32,
    /// For the differences in height between neighbours, and for their squares.
    pub steps: i32,
    pub squared_steps: i32,
    /// For each row that lacks only the lowest column.
    pub well_depth: i32,
    /// By that column's distance from the nearer wall.
    pub well_place: [i32; 5],
    /// For a place to turn a T into, by the rows that it would clear.
    pub t_slots: [i32; 3],
    /// For being able to make the next clear back-to-back.
    pub back_to_back_ready: i32,
    /// By the rows cleared, from none.
    pub clears: [i32; 5],
    /// By the rows cleared, from one.
    pub t_spins: [i32; 3],
    pub mini_t_spin: i32,
    /// For a T that clears nothing by a spin.
    pub wasted_t: i32,
    pub back_to_back: i32,
    pub combo: i32,
    pub empty_well: i32,
    /// For each key that the piece in play needs.
    pub key: i32,
}

impl Weights {
    /// Keeps the stack low and clean, and takes any clear.
    pub const CLEARING: Self = Self {
        height: -30,
        high: -100,
        dangerous: -400,
        holes: -200,
        rows_with_holes: -300,
        cover: -30,
        row_transitions: -30,
        steps: -20,
        squared_steps: -5,
        well_depth: 0,
        well_place: [0; 5],
        t_slots: [0; 3],
        back_to_back_ready: 0,
        clears: [0, 40, 80, 120, 160],
        t_spins: [40, 80, 120],
        mini_t_spin: 40,
        wasted_t: 0,
        back_to_back: 0,
        combo: 0,
        empty_well: 0,
        key: -20,
    };

    /// Builds for four rows at once.
    pub const FOUR_ROWS: Self = Self {
        height: -10,
        well_depth: 40,
        well_place: [40, 0, 0, 0, 0],
        clears: [0, -120, -80, -40, 500],
        key: -3,
        ..Self::CLEARING
    };

    /// Builds for T-spins and four rows, back-to-back, which both score and send the most. These were
    /// tuned by playing, for points in a marathon and for rows sent while garbage comes in.
    pub const SPINNING: Self = Self {
        height: -7,
        high: -120,
        dangerous: -400,
        holes: -53,
        rows_with_holes: -101,
        cover: -34,
        row_transitions: -22,
        steps: -17,
        squared_steps: -3,
        well_depth: 26,
        well_place: [-15, -17, 35, 34, 96],
        t_slots: [27, 241, 359],
        back_to_back_ready: 227,
        clears: [0, -101, -219, -148, 283],
        t_spins: [41, 473, 772],
        mini_t_spin: -102,
        wasted_t: -176,
        back_to_back: 98,
        combo: 20,
        empty_well: 600,
        key: -2,
    };
}
