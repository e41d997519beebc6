//! What each of a side's ghosts has been seen to do.

use super::routes::Route;
use crate::computer::cells::Cells;
use crate::rules::{Cell, Kind, Match, Move, Side};

/// Something that a ghost does on its side's turn, and that may tell its kind.
#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// It moved forward, to the third or fourth rank.
    Advanced,
    /// It moved nearer to a goal, in the last two ranks.
    Invaded,
    /// It moved within its home rows.
    Shuffled,
    Retreated,
    /// It moved next to an enemy, with no friend beside it to capture in return.
    Chased,
    /// It moved next to an enemy, with a friend beside it.
    Confronted,
    /// It moved out of an enemy's reach.
    Fled,
    /// It stayed within an enemy's reach.
    Stood,
    Captured,
    /// It moved beside an exit, within an enemy's reach.
    Threatened,
    /// It moved along a way to a goal that no guard could cut off.
    Ran,
    /// It had such a way, and did not take it.
    Lingered,
    /// It stood beside an exit, and did not take it.
    Stayed,
}

pub const DEEDS: usize = Deed::Stayed as usize + 1;

/// A habit tells no more after this many times.
const MOST_COUNTED: u8 = 3;

/// One ghost, on the board or captured.
#[derive(Clone, Copy, Debug)]
pub struct Conduct {
    /// Where it is, unless it was captured.
    pub cell: Option<Cell>,
    /// Its kind, if the viewer knows it.
    pub kind: Option<Kind>,
    /// How often it has done each deed.
    pub deeds: [u8; DEEDS],
}

impl Conduct {
    fn note(&mut self, deed: Deed, is_done: bool) {
        let count = &mut self.deeds[deed as usize];
        *count = MOST_COUNTED.min(*count + u8::from(is_done));
    }
}

/// The ghosts of `side` that are on the board, with no deeds noted.
pub fn on_board(game: &Match, side: Side, viewer: Option<Side>) -> Vec<Conduct> {
    let seen = |cell| {
        let ghost = game.ghost_at(cell, viewer).filter(|ghost| ghost.side == side)?;
        let kind = ghost.kind.or(ghost.exposed.then_some(Kind::Bad));
        Some(Conduct { cell: Some(cell), kind, deeds: [0; DEEDS] })
    };
    Cell::all().filter_map(seen).collect()
}

/// The ghosts of `side` as an onlooker knows them, with their deeds. It takes the moves back one by one.
pub fn recall(game: &Match, side: Side) -> Vec<Conduct> {
    let mut ghosts = on_board(game, side, None);
    let mut places: Vec<_> = ghosts.iter().filter_map(|ghost| ghost.cell).collect();
    let mut enemies = set(on_board(game, side.other(), None).iter().filter_map(|ghost| ghost.cell));
    for played @ Move { from, to, captured, .. } in game.history() {
        if played.side != side {
            enemies.shift(to, from);
            if captured.is_some() {
                ghosts.push(Conduct { cell: None, kind: captured, deeds: [0; DEEDS] });
                places.push(to);
            }
            continue;
        }
        places.iter_mut().filter(|place| **place == to).for_each(|place| *place = from);
        if captured.is_some() {
            enemies.insert(to);
        }
        let friends = set(places.iter().copied());
        for (ghost, &place) in ghosts.iter_mut().zip(&places) {
            observe(ghost, place, played, friends, enemies);
        }
    }
    ghosts
}

fn set(cells: impl Iterator<Item = Cell>) -> Cells {
    cells.map(Cells::of).fold(Cells::NONE, Cells::with)
}

/// Notes what the ghost at `place` did on a turn. All the cells are as they were before it.
fn observe(ghost: &mut Conduct, place: Cell, played: Move, friends: Cells, enemies: Cells) {
    let Move { side, from, to, captured } = played;
    let (before, after) = (Route::of(side, place), Route::of(side, to));
    let was_in_reach = Cells::around(place).meets(enemies);
    let is_nearer = place == from && after.moves < before.moves;
    let had_run = before.moves > 1 && before.is_clear(enemies, true);
    ghost.note(Deed::Ran, had_run && is_nearer);
    ghost.note(Deed::Lingered, had_run && !is_nearer && captured.is_none());
    ghost.note(Deed::Stayed, before.moves == 1 && !is_nearer);
    if place != from {
        ghost.note(Deed::Stood, was_in_reach && captured.is_none());
        return;
    }
    if captured.is_some() {
        ghost.note(Deed::Captured, true);
        return;
    }
    let is_in_reach = Cells::around(to).meets(enemies);
    let is_covered = Cells::around(to).without(Cells::of(from)).meets(friends);
    ghost.note(Deed::Advanced, after.rank > before.rank && matches!(after.rank, 2 | 3));
    ghost.note(Deed::Invaded, is_nearer && after.rank > 3);
    ghost.note(Deed::Shuffled, after.rank < 2 && before.rank < 2);
    ghost.note(Deed::Retreated, after.rank < before.rank && before.rank >= 2);
    ghost.note(Deed::Chased, is_in_reach && !is_covered);
    ghost.note(Deed::Confronted, is_in_reach && is_covered);
    ghost.note(Deed::Fled, was_in_reach && !is_in_reach);
    ghost.note(Deed::Threatened, is_in_reach && after.moves == 1);
}
