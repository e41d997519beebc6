//! The rules: placing, moving, capturing and winning, and who may know what.

mod castle;

use std::collections::VecDeque;

use ficha_sdk::Rng;
use ficha_sdk::rand::seq::SliceRandom as _;

pub use castle::{CELLS, Cell, SIZE, Side};

/// A duel has no move limit, so its history needs one.
const MOVES_KEPT: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Good,
    Bad,
}

impl Kind {
    /// The kind of a side's next ghost, once it has placed this many.
    const fn after(placed: u8) -> Self {
        if placed.is_multiple_of(2) { Self::Good } else { Self::Bad }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Random,
    Manual,
}

/// What the mode and the settings decide.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Each side starts with this many good ghosts, and as many bad ones: 1 to 4.
    pub pairs: u8,
    pub placement: Placement,
    /// After this many moves, counting both sides', the match is a draw.
    pub move_limit: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Ghost {
    side: Side,
    kind: Kind,
    exposed: bool,
}

/// A ghost, as one viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisibleGhost {
    pub side: Side,
    /// Given only to an owner who placed it by hand.
    pub kind: Option<Kind>,
    /// It has stood on one of its side's goals without winning, so anyone may conclude that it is bad.
    pub exposed: bool,
}

/// The ghost that is to be placed next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unplaced {
    pub kind: Kind,
    /// Which of its kind it is, from 1.
    pub number: u8,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub side: Side,
    pub from: Cell,
    pub to: Cell,
    pub captured: Option<Kind>,
}

/// Why a cell cannot be chosen. It holds no cell, so it can be told to everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffTheBoard,
    OutsideHome(Side),
    Exit,
    Taken,
    NoGhost,
    EnemyGhost,
    NotOneStep,
    OwnGhost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    CapturedAllGood,
    LostAllBad,
    Escaped,
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Side, Victory),
    Drawn,
}

/// The state of a match. Its methods act for the side whose turn it is, and only until the ending.
#[derive(Debug)]
pub struct Match {
    options: Options,
    ghosts: [Option<Ghost>; CELLS],
    placed: [u8; 2],
    /// The cells of the ghosts of both sides, in the order in which they were placed.
    placements: Vec<Cell>,
    /// By side, then by kind.
    lost: [[u8; 2]; 2],
    turn: Side,
    moves: u32,
    /// The latest moves, oldest first.
    history: VecDeque<Move>,
    ending: Option<Ending>,
}

impl Match {
    pub fn new(options: Options, rng: &mut Rng) -> Self {
        let mut game = Self {
            options,
            ghosts: [None; CELLS],
            placed: [0; 2],
            placements: Vec::new(),
            lost: [[0; 2]; 2],
            turn: Side::One,
            moves: 0,
            history: VecDeque::new(),
            ending: None,
        };
        if options.placement == Placement::Random {
            for side in Side::BOTH {
                let inner = |cell: &Cell| side.is_home(*cell) && (2..SIZE).contains(&cell.column());
                let mut cells: Vec<_> = Cell::all().filter(inner).collect();
                cells.shuffle(rng);
                cells.into_iter().take((2 * options.pairs).into()).for_each(|cell| game.put(cell));
            }
        }
        game
    }

    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn turn(&self) -> Side {
        self.turn
    }

    pub const fn moves(&self) -> u32 {
        self.moves
    }

    pub fn last_move(&self) -> Option<Move> {
        self.history.back().copied()
    }

    /// The latest moves, newest first. Everyone has seen them.
    pub fn history(&self) -> impl Iterator<Item = Move> {
        self.history.iter().rev().copied()
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// How many ghosts of a kind a side has lost.
    pub const fn lost(&self, side: Side, kind: Kind) -> u8 {
        self.lost[side.index()][kind as usize]
    }

    /// How many ghosts of a kind a side still has, placed or not.
    pub const fn left(&self, side: Side, kind: Kind) -> u8 {
        self.options.pairs - self.lost(side, kind)
    }

    /// The ghost that `viewer`, or with `None` an onlooker, sees in a cell.
    pub fn ghost_at(&self, cell: Cell, viewer: Option<Side>) -> Option<VisibleGhost> {
        let Ghost { side, kind, exposed } = self.ghosts[cell.index()]?;
        let knows = viewer == Some(side) && self.options.placement == Placement::Manual;
        // Kinds are placed in turn, so watching the ghosts appear one by one would give them away.
        (knows || self.has_placed_all(side)).then_some(VisibleGhost {
            side,
            kind: knows.then_some(kind),
            exposed,
        })
    }

    /// The ghost in a cell, as everyone may see it once the match has ended.
    pub fn revealed_at(&self, cell: Cell) -> Option<VisibleGhost> {
        let Ghost { side, kind, exposed } = self.ending.and(self.ghosts[cell.index()])?;
        Some(VisibleGhost { side, kind: Some(kind), exposed })
    }

    /// The ghost to place now, until all are down.
    pub fn unplaced(&self) -> Option<Unplaced> {
        let placed = self.placed[self.turn.index()];
        let next = Unplaced { kind: Kind::after(placed), number: placed / 2 + 1 };
        (!self.has_placed_all(self.turn)).then_some(next)
    }

    pub fn check_placement(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.turn.is_home(cell) {
            Err(Refusal::OutsideHome(self.turn))
        } else if cell.is_exit() {
            Err(Refusal::Exit)
        } else if self.owner(cell).is_some() {
            Err(Refusal::Taken)
        } else {
            Ok(())
        }
    }

    /// Places the [`unplaced`](Self::unplaced) ghost.
    pub fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_placement(cell)?;
        self.put(cell);
        Ok(())
    }

