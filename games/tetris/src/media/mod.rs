//! Pictures, motion and sound. They follow the rules' events, and change nothing.

mod art;
mod effects;
mod figures;
mod page;
mod scene;
mod sounds;
mod stack;

use ficha_sdk::Seat;
use ficha_sdk::media::Assets;

use crate::rules::Match;
use crate::rules::field::Field;
use crate::rules::versus::SEATS;
use effects::Effects;
pub use scene::scene;
use sounds::Played;

/// The modes by turns have no clock, so each command counts as this long.
const COMMAND_TICKS: u64 = 20;

pub fn assets() -> Assets {
    Assets::new().pictures(art::pictures()).sounds(sounds::all())
}

/// What a match has lately shown and played.
#[derive(Debug, Default)]
pub struct Show {
    ticks: u64,
    /// By seat.
    effects: [Effects; 2],
    played: Played,
}

impl Show {
    pub fn tick(&mut self) {
        self.ticks += 1;
    }

    /// Takes the events that `game` has had since the last call.
    pub fn follow(&mut self, game: &mut Match) {
        match game {
            Match::Basic(game) => self.follow_command(&mut game.field),
            Match::Advanced(game) => self.follow_command(&mut game.field),
            Match::Modern(game) => self.follow_well(0, &mut game.field),
            Match::Versus(game) => {
                for (seat, well) in SEATS.into_iter().zip(&mut game.wells) {
                    self.follow_well(seat, &mut well.field);
                }
            }
        }
    }

    fn follow_command(&mut self, field: &mut Field) {
        if !field.events.is_empty() {
            self.ticks += COMMAND_TICKS;
        }
        self.follow_well(0, field);
    }

    fn follow_well(&mut self, seat: Seat, field: &mut Field) {
        if field.events.is_empty() {
            return;
        }
        for event in field.events.drain(..) {
            self.played.follow(seat, &event);
            self.effects[usize::from(seat)].follow(event, self.ticks);
        }
    }
}
