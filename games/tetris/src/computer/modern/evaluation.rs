//! How good a stack and a clear are: sums of their features, each times its weight.

use super::stack::{COLUMNS, Stack, holes};
use super::weights::Weights;
use crate::rules::clear::Spin;
use crate::rules::grid::{ALL_ROWS, HEIGHT, HIDDEN};
use crate::rules::piece::{Kind, Piece};
use crate::rules::scoring::Feat;

/// The value of a stack in the way of the next piece: worse than any that is not.
const BLOCKED_ENTRY: i32 = -100_000;
/// The columns and the rows where pieces enter.
const ENTRY_COLUMNS: std::ops::Range<usize> = 3..7;
const ENTRY_ROWS: i32 = 2;
/// The heights from which a stack is high, and in danger.
const HIGH: i32 = 10;
const DANGEROUS: i32 = 14;
/// More blocks over a hole, or more rows ready for an I, change little.
const DEEPEST_COVER: u32 = 6;
const DEEPEST_WELL: u32 = 8;

pub fn clear_value(feat: Feat, kind: Kind, weights: &Weights) -> i32 {
    let rows = usize::from(feat.clear.rows);
    let base = match feat.clear.spin {
        Some(Spin::Full) if rows > 0 => weights.t_spins[rows - 1],
        Some(Spin::Mini) if rows > 0 => weights.mini_t_spin,
        _ if kind == Kind::T => weights.clears[rows] + weights.wasted_t,
        _ => weights.clears[rows],
    };
    base + weights.back_to_back * i32::from(feat.is_back_to_back)
        + weights.combo * feat.combo as i32
        + weights.empty_well * i32::from(feat.empties_well)
}

/// `garbage` is the rows that have risen or will, and `t_pieces` how many slots can soon be filled.
pub fn stack_value(stack: &Stack, garbage: u32, t_pieces: u8, weights: &Weights) -> i32 {
    let mut stack = *stack;
    let mut heights = heights(&stack);
    let entry = heights[ENTRY_COLUMNS].iter().fold(0, |most, &height| most.max(height));
    let mut value =
        BLOCKED_ENTRY * (entry + garbage as i32 + ENTRY_ROWS - i32::from(HEIGHT)).max(0);

    // A slot looks like a hole, so a stack with a finished one is judged as the T will leave it.
    for _ in 0..t_pieces {
        let Some(slot) = t_slot(&stack, &heights) else { break };
        let mut after = stack;
        let rows = after.place(slot);
        value += weights.t_slots[usize::from(rows)];
        if rows < 2 {
            break;
        }
        (stack, heights) = (after, self::heights(&after));
    }

    let highest = heights.iter().fold(0, |most, &height| most.max(height)) + garbage as i32;
    value
        + weights.height * highest
        + weights.high * (highest - HIGH).max(0)
        + weights.dangerous * (highest - DANGEROUS).max(0)
        + weights.row_transitions * row_transitions(&stack)
        + holes_value(&stack, weights)
        + surface_value(&stack, &heights, weights)
}

fn heights(stack: &Stack) -> [i32; COLUMNS] {
    stack.columns.map(|column| ALL_ROWS as i32 - column.trailing_zeros() as i32)
}

/// Where a T could be dropped beside an overhang and turned under it, pointing down.
fn t_slot(stack: &Stack, heights: &[i32; COLUMNS]) -> Option<Piece> {
    (1..COLUMNS - 1).find_map(|middle| {
        let (left, right) = (middle - 1, middle + 1);
        let (open, covered) =
            if heights[left] < heights[right] { (left, right) } else { (right, left) };
        if heights[middle] >= heights[open] || heights[covered] < heights[open] + 2 {
            return None;
        }
        // The row of the T's three cells, where the covered side needs a gap between two blocks.
        let row = ALL_ROWS as i32 - heights[open] - 1;
        let piece = Piece { kind: Kind::T, turns: 2, row: row as i8 - HIDDEN, column: left as i8 };
        (stack.columns[covered] >> (row - 1) & 0b111 == 0b101).then_some(piece)
    })
}

/// How often the rows change between taken and empty, from wall to wall.
fn row_transitions(stack: &Stack) -> i32 {
    let (mut count, mut previous) = (0, !0);
    for column in stack.columns {
        count += (column ^ previous).count_ones();
        previous = column;
    }
    (count + previous.count_zeros()) as i32
}

fn holes_value(stack: &Stack, weights: &Weights) -> i32 {
    let (mut value, mut rows) = (0, 0);
    for column in stack.columns {
        let holes = holes(column);
        if holes != 0 {
            let over_the_lowest = column & !0 >> holes.leading_zeros();
            value += weights.holes * holes.count_ones() as i32
                + weights.cover * over_the_lowest.count_ones().min(DEEPEST_COVER) as i32;
            rows |= holes;
        }
    }
    value + weights.rows_with_holes * rows.count_ones() as i32
}

/// The lowest column is the well, kept open for an I. The rest should be level.
fn surface_value(stack: &Stack, heights: &[i32; COLUMNS], weights: &Weights) -> i32 {
    let well =
        (1..COLUMNS).fold(0, |low, index| if heights[index] <= heights[low] { index } else { low });
    let (mut full, mut steps, mut squares) = (!0, 0, 0);
    let mut previous = heights[usize::from(well == 0)];
    for (index, (column, &height)) in stack.columns.iter().zip(heights).enumerate() {
        if index != well {
            full &= column;
            steps += (height - previous).abs();
            squares += (height - previous).pow(2);
            previous = height;
        }
    }
    let from_its_floor = full.unbounded_shl(u32::BITS - stack.columns[well].trailing_zeros());
    weights.well_depth * from_its_floor.leading_ones().min(DEEPEST_WELL) as i32
        + weights.well_place[well.min(COLUMNS - 1 - well)]
        + weights.steps * steps
        + weights.squared_steps * squares
}