    /// Whether `side` placed the last ghost by hand, and nothing has happened since.
    pub fn may_take_back(&self, side: Side) -> bool {
        let is_placing =
            self.options.placement == Placement::Manual && self.moves == 0 && self.ending.is_none();
        is_placing && self.placements.last().is_some_and(|&cell| self.owner(cell) == Some(side))
    }

    /// Takes back the ghost that `side` has just placed, even its last, and returns where it stood.
    pub fn take_back(&mut self, side: Side) -> Option<Cell> {
        let may = self.may_take_back(side);
        let cell = self.placements.pop_if(|_| may)?;
        self.ghosts[cell.index()] = None;
        self.placed[side.index()] -= 1;
        self.turn = side;
        Some(cell)
    }

    pub fn check_ghost(&self, cell: Cell) -> Result<(), Refusal> {
        match self.owner(cell) {
            None => Err(Refusal::NoGhost),
            Some(side) if side != self.turn => Err(Refusal::EnemyGhost),
            Some(_) => Ok(()),
        }
    }

    pub fn check_move(&self, from: Cell, to: Cell) -> Result<(), Refusal> {
        self.check_ghost(from)?;
        if from.distance(to) != 1 {
            Err(Refusal::NotOneStep)
        } else if self.owner(to) == Some(self.turn) {
            Err(Refusal::OwnGhost)
        } else {
            Ok(())
        }
    }

    pub fn play(&mut self, from: Cell, to: Cell) -> Result<Move, Refusal> {
        self.check_move(from, to)?;
        let (side, enemy) = (self.turn, self.turn.other());
        let mut ghost = self.ghosts[from.index()].take().ok_or(Refusal::NoGhost)?;
        let at_goal = side.goals().contains(&to);
        ghost.exposed |= at_goal && ghost.kind == Kind::Bad;
        let captured = self.ghosts[to.index()].replace(ghost).map(|victim| victim.kind);
        if let Some(kind) = captured {
            self.lost[enemy.index()][kind as usize] += 1;
        }
        self.moves = self.moves.saturating_add(1);
        self.ending = if self.left(enemy, Kind::Good) == 0 {
            Some(Ending::Won(side, Victory::CapturedAllGood))
        } else if self.left(enemy, Kind::Bad) == 0 {
            Some(Ending::Won(enemy, Victory::LostAllBad))
        } else if at_goal && ghost.kind == Kind::Good {
            Some(Ending::Won(side, Victory::Escaped))
        } else {
            (self.options.move_limit == Some(self.moves)).then_some(Ending::Drawn)
        };
        self.turn = enemy;
        if self.history.len() == MOVES_KEPT {
            self.history.pop_front();
        }
        let played = Move { side, from, to, captured };
        self.history.push_back(played);
        Ok(played)
    }

    /// A side may resign out of turn too.
    pub const fn resign(&mut self, side: Side) {
        self.ending = Some(Ending::Won(side.other(), Victory::Resignation));
    }

    fn owner(&self, cell: Cell) -> Option<Side> {
        self.ghosts[cell.index()].map(|ghost| ghost.side)
    }

    const fn has_placed_all(&self, side: Side) -> bool {
        self.placed[side.index()] == 2 * self.options.pairs
    }

    fn put(&mut self, cell: Cell) {
        let side = self.turn;
        let kind = Kind::after(self.placed[side.index()]);
        self.ghosts[cell.index()] = Some(Ghost { side, kind, exposed: false });
        self.placed[side.index()] += 1;
        self.placements.push(cell);
        if self.has_placed_all(side) {
            self.turn = side.other();
        }
    }
}

#[cfg(test)]
impl Match {
    /// The real kind, whoever is looking.
    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.ghosts[cell.index()].map(|ghost| ghost.kind)
    }

    /// Deals a side's kinds again among those of its ghosts that are not exposed.
    pub fn shuffle_kinds(&mut self, side: Side, rng: &mut Rng) {
        let hidden = |ghost: &&mut Ghost| ghost.side == side && !ghost.exposed;
        let ghosts: Vec<_> = self.ghosts.iter_mut().flatten().filter(hidden).collect();
        let mut kinds: Vec<_> = ghosts.iter().map(|ghost| ghost.kind).collect();
        kinds.shuffle(rng);
        ghosts.into_iter().zip(kinds).for_each(|(ghost, kind)| ghost.kind = kind);
    }

    /// Replaces the ghosts with those of a picture, top row first: `G` and `B` are the first side's
    /// good and bad ones, and `g` and `b` the second's. The others count as captured.
    pub fn arrange(&mut self, picture: [&str; SIZE as usize]) {
        self.placed = [2 * self.options.pairs; 2];
        self.lost = [[self.options.pairs; 2]; 2];
        for (cell, letter) in Cell::all().zip(picture.iter().rev().flat_map(|row| row.chars())) {
            let side = if letter.is_uppercase() { Side::One } else { Side::Two };
            let kind = if letter.eq_ignore_ascii_case(&'g') { Kind::Good } else { Kind::Bad };
            self.ghosts[cell.index()] = (letter != '.').then(|| {
                self.lost[side.index()][kind as usize] -= 1;
                Ghost { side, kind, exposed: false }
            });
        }
    }
}
