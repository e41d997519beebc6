//! What a server's players share beyond the arcade: rooms by name, who is connected, and the limits on logins.
//!
//! It knows no transport. The lobby and the front ends reach it through a [`Visit`].

mod admission;
mod bans;
mod hosted_room;
mod launching;
mod logins;
mod pacer;
mod room_name;
mod rooms;
mod seating;
mod state;
mod tabs;
#[cfg(test)]
pub(crate) mod tests;
mod upkeep;
mod visit;
mod visitor;
mod visitors;

pub(crate) use admission::Admission;
pub(crate) use hosted_room::{Relation, RoomSummary};
pub(crate) use logins::Attempt;
pub(crate) use room_name::RoomName;
pub(crate) use seating::RoomPlan;
pub(crate) use state::Online;
pub(crate) use visit::Visit;
pub(crate) use visitor::{Activity, Caller, Invitation, Visitor, network_of};
