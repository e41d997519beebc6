//! Where in the lobby a player can be, and what an answer can do.

use std::sync::Arc;
use std::time::Instant;

use url::Url;

use super::errand::Errand;
use super::setting_field::SettingField;
use crate::arcade::Replay;
use crate::catalog::{Entry, Game};
use crate::contract::Key;
use crate::download::Catalogue;
use crate::error::{Error, Result};
use crate::hosting::SeatChange;
use crate::online::{Admission, RoomName, Turn};
use crate::play::KeptPlace;
use crate::player::Control;
use crate::room::Launch;
use crate::store::{Account, MatchId, Name, Password, Saved};

#[derive(Clone, Debug)]
pub(super) enum Place {
    Main,
    Account,
    Settings,
    /// The search among all games.
    Games,
    /// Asking for the address of a catalogue, and then choosing from it.
    CatalogueAddress,
    Catalogue(Url, Arc<Catalogue>),
    /// What the player has uploaded; the game with this id; and the question whether to delete it.
    OwnGames,
    OwnGame(String),
    DeleteOwnGame(String),
    /// Choosing the game whose high scores to see.
    ScoredGames,
    /// A server's rooms.
    Rooms,
    /// Choosing the game of a new room.
    RoomGames,
    /// At a room's door, or waiting for its match to begin.
    Room(MatchId),
    Nickname(MatchId),
    /// The result of a room's match.
    EndedRoom(RoomName, MatchId),
    /// The offer to link the visitor's key to the account that they have logged in to, at this time.
    LinkOffer(Instant),
    Links,
    Form(Form),
    /// Why a browser must move to HTTPS for this form.
    SecureLogin(Purpose),
    /// Waiting for a password's turn to be checked.
    Throttled(Box<Guess>),
    Setting(SettingField),
    In(Game, GamePlace),
}

/// A place in one game's lobby. Modes are indexes into its manifest.
#[derive(Clone, Debug)]
pub(super) enum GamePlace {
    /// The mode menu; or in a game with accounts the start menu, and after a login its main menu.
    Lobby,
    /// Choosing among several modes that are played between accounts.
    AccountModes,
    Setup(usize),
    /// Choosing the mode of a new room, and then its settings.
    RoomModes,
    RoomSetup(usize),
    Opponent(Seating),
    /// The offer to create the opponent who was named.
    MissingOpponent(Name),
    /// The warning that these players have left a match of this mode unfinished.
    Unfinished(Seating, Saved),
    Configuration,
    Reports,
    History,
    /// The history, under the title that the course assignment gives it.
    LastTen,
    Ranking,
    Profile(Account),
    Details(Account),
    ScoredModes,
    /// A mode's table, or the choice among its tables.
    Scores(usize),
    ScoresFor(TableChoice),
    /// Choosing among a game's daily challenges; one of them; and its table.
    DailyModes,
    Daily(usize),
    DailyScores(usize),
    KeyedModes,
    Keys(usize),
    Rebind(usize, Control),
    Help,
    Source,
    /// Choosing a bot to play against.
    Bots,
    /// Choosing among the next three.
    Ratings,
    PeoplesRatings,
    Ladder,
    LadderMatches,
}

/// One of a mode's tables.
#[derive(Clone, Debug)]
pub(super) struct TableChoice {
    pub mode: usize,
    /// Of the game's rules.
    pub edition: u32,
    pub settings: Vec<(String, String)>,
}

/// One question on the way to something that needs a password.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Username(Purpose),
    Password(Purpose, Name),
    OldPassword(Account),
    NewPassword(Account),
    PasswordToDelete(Account),
    PasswordToLink(Account),
    /// The new password that was given in this form, once more.
    RepeatPassword(Box<Form>, Password),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Login,
    Create,
    /// Creating the account of the opponent who was named, without logging it in.
    CreateOpponent,
    /// A login for `--continue`, when the latest save is an account's.
    Resume,
}

/// A match whose players are being gathered.
#[derive(Clone, Debug)]
pub(super) struct Seating {
    pub mode: usize,
    /// The accounts that have joined the player who is logged in.
    pub opponents: Vec<Account>,
}

