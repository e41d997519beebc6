use std::collections::HashMap;

use super::r#match::Match;
use super::seated_bot::{Foul, SeatedBot};
use super::timeline::{Moment, Tail};
use crate::catalog::{Bot, Game};
use crate::contract::{Plan, Seat, Setup};
use crate::error::{Kind, Result};
use crate::progress::Progress;
use crate::text::phrase;

/// Who decides for a seat that no person plays.
#[derive(Clone)]
pub(crate) enum Mind {
    /// The game's own computer player, by an index into the mode's strengths.
    Strength(u8),
    /// Any of the moves that a bot would be offered.
    Random,
    Bot(Bot),
}

/// A plan, unless a bot has forfeited its match.
pub(crate) type Advice = Result<Plan, Foul>;

/// The computer players of one match. They think beside a second instance fed the same events, so they can do
/// so on another thread, and a trap does not end the match. After a rewind, make a new one.
pub(crate) struct Advisor {
    game: Game,
    setup: Setup,
    copy: Option<Match>,
    bots: HashMap<Seat, SeatedBot>,
}

impl Advisor {
    pub fn new(played: &Match) -> Self {
        Self {
            game: played.game().clone(),
            setup: played.setup().clone(),
            copy: None,
            bots: HashMap::new(),
        }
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
        mind: &Mind,
        progress: &Progress,
    ) -> Result<Advice> {
        self.think(events, seat, mind, progress).map_err(|error| match error.kind() {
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
        mind: &Mind,
        progress: &Progress,
    ) -> Result<Advice> {
        let mut copy = match self.copy.take() {
            Some(copy) => copy,
            None => Match::start(&self.game, &self.setup)?,
        };
        copy.follow_tail(events, progress)?;
        let seed = self.seed(events.end, seat);
        let advice = match mind {
            Mind::Strength(strength) => Ok(copy.decide(seat, *strength, seed, progress)?),
            Mind::Random => Ok(copy.random_move(seat, seed)?),
            Mind::Bot(bot) => self.ask_bot(bot, &mut copy, seat, seed)?,
        };
        self.copy = Some(copy);
        Ok(advice)
    }

    fn ask_bot(&mut self, bot: &Bot, copy: &mut Match, seat: Seat, seed: u64) -> Result<Advice> {
        let seated = self
            .bots
            .remove(&seat)
            .map_or_else(|| SeatedBot::new(bot, copy, seat, seed), |seated| Ok(Ok(seated)))?;
        match seated {
            Ok(seated) => self.bots.entry(seat).or_insert(seated).decide(copy),
            Err(foul) => Ok(Err(foul)),
        }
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
