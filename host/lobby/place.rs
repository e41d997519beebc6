//! Where in the lobby a player can be, and what an answer can do.

use super::account::Form;
use super::dial::Dial;
use super::starting::Seating;
use crate::catalog::{Entry, Game};
use crate::config::Control;
use crate::contract::Key;
use crate::store::{Account, MatchId, Saved};

#[derive(Clone, Debug)]
pub(super) enum Place {
    Main,
    Account,
    Settings,
    /// Choosing the game whose high scores to see.
    ScoredGames,
    Form(Form),
    Dial(Dial),
    In(Game, Room),
}

/// A place in one game's lobby. Modes are indexes into its manifest.
#[derive(Clone, Debug)]
pub(super) enum Room {
    /// The mode menu; or in a game with accounts the start menu, and after a login its main menu.
    Lobby,
    /// Choosing among several modes that are played between accounts.
    AccountModes,
    Setup(usize),
    Opponent(Seating),
    Configuration,
    Reports,
    History,
    Ranking,
    Profile(Account),
    Details(Account),
    ScoredModes,
    Scores(usize),
    KeyedModes,
    Keys(usize),
    Rebind(usize, Control),
    Help,
}

/// It has no `Debug`, as it may hold a password.
#[derive(Clone)]
pub(super) enum Act {
    Nothing,
    Go(Place),
    Back,
    Open(Entry),
    /// Start this mode, by way of its set-up page if it has one.
    Prepare(Game, usize),
    /// Start the match, or ask for whoever is still missing.
    Seat(Game, Seating),
    /// Give the next seat to the account with this name.
    Invite(Game, Seating, String),
    Resume(Game, Saved),
    Watch(Game, Option<MatchId>),
    Fill(Form, String),
    LogOut,
    /// To the next value, or with `false` the one before.
    Turn(Dial, bool),
    Set(Dial, String),
    Bind(Game, usize, Control, Key),
    DefaultKeys(Game),
}

impl Place {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::In(game, _) => Some(game),
            _ => None,
        }
    }

    pub fn is_home(&self) -> bool {
        matches!(self, Self::Main | Self::Account | Self::In(_, Room::Lobby))
    }
}

impl Room {
    /// Going to this room of `game`.
    pub fn of(self, game: &Game) -> Act {
        Act::Go(Place::In(game.clone(), self))
    }
}
