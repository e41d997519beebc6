//! Everything that one match holds.

use crate::controls::Controls;
use crate::rules::Match;
use crate::soundtrack::Soundtrack;
use crate::texts::Players;

/// A match of Ghosts.
#[derive(Debug)]
pub struct Ghosts {
    pub(crate) game: Match,
    pub(crate) controls: Controls,
    pub(crate) soundtrack: Soundtrack,
    pub(crate) players: Players,
    pub(crate) win_points: u16,
}
