//! One step of a move: all that is cleared at once, before anything falls.

use ficha_sdk::Position;

use super::group::Group;
use super::{Axis, Cells, Grid, Pair, Piece, Special, State};
use crate::flavour::Flavour;
use crate::swap::Swap;

const CANDY_POINTS: u32 = 20;
/// For a layer of jelly or icing, a cage, or a square of chocolate.
const OBSTACLE_POINTS: u32 = 50;
const ACORN_POINTS: u32 = 500;
const WRAPPED_RADIUS: u8 = 1;
const TWO_WRAPPED_RADIUS: u8 = 2;

fn points_for_making(special: Special) -> u32 {
    match special {
        Special::Striped => 40,
        Special::Wrapped => 100,
        Special::Bomb => 200,
    }
}

/// What sets a wave off, beside the lines on the board.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    /// A swap that the board allows.
    Swap(Swap),
    /// The end of a level, which fires every special candy.
    Finale,
    /// The wave before it.
    Fall,
}

/// What a special candy hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Line(Axis),
    Square(u8),
    Flavour(Flavour),
    Board,
}

/// A special candy going off.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub origin: Position,
    pub reach: Reach,
    pub cells: Cells,
}

/// What was cleared at once. No cell is hit twice in a wave, so the candies that it makes outlast it.
#[derive(Debug)]
pub struct Wave {
    pub multiplier: u32,
    pub pair: Option<Pair>,
    /// The board as the wave begins, with any candies that a colour bomb has made special.
    pub before: Grid,
    /// The lines, the pair, the candies that it made special, and the acorns that leave.
    pub triggers: Cells,
    pub blasts: Vec<Blast>,
    pub hit: Cells,
    /// The points, and where they were made.
    pub awards: Vec<(Position, u32)>,
    /// The new special candies.
    pub made: Cells,
    /// The level once the wave has left its gaps.
    pub cleared: State,
}

impl Wave {
    /// The next wave from `state`, unless the board is at rest.
    pub fn next(state: &State, cause: Cause, multiplier: u32) -> Option<Self> {
        let mut wave = Self {
            multiplier,
            pair: None,
            before: state.grid,
            triggers: Cells::NONE,
            blasts: Vec::new(),
            hit: Cells::NONE,
            awards: Vec::new(),
            made: Cells::NONE,
            cleared: *state,
        };
        let mut swapped = Cells::NONE;
        match cause {
            Cause::Swap(swap) => {
                swapped = swap.cells().into_iter().collect();
                wave.swap(swap);
            }
            Cause::Finale => wave.set_off(state.grid.find(|piece| piece.special().is_some())),
            Cause::Fall => {}
        }
        wave.set_off_pieces_that_are_due();
        for group in Group::all(&wave.cleared.grid) {
            wave.clear_group(group, swapped);
        }
        // A blast adds those of the special candies that it hits.
        let mut done = 0;
        while let Some(&Blast { origin, cells, .. }) = wave.blasts.get(done) {
            let points = wave.strike(cells);
            wave.award(origin, points);
            done += 1;
        }
        (!wave.hit.is_empty()).then_some(wave)
    }

    fn swap(&mut self, swap: Swap) {
        let [from, to] = swap.cells();
        self.before = self.before.swapped(swap);
        self.cleared.grid = self.before;
        self.pair = Pair::of(self.before[from], self.before[to]);
        if let Some(pair) = self.pair {
            self.cleared.combos += u32::from(pair.is_combo());
            self.triggers |= Cells::one(from) | Cells::one(to);
            self.fire_pair(pair, from, to);
        }
    }

    /// The pair goes off at `to`, in place of what each would do alone.
    fn fire_pair(&mut self, pair: Pair, from: Position, to: Position) {
        let bomb = if self.before[to] == Piece::Bomb { to } else { from };
        match pair {
            Pair::TwoStriped | Pair::StripedAndWrapped => {
                self.spend(&[from, to]);
                for axis in Axis::BOTH {
                    let origins = match pair {
                        Pair::TwoStriped => Cells::one(to),
                        _ => Cells::one(to).spread(axis.across()),
                    };
                    origins.iter().for_each(|origin| self.fire(origin, Reach::Line(axis)));
                }
            }
            Pair::TwoWrapped => {
                for cell in [from, to] {
                    let points = self.strike_cell(cell, TWO_WRAPPED_RADIUS);
                    self.award(to, points);
                }
            }
            Pair::BombAndPlain(flavour)
            | Pair::BombAndStriped(flavour)
            | Pair::BombAndWrapped(flavour) => {
                let plain = self.before.find(|piece| piece == Piece::Plain(flavour));
                for (cell, axis) in plain.iter().zip(Axis::BOTH.into_iter().cycle()) {
                    self.before[cell] = match pair {
                        Pair::BombAndStriped(_) => Piece::Striped(flavour, axis),
                        Pair::BombAndWrapped(_) => Piece::Wrapped(flavour),
                        _ => Piece::Plain(flavour),
                    };
                }
                self.cleared.grid = self.before;
                self.triggers |= plain;
                self.spend(&[bomb]);
                self.fire(bomb, Reach::Flavour(flavour));
            }
            Pair::TwoBombs => {
                self.spend(&[from, to]);
                self.fire(to, Reach::Board);
            }
        }
    }