impl Seating {
    pub fn of(mode: usize) -> Self {
        Self { mode, opponents: Vec::new() }
    }
}

/// What the session is to do after an answer.
pub(crate) enum Next {
    /// Show the page, which may have changed.
    Stay,
    /// Load this entry, and tell [`Lobby::enter`](super::Lobby::enter).
    Open(Entry),
    /// Run this, and tell [`Lobby::take_fetched`](super::Lobby::take_fetched).
    Fetch(Errand),
    /// Try out the player's own draft.
    Try(Game, KeptPlace),
    Play(Launch),
    /// Play or watch in a server's room.
    Join(Box<Admission>),
    Watch(Replay),
    /// A room's match could not be entered. Tell [`Lobby::returned`](super::Lobby::returned).
    Failed(Error),
    Quit,
}

/// It has no `Debug`, as it may hold a password.
#[derive(Clone)]
pub(super) enum MenuAction {
    Nothing,
    Go(Place),
    Back,
    Open(Entry),
    /// For this text, in the order with this index.
    Search(String, usize),
    ShowMore,
    /// The catalogue at this address.
    Browse(String),
    Install(Url),
    /// With the id of one of the player's own games.
    Own(String, OwnChange),
    /// Start this mode, by way of its set-up page if it has one.
    Prepare(Game, usize),
    /// Start the match, or ask for whoever is still missing.
    Seat(Game, Seating),
    /// Give the next seat to the account with this name.
    Invite(Game, Seating, String),
    /// Throw the save away, and start the match.
    Replace(Game, Seating, Saved),
    Resume(Game, Saved),
    PlayDaily(Game, usize),
    PlayBot(Game, Opponent),
    /// To the clipboard.
    Copy(String),
    /// A replay, with the game whose lobby it was chosen in.
    Watch(Option<Game>, Option<MatchId>),
    Fill(Form, String),
    /// Go on to this form over HTTPS.
    MoveToHttps(Purpose),
    LogOut,
    /// Whether this machine keeps the login.
    Remember(bool),
    /// To the next value, or with `false` the one before.
    Step(SettingField, bool),
    /// From the setting's own page, and from the menu that lists it.
    Set(SettingField, String),
    SetInPlace(SettingField, String),
    Bind(Game, usize, Control, Key),
    DefaultKeys(Game),
    OpenRoom {
        game: Game,
        mode: usize,
        is_unlisted: bool,
    },
    /// Go to a room's page, or to its match.
    VisitRoom(MatchId),
    WatchRoom(MatchId),
    SetNickname(MatchId, String),
    ChangeSeat(MatchId, SeatChange),
    Link,
    /// Remove the link with this fingerprint.
    Unlink(String),
}

/// A bot to play against.
#[derive(Clone)]
pub(super) struct Opponent {
    /// As [`SaveMetadata::bot`](crate::store::SaveMetadata::bot) has it.
    pub name: String,
    pub title: String,
}

#[derive(Clone)]
pub(super) enum OwnChange {
    /// The mode with this id, or for a bot a match against it.
    Try(Option<String>),
    Share,
    StopSharing,
    Offer(bool),
    Delete,
}

impl Place {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::In(game, _) => Some(game),
            _ => None,
        }
    }

    pub fn is_home(&self) -> bool {
        matches!(
            self,
            Self::Main
                | Self::Account
                | Self::OwnGames
                | Self::Room(_)
                | Self::In(_, GamePlace::Lobby)
        )
    }
}

impl MenuAction {
    /// The place in a game that it goes to.
    pub fn place(&self) -> Option<&GamePlace> {
        if let Self::Go(Place::In(_, place)) = self { Some(place) } else { None }
    }
}

impl GamePlace {
    /// Going to this place of `game`.
    pub fn of(self, game: &Game) -> MenuAction {
        MenuAction::Go(Place::In(game.clone(), self))
    }
}

/// A password that has been given in `form`.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub form: Form,
    /// Or why the name that was given has none.
    pub account: Result<Account>,
    pub password: Password,
    /// `None` where there is no queue.
    pub turn: Option<Arc<Turn>>,
}
