//! Retells a move as a series of pictures. They are all drawn beforehand, so a tick only counts.

use std::collections::VecDeque;

use ficha_sdk::Position;

use crate::rules::{Block, Flavour, Grid, Report, SIDE, Swap, Wave};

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
pub enum Look {
    Candy(Flavour, Mark),
    Burst(Flavour),
    /// What a block scored, in the middle of its burst.
    Points(u32),
    Empty,
}

/// The look of every cell, by column and then from the top.
type Picture = [[Look; SIDE as usize]; SIDE as usize];

/// One picture, with how far the move has got.
#[derive(Debug)]
pub struct Frame {
    picture: Picture,
    ticks: u8,
    /// The move's points that are still to be shown.
    pub points_to_come: u32,
    /// How many of the latest messages would give away what is still to be shown.
    pub news_to_come: usize,
}

impl Frame {
    pub fn look(&self, cell: Position) -> Look {
        self.picture[usize::from(cell.column)][usize::from(cell.row)]
    }
}

/// The frames that are left to show.
#[derive(Debug, Default)]
pub struct Animation(VecDeque<Frame>);

impl Animation {
    /// Two candies change places, and change back.
    pub fn of_refusal(grid: &Grid, swap: Swap) -> Self {
        let mut reel = Reel::default();
        reel.swap(grid, swap);
        reel.show(marked(&grid.swapped(swap), swap, Mark::Refused), REFUSED);
        reel.show(marked(grid, swap, Mark::Moving), SWAPPED);
        Self(reel.frames)
    }

    /// A move from the board `before`, of which `news` messages tell, the swap's own blocks first.
    pub fn of_move(before: &Grid, swap: Swap, report: &Report, news: usize) -> Self {
        let blocks = report.waves.iter().flat_map(|wave| &wave.blocks);
        let points_to_come = blocks.map(Block::points).sum();
        let mut reel = Reel { frames: VecDeque::new(), points_to_come, news_to_come: news };
        reel.swap(before, swap);
        let mut grid = before.swapped(swap);
        for (index, wave) in report.waves.iter().enumerate() {
            reel.flash(&grid, wave);
            if index == 0 {
                reel.news_to_come -= wave.blocks.len();
            }
            reel.burst(&grid, wave);
            reel.fall(&grid, wave);
            grid = wave.after;
        }
        if let Some(reshuffled) = &report.reshuffled {
            reel.news_to_come = 0;
            reel.reshuffle(&grid, reshuffled);
        }
        Self(reel.frames)
    }

    /// The frame on show, until the animation ends.
    pub fn frame(&self) -> Option<&Frame> {
        self.0.front()
    }

    pub fn tick(&mut self) {
        self.0.pop_front_if(|frame| {
            frame.ticks -= 1;
            frame.ticks == 0
        });
    }

    pub fn skip(&mut self) {
        self.0.clear();
    }
}

/// An animation being drawn.
#[derive(Default)]
struct Reel {
    frames: VecDeque<Frame>,
    points_to_come: u32,
    news_to_come: usize,
}

impl Reel {
    fn show(&mut self, picture: Picture, ticks: u8) {
        let Self { points_to_come, news_to_come, .. } = *self;
        self.frames.push_back(Frame { picture, ticks, points_to_come, news_to_come });
    }

    fn swap(&mut self, grid: &Grid, swap: Swap) {
        self.show(marked(grid, swap, Mark::Moving), LIFT);
        self.show(marked(&grid.swapped(swap), swap, Mark::Moving), SWAPPED);
    }

    fn flash(&mut self, grid: &Grid, wave: &Wave) {
        self.show(with_blocks(grid, wave, |flavour| Look::Candy(flavour, Mark::Matched)), FLASH);
    }

    fn burst(&mut self, grid: &Grid, wave: &Wave) {
        let mut picture = with_blocks(grid, wave, Look::Burst);
        for block in &wave.blocks {
            let middle = block.rows.start + block.rows.len() / 2;
            picture[usize::from(block.column)][middle] = Look::Points(block.points());
            self.points_to_come -= block.points();
        }
        self.show(picture, BURST);
    }

    /// In each frame, all that is above a column's lowest gap drops a row, and a new candy enters.
    fn fall(&mut self, grid: &Grid, wave: &Wave) {
        let mut picture = with_blocks(grid, wave, |_| Look::Empty);
        while picture.as_flattened().contains(&Look::Empty) {
            for (looks, after) in picture.iter_mut().zip(&wave.after.0) {
                let Some(lowest) = looks.iter().rposition(|&look| look == Look::Empty) else {
                    continue;
                };
                let gaps = looks.iter().filter(|&&look| look == Look::Empty).count();
                looks[..=lowest].rotate_right(1);
                looks[0] = Look::Candy(after.0[gaps - 1], Mark::Plain);
            }
            self.show(picture, FALL_ONE_ROW);
        }
    }

    /// The stuck board fades, and the new one covers it from the top.
    fn reshuffle(&mut self, stuck: &Grid, reshuffled: &Grid) {
        let mut picture = whole(stuck, Mark::Stuck);
        self.show(picture, STUCK);
        for row in 0..usize::from(SIDE) {
            for (looks, candies) in picture.iter_mut().zip(&reshuffled.0) {
                looks[row] = Look::Candy(candies.0[row], Mark::Plain);
            }
            self.show(picture, DEAL_ONE_ROW);
        }
    }
}

fn whole(grid: &Grid, mark: Mark) -> Picture {
    grid.0.map(|column| column.0.map(|flavour| Look::Candy(flavour, mark)))
}

fn marked(grid: &Grid, swap: Swap, mark: Mark) -> Picture {
    let mut picture = whole(grid, Mark::Plain);
    for cell in swap.cells() {
        picture[usize::from(cell.column)][usize::from(cell.row)] = Look::Candy(grid[cell], mark);
    }
    picture
}

fn with_blocks(grid: &Grid, wave: &Wave, look: impl Fn(Flavour) -> Look) -> Picture {
    let mut picture = whole(grid, Mark::Plain);
    for block in &wave.blocks {
        let column = usize::from(block.column);
        picture[column][block.rows.clone()].fill(look(grid.0[column].0[block.rows.start]));
    }
    picture
}
