//! Shows a move as a series of frames.

use ficha_sdk::Position;

use super::effects::{self, effect};
use super::frame::{Banner, Caption, Frame, Look, Mark};
use super::praise::Praise;
use super::rules::{
    Axis, Blast, Cells, Finale, Grid, MoveReport, Piece, Reach, SPARE_MOVE_POINTS, Step, Wave,
};
use crate::art::burst_sound;
use crate::show::{Act, Effect};
use crate::swap::{SIDE, Swap};
use crate::timeline::Timeline;

// How long each picture shows, in ticks of a thirtieth of a second.
const LIFT: u8 = 1;
const SWAPPED: u8 = 2;
const REFUSED: u8 = 6;
const FLASH: u8 = 3;
const PAIR_FLASH: u8 = 9;
const BLAST_STAGE: u8 = 2;
const BURST: u8 = 7;
const FIRST_ROW_OF_A_FALL: u8 = 2;
const LATER_ROW_OF_A_FALL: u8 = 1;
const BANNER: u8 = 16;
const SPARE_MOVE: u8 = 2;
const SPREAD: u8 = 7;
/// The last board, before the result covers it.
const LAST_LOOK: u8 = 12;

/// How far a blast has come at each stage.
const BLAST_RADII: [u8; 3] = [1, 3, SIDE as u8];
/// Waves after these, and the cascade of a finale, show for half as long.
const WAVES_AT_FULL_LENGTH: usize = 4;

pub type Animation = Timeline<Frame>;

/// Two candies change places, and change back.
pub fn of_refusal(start: Frame, swap: Swap) -> Animation {
    let (grid, cells) = (start.state.grid, swap.cells().into_iter().collect());
    let mut builder = Builder::new(start);
    builder.swap(swap, false);
    builder.frames.play("refusal");
    builder.show(builder.now().marked(cells, Mark::Refused), REFUSED);
    builder.now.state.grid = grid;
    builder.show(builder.now().marked(cells, Mark::Moving), SWAPPED);
    builder.frames
}

/// A move from `start`, which added this many `notices`. Any notice of a bonus is the last.
pub fn of_move(start: Frame, swap: Swap, report: &MoveReport, notices: usize) -> Animation {
    let mut builder = Builder::new(start);
    builder.now.pending_notices = notices;
    builder.now.moves_left -= 1;
    builder.swap(swap, true);
    for (index, step) in report.steps.iter().enumerate() {
        let Wave { pair, multiplier, .. } = step.wave;
        builder.now.caption =
            pair.map(Caption::Pair).or((multiplier > 1).then_some(Caption::Multiplier(multiplier)));
        builder.is_hurried = index >= WAVES_AT_FULL_LENGTH;
        builder.step(step, index);
    }
    builder.is_hurried = false;
    builder.now.caption = None;
    builder.now.pending_notices =
        report.finale.as_ref().map_or(0, |finale| usize::from(finale.points > 0));
    if let Some(finale) = &report.finale {
        builder.finale(finale);
    } else if let Some(praise) = Praise::of(report.steps.len()) {
        builder.frames.play("praise");
        builder.show(builder.now().under(Banner::Praise(praise)), BANNER);
    }
    if let Some(cell) = report.spread {
        builder.now.state.grid[cell] = Piece::Chocolate;
        builder.frames.add([effect(Act::Grow, Piece::Chocolate, cell)]);
        builder.frames.play("spread");
        builder.show(builder.now().marked(Cells::one(cell), Mark::Lit), SPREAD);
    }
    if let Some(reshuffled) = &report.reshuffled {
        builder.reshuffle(reshuffled);
    }
    builder.frames
}

/// Collects the frames of an animation.
struct Builder {
    frames: Animation,
    /// How far the move has got, with nothing marked.
    now: Frame,
    is_hurried: bool,
}

impl Builder {
    fn new(now: Frame) -> Self {
        Self { frames: Animation::default(), now, is_hurried: false }
    }

    fn now(&self) -> Frame {
        self.now.clone()
    }

    fn show(&mut self, frame: Frame, ticks: u8) {
        self.frames.push(frame, if self.is_hurried { ticks.div_ceil(2) } else { ticks });
    }

    fn swap(&mut self, swap: Swap, is_legal: bool) {
        let grid = &self.now.state.grid;
        self.frames.add(Effect::of_swap(swap, is_legal, |at| effects::sweet(grid[at])));
        self.frames.play("swap");
        let cells = swap.cells().into_iter().collect();
        self.show(self.now().marked(cells, Mark::Moving), LIFT);
        self.now.state.grid = self.now.state.grid.swapped(swap);
        self.show(self.now().marked(cells, Mark::Moving), SWAPPED);
    }