    /// Clears special candies without firing them.
    fn spend(&mut self, cells: &[Position]) {
        for &cell in cells {
            let piece = &mut self.cleared.grid[cell];
            *piece = piece.flavour().map_or(Piece::Empty, Piece::Plain);
            self.set_off(Cells::one(cell));
        }
    }

    fn set_off(&mut self, cells: Cells) {
        self.triggers |= cells;
        for cell in cells.iter() {
            let points = self.strike(Cells::one(cell));
            self.award(cell, points);
        }
    }

    /// Wrapped candies explode for the second time, and acorns leave by the exits.
    fn set_off_pieces_that_are_due(&mut self) {
        let due = self.before.find(|piece| matches!(piece, Piece::Primed(..) | Piece::Acorn));
        for cell in due.iter() {
            if self.before[cell] != Piece::Acorn {
                self.set_off(Cells::one(cell));
            } else if self.before.is_exit(cell) {
                self.cleared.grid[cell] = Piece::Empty;
                self.triggers |= Cells::one(cell);
                self.hit |= Cells::one(cell);
                self.award(cell, ACORN_POINTS);
            }
        }
    }

    fn clear_group(&mut self, group: Group, swapped: Cells) {
        let Group { cells, crossings, .. } = group;
        self.triggers |= cells;
        let beside = (cells.with_neighbours() - cells).iter();
        let blockers = beside.filter(|&cell| self.before[cell].is_blocker()).collect();
        let mut points = self.strike(cells | blockers);

        let gaps: Cells =
            cells.iter().filter(|&at| self.cleared.grid[at] == Piece::Empty).collect();
        let place = [gaps & swapped, gaps & crossings, gaps].into_iter().find_map(Cells::middle);
        if let (Some(place), Some(piece)) = (place, group.reward())
            && let Some(special) = piece.special()
        {
            self.cleared.grid[place] = piece;
            self.cleared.made[special as usize] += 1;
            self.made |= Cells::one(place);
            points += points_for_making(special);
        }
        if let Some(middle) = (cells - self.made).middle() {
            self.award(middle, points);
        }
    }

    /// Hits those of `cells` that have not been hit, and gives their points.
    fn strike(&mut self, cells: Cells) -> u32 {
        (cells - self.hit).iter().map(|cell| self.strike_cell(cell, WRAPPED_RADIUS)).sum()
    }

    /// A wrapped candy in `cell` explodes with this `radius`.
    fn strike_cell(&mut self, cell: Position, radius: u8) -> u32 {
        let piece = self.cleared.grid[cell];
        let (remains, reach) = match piece {
            Piece::Hole | Piece::Acorn => return 0,
            Piece::Caged(flavour) => (Piece::Plain(flavour), None),
            Piece::Icing(layers @ 2..) => (Piece::Icing(layers - 1), None),
            Piece::Icing(_) | Piece::Chocolate | Piece::Plain(_) | Piece::Empty => {
                (Piece::Empty, None)
            }
            Piece::Striped(_, axis) => (Piece::Empty, Some(Reach::Line(axis))),
            Piece::Wrapped(flavour) => {
                (Piece::Primed(flavour, radius), Some(Reach::Square(radius)))
            }
            Piece::Primed(_, radius) => (Piece::Empty, Some(Reach::Square(radius))),
            Piece::Bomb => (Piece::Empty, self.commonest_flavour().map(Reach::Flavour)),
        };
        self.hit |= Cells::one(cell);
        self.cleared.grid[cell] = remains;
        if let Some(reach) = reach {
            self.fire(cell, reach);
        }
        if piece.is_fixed() {
            return OBSTACLE_POINTS;
        }
        if let Some(flavour) = piece.flavour() {
            self.cleared.collected[flavour as usize] += 1;
        }
        let had_jelly = self.cleared.grid.wipe_jelly(cell);
        CANDY_POINTS + u32::from(had_jelly) * OBSTACLE_POINTS
    }

    fn fire(&mut self, origin: Position, reach: Reach) {
        let cells = match reach {
            Reach::Line(axis) => Cells::line(origin, axis),
            Reach::Square(radius) => Cells::square(origin, radius),
            Reach::Flavour(flavour) => self.before.by_flavour()[flavour as usize],
            Reach::Board => Cells::ALL,
        };
        self.blasts.push(Blast { origin, reach, cells });
    }

    /// Among the candies that are not hit, of a flavour that no other colour bomb has taken.
    fn commonest_flavour(&self) -> Option<Flavour> {
        let is_free = |&(flavour, _): &(Flavour, Cells)| {
            self.blasts.iter().all(|blast| blast.reach != Reach::Flavour(flavour))
        };
        let flavours = Flavour::ALL.into_iter().zip(self.before.by_flavour()).filter(is_free);
        flavours.max_by_key(|&(_, cells)| (cells - self.hit).len()).map(|(flavour, _)| flavour)
    }

    fn award(&mut self, cell: Position, points: u32) {
        let points = points * self.multiplier;
        self.cleared.score += points;
        match self.awards.iter_mut().find(|(place, _)| *place == cell) {
            Some((_, total)) => *total += points,
            None if points > 0 => self.awards.push((cell, points)),
            None => {}
        }
    }
}
