//! Matches between computer players, with no clock and nobody watching: for tournaments and for a server's ladder.

mod bout;
mod rules;
mod rung;
mod standings;
mod tournament;

pub(crate) use bout::Bout;
pub(crate) use rules::{Contest, Entrant};
pub(crate) use rung::{Climber, Rung};
pub(crate) use standings::{Row, standings};
pub(crate) use tournament::{Played, Tournament};
