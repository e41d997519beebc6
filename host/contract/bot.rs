//! What passes between the host and a bot.

use super::{Plan, Seat, Setup, Step, View};

/// One thing that a seat may do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LegalMove {
    pub label: String,
    pub plan: Plan,
}

/// What a bot says about itself.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub id: String,
    /// The game that it plays: an id, or a name with its publisher.
    pub game: String,
    pub title: String,
    pub version: String,
    pub author: String,
}

/// Where a bot sits. It is told only the mode, the settings and the number of seats of `setup`.
pub(crate) struct Seating<'a> {
    pub setup: &'a Setup,
    pub seat: Seat,
    pub seed: u64,
}

/// What a bot decides on.
pub(crate) struct Sight<'a> {
    pub tick: u32,
    pub view: &'a View,
    pub moves: &'a [LegalMove],
}

pub(crate) enum Decision {
    /// An index into the moves.
    Pick(u32),
    Steps(Vec<Step>),
}
