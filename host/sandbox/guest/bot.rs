//! The calls to a bot, with their answers checked.

use super::Guest;
use crate::contract::bot::{Decision, Profile, Seating, Sight};
use crate::contract::validate;
use crate::sandbox::{Call, Fault, Limits};
use crate::text::Phrase;

/// The fuel for one decision. It is no setting, so that a tournament ends alike on every machine.
const DECISION_FUEL: u64 = 200_000_000;
/// Fuel is what limits a bot. Its time is this many calls', so that a busy machine costs it no match.
const TIME_FACTOR: u64 = 10;

impl Guest {
    /// `None` for a game.
    pub fn introduce(&mut self) -> Result<Option<Profile>, Fault> {
        let Some(player) = self.exports.player() else { return Ok(None) };
        let profile = self.limited.call(Call::Introduce, |store| player.introduce(store))?;
        let checked = profile.iter().try_for_each(validate::profile);
        checked.map(|()| profile).map_err(|error| self.limited.nonsense(Call::Introduce, error))
    }

    pub fn sit(&mut self, seating: &Seating<'_>) -> Result<(), Fault> {
        let Some(player) = self.exports.player() else { return Ok(()) };
        let limits = self.bots_limits(Limits::default().fuel);
        self.limited.call_within(Call::Sit, &limits, |store| player.sit(store, seating))
    }

    pub fn choose(&mut self, sight: &Sight<'_>) -> Result<Decision, Fault> {
        let Some(player) = self.exports.player() else { return Ok(Decision::Steps(Vec::new())) };
        let limits = self.bots_limits(DECISION_FUEL);
        let decision =
            self.limited.call_within(Call::Choose, &limits, |store| player.choose(store, sight))?;
        if let Decision::Steps(steps) = &decision {
            validate::steps(steps).map_err(|error| self.illegal(error))?;
        }
        Ok(decision)
    }

    /// The fault of a decision that breaks a rule.
    pub fn illegal(&self, error: Phrase) -> Fault {
        self.limited.store.data().source.blame(Fault::in_source(Call::Choose, error))
    }

    fn bots_limits(&self, fuel: u64) -> Limits {
        let usual = self.limited.machine.limits;
        Limits {
            fuel,
            call_milliseconds: usual.call_milliseconds.saturating_mul(TIME_FACTOR),
            ..usual
        }
    }
}