    fn step(&mut self, step: &Step, index: usize) {
        let Step { wave, filled } = step;
        self.now.state.grid = wave.before;
        let lit = self.now().marked(wave.triggers, Mark::Lit);
        self.show(lit.clone(), if wave.pair.is_some() { PAIR_FLASH } else { FLASH });
        self.frames.add(effects::of_blasts(wave));
        effects::blast_sounds(wave).for_each(|sound| self.frames.play(sound));
        if !wave.blasts.is_empty() {
            for radius in BLAST_RADII {
                let looks =
                    wave.blasts.iter().flat_map(|blast| blast_looks(blast, radius, &wave.before));
                self.show(lit.clone().covered(looks), BLAST_STAGE);
            }
        }
        let start = self.frames.end();
        self.frames.play(burst_sound(index));
        effects::clearing_sounds(wave).for_each(|sound| self.frames.play(sound));
        self.burst(wave);
        self.fall(filled);
        let ticks = (self.frames.end() - start) as u16;
        self.frames.script.add(start, effects::of_clearing(step, ticks));
    }

    fn burst(&mut self, wave: &Wave) {
        self.now.state = wave.cleared;
        let gaps = wave.cleared.grid.find(|piece| piece == Piece::Empty);
        let bursts = gaps.iter().map(|cell| (cell, Look::Burst(wave.before[cell].flavour())));
        let points = wave.awards.iter().map(|&(cell, points)| (cell, Look::Points(points)));
        self.show(
            self.now().marked(wave.hit - gaps, Mark::Lit).covered(bursts).covered(points),
            BURST,
        );
    }

    /// In each frame, all that is above a column's lowest gap drops a place, and a new candy enters.
    fn fall(&mut self, filled: &Grid) {
        let mut ticks = FIRST_ROW_OF_A_FALL;
        let movable = filled.find(|piece| !piece.is_fixed());
        while self.now.state.grid.pieces().any(|piece| piece == Piece::Empty) {
            let grid = &mut self.now.state.grid;
            for column in 0..SIDE {
                let line = Cells::line(Position::new(0, column), Axis::Column);
                let places: Vec<_> = (movable & line).iter().collect();
                let is_gap = |&cell: &Position| grid[cell] == Piece::Empty;
                let Some(lowest) = places.iter().rposition(is_gap) else { continue };
                let gaps = places.iter().copied().filter(is_gap).count();
                let mut falling = filled[places[gaps - 1]];
                for &cell in &places[..=lowest] {
                    std::mem::swap(&mut falling, &mut grid[cell]);
                }
            }
            self.show(self.now(), ticks);
            ticks = LATER_ROW_OF_A_FALL;
        }
    }

    fn finale(&mut self, finale: &Finale) {
        self.frames.play("praise");
        self.show(self.now().under(Banner::Won), BANNER);
        self.now.caption = (finale.points > 0).then_some(Caption::Bonus);
        for &striped in &finale.striped {
            self.now.moves_left -= 1;
            self.now.state.score += SPARE_MOVE_POINTS;
            if let Some((cell, piece)) = striped {
                self.now.state.grid[cell] = piece;
                let acts = [Act::Chip, Act::Points(SPARE_MOVE_POINTS)];
                self.frames.add(acts.map(|act| effect(act, piece, cell)));
            }
            self.frames.play("spare");
            let points = striped.map(|(cell, _)| (cell, Look::Points(SPARE_MOVE_POINTS)));
            self.show(self.now().covered(points), SPARE_MOVE);
        }
        for (index, step) in finale.steps.iter().enumerate() {
            self.is_hurried = index > 0;
            self.step(step, index);
        }
        self.is_hurried = false;
        self.now.pending_notices = 0;
        self.show(self.now(), LAST_LOOK);
    }

    /// The stuck candies fade, and the new ones cover them from the top.
    fn reshuffle(&mut self, reshuffled: &Grid) {
        let mut stuck = reshuffled.find(Piece::is_plain);
        self.frames.play("shuffle");
        self.show(self.now().marked(stuck, Mark::Stuck).under(Banner::Reshuffle), BANNER);
        for row in 0..SIDE {
            let line = Cells::line(Position::new(row, 0), Axis::Row);
            line.iter().for_each(|cell| self.now.state.grid[cell] = reshuffled[cell]);
            stuck = stuck - line;
            self.show(self.now().marked(stuck, Mark::Stuck), LATER_ROW_OF_A_FALL);
        }
    }
}

/// What shows of a blast that has come `radius` cells from its origin.
fn blast_looks(blast: &Blast, radius: u8, before: &Grid) -> impl Iterator<Item = (Position, Look)> {
    let flavour = match (blast.reach, before[blast.origin]) {
        (Reach::Flavour(flavour), _) | (_, Piece::Primed(flavour, _)) => Some(flavour),
        (_, piece) => piece.flavour(),
    };
    let reached = blast.cells & Cells::square(blast.origin, radius);
    reached.iter().map(move |cell| (cell, Look::Blast(blast.reach, flavour)))
}
