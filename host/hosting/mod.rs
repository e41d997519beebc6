//! Where a visit takes place: at this machine's own keyboard, or on a server.
//!
//! The lobby and the session use one interface for both. [`Local`] has one visitor and no named rooms.

mod local;
mod served;

use std::sync::Arc;

pub(crate) use local::Local;
pub(crate) use served::{Overrides, Served};

use crate::arcade::{Arcade, Workers};
use crate::catalog::Game;
use crate::config::Change;
use crate::contract::Mode;
use crate::error::Result;
use crate::online::{
    Activity, Admission, Author, Invitation, Listing, Redirect, Relation, RoomPlan, RoomSummary,
    Transit, Turn,
};
use crate::player::Player;
use crate::store::{
    Account, Challenge, Device, MatchId, Name, Password, PasswordStamp, SaveMetadata,
};
use crate::text::{Phrase, phrase};

/// How a second person joins a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joining {
    AtThisKeyboard,
    InARoom,
}

/// How a login is kept for the next visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remembering {
    /// The machine opens in one account.
    OnThisMachine,
    /// Each SSH key or browser is linked to an account.
    ByLink,
}

/// What a visitor does about their seat in a room that has not started.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SeatChange {
    Take,
    /// Give up the seat, or decline it.
    Leave,
    /// Give the empty seats to the computer, at this strength.
    CallStandIns(u8),
    /// Start with those who have sat down.
    StartShort,
    /// Say that the guest who sat down from this device is they. This also works after the start.
    Claim,
}

/// What the menus need from where they run. The default methods suit local play.
pub(crate) trait Hosting: Send + Sync {
    fn arcade(&self) -> &Arcade;

    /// Where the menus do slow work, such as a query.
    fn menu_workers(&self) -> Workers;

    /// True if the visitor can open this machine's files and run its commands, so it helps to name them. Only
    /// then may they have it download anything.
    fn reaches_files(&self) -> bool;

    // Settings.

    /// Puts in force the settings that are stored for `player`, who has just logged in or out.
    fn load_settings(&self, _player: &mut Player) {}

    /// After an error the change waits in the backlog, if the machine is at fault.
    fn store_setting(&self, player: &Player, change: Change) -> Result<()>;

    // Who is here.

    /// Tells the others who the visitor now is.
    fn show_identity(&self, _player: &Player) {}

    /// Tells the others what the visitor is doing, which also decides the changes that they hear of.
    fn set_activity(&self, _activity: Activity) {}

    /// What has happened elsewhere since the last call, which the visitor should hear of.
    fn take_news(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// True if the visitor's menu may be out of date since the last call.
    fn take_change(&self) -> bool {
        false
    }

    // Accounts.

    fn remembering(&self) -> Remembering;

    fn transit(&self) -> &Transit {
        &Transit::Private
    }

    /// Ends the visit, and has the browser go on at another site.
    fn redirect(&self, _redirect: Redirect) {}

    /// A place in the queue for checking a password, if there is a queue. `None` is for a name with no account.
    fn queue_guess(&self, _account: Option<&Account>) -> Result<Option<Arc<Turn>>> {
        Ok(None)
    }

    fn check_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp>;

    fn create_account(&self, name: &Name, password: &Password) -> Result<Account>;

    /// It also ends the account's other logins.
    fn change_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp>;

    fn delete_account(&self, account: &Account) -> Result<()>;

    /// Fails if the account may not come in.
    fn log_in(&self, _account: &Account, _password: Option<PasswordStamp>) -> Result<()> {
        Ok(())
    }

    fn log_out(&self, _account: &Account) {}

    /// A login that another of the browser's tabs has made since the last call.
    fn take_login(&self) -> Option<(Account, PasswordStamp)> {
        None
    }

    /// The visitor's SSH key or browser, if it can be linked.
    fn device(&self) -> Option<Device> {
        None
    }

    /// Removes the link with this fingerprint from the player's account.
    fn unlink(&self, _player: &Player, _fingerprint: &str) {}

    // Publishing.

    fn takes_uploads(&self) -> bool {
        false
    }

    /// The visitor as one who can upload games, or why they cannot.
    fn author(&self) -> Result<Author> {
        Err(phrase!("upload-off").into())
    }

    /// The draft that the visitor's account has uploaded since the last call, from any device.
    fn take_draft(&self) -> Option<Game> {
        None
    }

    // Matches.

    fn joining(&self) -> Joining;

    /// Today's daily challenge.
    fn challenge(&self) -> Challenge;

    /// `metadata`, with the points that such a match is worth here.
    fn rate(&self, metadata: SaveMetadata, _mode: &Mode) -> SaveMetadata {
        metadata
    }

    /// The visitor's connection has stalled in this match of their own, or with `None` has recovered.
    fn set_cut_off_in(&self, _played: Option<MatchId>) {}

    /// Takes the match in which their last visit ended, if its connection had stalled.
    fn take_interrupted_match(&self) -> Option<MatchId> {
        None
    }

    // Rooms.

    /// The name under which the visitor would take a seat.
    fn name_in_rooms(&self) -> String {
        String::new()
    }

    /// Names a guest, also in this room if they are waiting in it.
    fn set_nickname(&self, _id: MatchId, _name: &Name) -> Result<()> {
        Ok(())
    }

    /// How others can reach this place.
    fn invitation(&self) -> Invitation {
        Invitation::default()
    }

    /// At most `most` of the `wanted` rooms.
    fn rooms(&self, _most: usize, _wanted: &dyn Fn(Relation, &RoomSummary) -> bool) -> Listing {
        Listing::default()
    }

    fn room(&self, _id: MatchId) -> Option<(Relation, RoomSummary)> {
        None
    }

    fn room_named(&self, _name: &str) -> Option<RoomSummary> {
        None
    }

    /// Opens a room and seats the visitor, or joins the room that the plan names.
    fn open_room(&self, _plan: RoomPlan) -> Result<MatchId> {
        Err(phrase!("rooms-need-server").into())
    }

    fn change_seat(&self, _id: MatchId, _change: SeatChange) -> Result<()> {
        Ok(())
    }

    /// The way into a room's match. `None` until that runs.
    fn admission(&self, _id: MatchId) -> Result<Option<Admission>> {
        Ok(None)
    }

    /// The room whose start the visitor waits for, as after asking for a rematch.
    fn awaited_room(&self) -> Option<MatchId> {
        None
    }
}
