use super::r#match::Match;
use super::timeline::{Moment, Tail};
use crate::catalog::Game;
use crate::contract::{Plan, Seat, Setup};
use crate::error::{Kind, Result};
use crate::progress::Progress;
use crate::text::phrase;

/// The computer player of one match. It thinks in a second instance fed the same events, so it can do
/// so on another thread, and a trap does not end the match. After a rewind, make a new one.
pub(crate) struct Advisor {
    game: Game,
    setup: Setup,
    copy: Option<Match>,
}

impl Advisor {
    pub fn new(played: &Match) -> Self {
        Self { game: played.game().clone(), setup: played.setup().clone(), copy: None }
    }

    /// How far it has followed the match.
    pub fn position(&self) -> Moment {
        self.copy.as_ref().map_or(Moment::default(), |copy| copy.timeline().end())
    }

    /// What it would do in `seat` after `events`, which begin at its [`position`](Self::position).
    /// The same match always gets the same advice.
    pub fn advise(
        &mut self,
        events: &Tail,
        seat: Seat,
        strength: u8,
        progress: &Progress,
    ) -> Result<Plan> {
        self.think(events, seat, strength, progress).map_err(|error| match error.kind() {
            Kind::Fault => error
                .reworded(|error| phrase!("computer-failed", error = error))
                .of_kind(Kind::Failure),
            _ => error,
        })
    }

    fn think(
        &mut self,
        events: &Tail,
        seat: Seat,
        strength: u8,
        progress: &Progress,
    ) -> Result<Plan> {
        let mut copy = match self.copy.take() {
            Some(copy) => copy,
            None => Match::start(&self.game, &self.setup)?,
        };
        copy.follow_tail(events, progress)?;
        let plan = copy.decide(seat, strength, self.seed(events.end, seat), progress)?;
        self.copy = Some(copy);
        Ok(plan)
    }

    /// Hashed, so that it tells nothing of the chance to come in the match.
    fn seed(&self, now: Moment, seat: Seat) -> u64 {
        let mut hasher = blake3::Hasher::new_derive_key("ficha advisor");
        for part in [self.setup.seed, now.inputs as u64, now.ticks.into(), seat.into()] {
            hasher.update(&part.to_le_bytes());
        }
        let mut seed = [0; 8];
        hasher.finalize_xof().fill(&mut seed);
        u64::from_le_bytes(seed)
    }
}
