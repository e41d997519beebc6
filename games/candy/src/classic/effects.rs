//! The effects of a wave.

use ficha_sdk::Position;

use super::rules::{Grid, Wave};
use crate::show::{Act, Effect, Sweet};
use crate::swap::SIDE;

/// Its blocks burst on `grid`, and the candies over them have landed after `ticks`.
pub fn of_wave(grid: &Grid, wave: &Wave, ticks: u16) -> Vec<Effect> {
    let effect = |act, grid: &Grid, at| Effect { act, sweet: Sweet::candy(grid[at]), at };
    let mut effects = Vec::new();
    for block in &wave.blocks {
        let cell = |row: usize| Position::new(row as u16, block.column);
        effects.extend(block.rows.clone().map(|row| effect(Act::Burst, grid, cell(row))));
        let middle = cell(block.rows.start + block.rows.len() / 2);
        effects.push(effect(Act::Points(block.points()), grid, middle));
    }
    for blocks in wave.blocks.chunk_by(|a, b| a.column == b.column) {
        let is_gap = |row| blocks.iter().any(|block| block.rows.contains(&row));
        let kept = (0..usize::from(SIDE)).rev().filter(|&row| !is_gap(row)).map(|row| row as i16);
        let sources = kept.chain((1..).map(|above: i16| -above));
        for (to, row) in (0..SIDE).rev().zip(sources).filter(|&(to, row)| to as i16 != row) {
            let at = Position::new(to, blocks[0].column);
            effects.push(effect(Act::Fall { row, ticks, is_new: false }, &wave.after, at));
        }
    }
    effects
}
