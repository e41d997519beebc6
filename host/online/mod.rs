//! What a server's players share beyond the arcade: rooms by name, who is connected, and their logins.
//!
//! It knows no transport. The lobby and the front ends reach it through a [`Visit`].

mod absence;
mod admission;
mod approval;
mod bans;
mod browser_logins;
mod caller;
mod clock;
mod guest_seats;
mod hashing;
mod hosted_room;
mod housekeeping;
mod identity;
mod ladder;
mod launching;
mod news;
mod pacer;
mod publishing;
mod restoring;
mod room_limits;
mod room_name;
mod rooms;
mod seating;
mod sleeping;
mod state;
mod tending;
#[cfg(test)]
pub(crate) mod tests;
mod throttle;
mod upkeep;
mod upload;
mod upload_queue;
mod visit;
mod visitor;
mod visitors;

pub(crate) use admission::Admission;
pub(crate) use approval::SharedGame;
pub(crate) use caller::{Caller, Invitation, Redirect, SecureSite, Transit, network_of};
pub(crate) use hosted_room::{Relation, RoomSummary};
pub(crate) use publishing::Author;
pub(crate) use room_name::RoomName;
pub(crate) use rooms::Listing;
pub(crate) use seating::RoomPlan;
pub(crate) use state::Online;
pub(crate) use throttle::Turn;
pub(crate) use upload::Upload;
pub(crate) use visit::Visit;
pub(crate) use visitor::{Activity, Visitor};
