//! Write a computer player for any game: implement [`Bot`], and call [`export_bot!`](crate::export_bot).
//!
//! ```
//! use ficha_sdk::bot::{Bot, Decision, Profile, Seating, Sight};
//!
//! struct First;
//!
//! impl Bot for First {
//!     fn introduce() -> Profile {
//!         Profile::new("first", "ghosts", "Always the first")
//!     }
//!
//!     fn sit(_seating: &Seating) -> Self {
//!         Self
//!     }
//!
//!     fn choose(&mut self, _view: &Sight) -> Decision {
//!         Decision::Pick(0)
//!     }
//! }
//!
//! ficha_sdk::export_bot!(First);
//! ```

pub(crate) mod exports;

use crate::bindings::generated::exports::ficha::game::advisor;
pub use crate::bindings::generated_for_bots::exports::ficha::bot::player::{
    Decision, Grid, NamedValue, Offer, Profile, Seating, Sight, Step, Value,
};
use crate::{Dice, Plan, Position};

/// A bot. A value of the type plays one seat of one match.
pub trait Bot: Sized + 'static {
    /// Says what it is called, and which game it plays.
    fn introduce() -> Profile;

    /// Begins a match. Take all chance from [`Seating::dice`].
    fn sit(seating: &Seating) -> Self;

    /// Picks one of the view's moves by its index, or gives a [`Plan`] of its own, with `into`.
    fn choose(&mut self, view: &Sight) -> Decision;
}

impl Profile {
    /// With no version and no author.
    pub fn new(id: &str, game: &str, title: &str) -> Self {
        let (version, author) = Default::default();
        Self { id: id.into(), game: game.into(), title: title.into(), version, author }
    }
}

impl Seating {
    /// Dice that tell nothing of the match's own.
    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }
}

impl Sight {
    /// The id of the main board's tile there, if that is on the board.
    pub fn tile(&self, Position { row, column }: Position) -> Option<&str> {
        Some(self.board.rows.get(usize::from(row))?.get(usize::from(column))?)
    }

    /// The stat with this id.
    pub fn stat(&self, id: &str) -> Option<&Value> {
        self.stats.iter().find(|stat| stat.id == id).map(|stat| &stat.value)
    }
}

impl From<Plan> for Decision {
    fn from(plan: Plan) -> Self {
        let step = |step| match step {
            advisor::Step::Send(input) => Step::Send(input),
            advisor::Step::Wait(ticks) => Step::Wait(ticks),
        };
        Self::Steps(plan.steps.into_iter().map(step).collect())
    }
}
