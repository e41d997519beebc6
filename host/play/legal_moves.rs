//! What a seat may do, for players that choose from a list.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::Match;
use crate::contract::bot::LegalMove;
use crate::contract::{Action, Input, Plan, Seat, Step};
use crate::error::Result;

/// In real time, a move that only presses an action lasts a second divided by this.
const PRESSES_A_SECOND: u32 = 10;

impl Match {
    /// As the game lists them. A game that lists none has none.
    pub(crate) fn legal_moves(&mut self, seat: Seat) -> Result<Vec<LegalMove>> {
        if !self.game().lists_moves() || self.is_resigned() {
            return Ok(Vec::new());
        }
        self.check_seat(seat).and_then(|()| self.ask(|guest| guest.legal_moves(seat)))
    }

    /// The legal moves, or for a game that lists none, a press of each action.
    pub(super) fn offered_moves(&mut self, seat: Seat) -> Result<Vec<LegalMove>> {
        if self.game().lists_moves() {
            return self.legal_moves(seat);
        }
        Ok(self.rules().actions.iter().map(|action| self.pressing(action)).collect())
    }

    /// An empty plan if there is none.
    pub(crate) fn random_move(&mut self, seat: Seat, seed: u64) -> Result<Plan> {
        let (moves, mut rng) = (self.offered_moves(seat)?, Xoshiro256PlusPlus::seed_from_u64(seed));
        Ok(moves.choose(&mut rng).map(|chosen| chosen.plan.clone()).unwrap_or_default())
    }

    fn pressing(&self, Action { id, .. }: &Action) -> LegalMove {
        let mode = self.rules();
        let mut steps = vec![Step::Send(Input::Press(id.clone()))];
        if mode.is_real_time() {
            steps.push(Step::Wait(u32::from(mode.tick_rate).div_ceil(PRESSES_A_SECOND)));
        }
        if mode.can_hold(id) {
            steps.push(Step::Send(Input::Release(id.clone())));
        }
        LegalMove { label: id.clone(), plan: Plan { steps, cells: Vec::new() } }
    }
}
