//! Shows a move as a series of frames.

use ficha_sdk::Position;

use super::effects;
use super::rules::{Block, Grid, MoveReport, Wave};
use crate::art::burst_sound;
use crate::flavour::Flavour;
use crate::show::{Effect, Sweet};
use crate::swap::{SIDE, Swap};
use crate::timeline::Timeline;

// How long each picture shows, in ticks of a thirtieth of a second.
const LIFT: u8 = 2;
const SWAPPED: u8 = 3;
const REFUSED: u8 = 6;
const FLASH: u8 = 4;
const BURST: u8 = 6;
const FALL_ONE_ROW: u8 = 2;
const STUCK: u8 = 15;
const DEAL_ONE_ROW: u8 = 1;

/// How a candy is set off from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Selected,
    Moving,
    Refused,
    Matched,
    Stuck,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellContent {
    Candy(Flavour, Mark),
    Burst(Flavour),
    /// What a block scored, in the middle of its burst.
    Points(u32),
    Empty,
}

/// The look of every cell, by column and then from the top.
type Picture = [[CellContent; SIDE as usize]; SIDE as usize];

/// One picture, with how far the move has got.
#[derive(Debug)]
pub struct Frame {
    picture: Picture,
    /// The move's points that are still to be shown.
    pub pending_points: u32,
    /// How many of the latest messages are hidden, because they report what is still to be shown.
    pub pending_notices: usize,
}

impl Frame {
    pub fn look(&self, cell: Position) -> CellContent {
        self.picture[usize::from(cell.column)][usize::from(cell.row)]
    }
}

pub type Animation = Timeline<Frame>;

/// Two candies change places, and change back.
pub fn of_refusal(grid: &Grid, swap: Swap) -> Animation {
    let mut builder = AnimationBuilder::default();
    builder.swap(grid, swap, false);
    builder.frames.play("refusal");
    builder.show(marked(&grid.swapped(swap), swap, Mark::Refused), REFUSED);
    builder.show(marked(grid, swap, Mark::Moving), SWAPPED);
    builder.frames
}

/// A move from the board `before`. It added this many `notices`, the swap's own blocks first.
pub fn of_move(before: &Grid, swap: Swap, report: &MoveReport, notices: usize) -> Animation {
    let blocks = report.waves.iter().flat_map(|wave| &wave.blocks);
    let pending_points = blocks.map(Block::points).sum();
    let mut builder =
        AnimationBuilder { frames: Animation::default(), pending_points, pending_notices: notices };
    builder.swap(before, swap, true);
    let mut grid = before.swapped(swap);
    for (index, wave) in report.waves.iter().enumerate() {
        builder.flash(&grid, wave);
        if index == 0 {
            builder.pending_notices -= wave.blocks.len();
        }
        let start = builder.frames.end();
        builder.frames.play(burst_sound(index));
        builder.burst(&grid, wave);
        builder.fall(&grid, wave);
        let ticks = (builder.frames.end() - start) as u16;
        builder.frames.script.add(start, effects::of_wave(&grid, wave, ticks));
        grid = wave.after;
    }
    if let Some(reshuffled) = &report.reshuffled {
        builder.pending_notices = 0;
        builder.reshuffle(&grid, reshuffled);
    }
    builder.frames
}

/// Collects the frames of an animation.
#[derive(Default)]
struct AnimationBuilder {
    frames: Animation,
    pending_points: u32,
    pending_notices: usize,
}

impl AnimationBuilder {
    fn show(&mut self, picture: Picture, ticks: u8) {
        let Self { pending_points, pending_notices, .. } = *self;
        self.frames.push(Frame { picture, pending_points, pending_notices }, ticks);
    }

    fn swap(&mut self, grid: &Grid, swap: Swap, is_legal: bool) {
        self.frames.add(Effect::of_swap(swap, is_legal, |at| Sweet::candy(grid[at])));
        self.frames.play("swap");
        self.show(marked(grid, swap, Mark::Moving), LIFT);
        self.show(marked(&grid.swapped(swap), swap, Mark::Moving), SWAPPED);
    }

    fn flash(&mut self, grid: &Grid, wave: &Wave) {
        self.show(
            with_blocks(grid, wave, |flavour| CellContent::Candy(flavour, Mark::Matched)),
            FLASH,
        );
    }

    fn burst(&mut self, grid: &Grid, wave: &Wave) {
        let mut picture = with_blocks(grid, wave, CellContent::Burst);
        for block in &wave.blocks {
            let middle = block.rows.start + block.rows.len() / 2;
            picture[usize::from(block.column)][middle] = CellContent::Points(block.points());
            self.pending_points -= block.points();
        }
        self.show(picture, BURST);
    }

    /// In each frame, all that is above a column's lowest gap drops a row, and a new candy enters.
    fn fall(&mut self, grid: &Grid, wave: &Wave) {
        let mut picture = with_blocks(grid, wave, |_| CellContent::Empty);
        while picture.as_flattened().contains(&CellContent::Empty) {
            for (looks, after) in picture.iter_mut().zip(&wave.after.0) {
                let Some(lowest) = looks.iter().rposition(|&look| look == CellContent::Empty)
                else {
                    continue;
                };
                let gaps = looks.iter().filter(|&&look| look == CellContent::Empty).count();
                looks[..=lowest].rotate_right(1);
                looks[0] = CellContent::Candy(after.0[gaps - 1], Mark::Plain);
            }
            self.show(picture, FALL_ONE_ROW);
        }
    }

    /// The stuck board fades, and the new one covers it from the top.
    fn reshuffle(&mut self, stuck: &Grid, reshuffled: &Grid) {
        let mut picture = whole(stuck, Mark::Stuck);
        self.frames.play("shuffle");
        self.show(picture, STUCK);
        for row in 0..usize::from(SIDE) {
            for (looks, candies) in picture.iter_mut().zip(&reshuffled.0) {
                looks[row] = CellContent::Candy(candies.0[row], Mark::Plain);
            }
            self.show(picture, DEAL_ONE_ROW);
        }
    }
}

fn whole(grid: &Grid, mark: Mark) -> Picture {
    grid.0.map(|column| column.0.map(|flavour| CellContent::Candy(flavour, mark)))
}

fn marked(grid: &Grid, swap: Swap, mark: Mark) -> Picture {
    let mut picture = whole(grid, Mark::Plain);
    for cell in swap.cells() {
        picture[usize::from(cell.column)][usize::from(cell.row)] =
            CellContent::Candy(grid[cell], mark);
    }
    picture
}

fn with_blocks(grid: &Grid, wave: &Wave, look: impl Fn(Flavour) -> CellContent) -> Picture {
    let mut picture = whole(grid, Mark::Plain);
    for block in &wave.blocks {
        let column = usize::from(block.column);
        picture[column][block.rows.clone()].fill(look(grid.0[column].0[block.rows.start]));
    }
    picture
}
