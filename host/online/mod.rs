//! What a server's players share beyond the arcade: rooms by name, who is connected, and their logins.
//!
//! It knows no transport. The lobby and the front ends reach it through a [`Visit`].

mod absence;
mod admission;
mod bans;
mod browser_logins;
mod caller;
mod clock;
mod guest_seats;
mod hashing;
mod hosted_room;
mod housekeeping;
mod identity;
mod launching;
mod news;
mod pacer;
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
mod visit;
mod visitor;
mod visitors;

pub(crate) use admission::Admission;
pub(crate) use caller::{Caller, Invitation, Redirect, SecureSite, Transit, network_of};
pub(crate) use hosted_room::{Relation, RoomSummary};
pub(crate) use room_name::RoomName;
pub(crate) use rooms::Listing;
pub(crate) use seating::RoomPlan;
pub(crate) use state::Online;
pub(crate) use throttle::Turn;
pub(crate) use visit::Visit;
pub(crate) use visitor::{Activity, Visitor};
