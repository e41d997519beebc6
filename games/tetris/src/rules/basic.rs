//! The simulation: each piece goes by itself to the lowest, leftmost place.

use std::cmp::Reverse;

use ficha_sdk::Rng;
use ficha_sdk::rand::RngExt;

use super::event::Event;
use super::field::{Ending, Field};
use super::grid::{Grid, HIDDEN, WIDTH};
use super::piece::{Kind, Piece};

const KINDS: [Kind; 6] = [Kind::I, Kind::J, Kind::L, Kind::S, Kind::T, Kind::Z];

#[derive(Debug)]
pub struct Basic {
    pub field: Field,
    /// How many pieces to place, once the player has said.
    pub wanted: Option<i64>,
    pub next: Kind,
    pub rng: Rng,
}

impl Basic {
    pub fn new(mut rng: Rng) -> Self {
        Self { field: Field::default(), wanted: None, next: random_kind(&mut rng), rng }
    }

    pub fn place_next(&mut self) {
        let Some(piece) = lowest_place(self.field.grid(), self.next) else {
            self.field.top_out();
            return;
        };
        self.field.events.push(Event::Dropped { piece, rows: piece.row });
        self.field.place_and_score(piece);
        self.next = random_kind(&mut self.rng);
        if self.wanted == Some(self.field.pieces) {
            self.field.ending = Some(Ending::Completed);
        }
    }
}

/// The lowest place, and then the leftmost, that a straight drop from above the board reaches.
pub fn lowest_place(grid: &Grid, kind: Kind) -> Option<Piece> {
    (0..WIDTH)
        .filter_map(|column| grid.if_fits(Piece::new(kind).shifted(-HIDDEN, column)))
        .map(|piece| grid.dropped(piece))
        .filter(|piece| piece.row >= 0)
        .min_by_key(|piece| (Reverse(piece.bottom()), piece.column))
}

fn random_kind(rng: &mut Rng) -> Kind {
    KINDS[usize::from(rng.random_range(0..KINDS.len() as u8))]
}
