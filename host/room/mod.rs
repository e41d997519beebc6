//! One running match, with all that is true of it whoever is looking.
//!
//! A room reads no clock to run a match: time is passed in. Screens pass real time, through a [`Client`].
//! Scripts, line mode, previews and checks simulate it, with the methods in `simulated_time`.

mod attendance;
mod attending;
mod client;
mod clock;
mod computer;
mod countdown;
mod drivers;
mod filing;
mod finished_match;
mod finishing;
mod hand_over;
mod house_rules;
mod launch;
mod members;
mod messages;
mod mistakes;
mod news;
mod plan;
mod player_progress;
mod preview;
mod ranking;
mod real_time;
mod reseating;
mod saving;
mod simulated_time;
mod state;
mod stepping;
#[cfg(test)]
mod tests;

pub(crate) use attendance::{RoomStatus, Terms};
pub(crate) use client::{Client, ClientView};
pub(crate) use clock::Clock;
pub(crate) use computer::ComputerRole;
pub(crate) use house_rules::Request;
pub(crate) use launch::{Launch, name_players, naming_crash};
pub(crate) use members::{Hint, RoomNotice};
pub(crate) use messages::{Inbox, Retell};
pub(crate) use news::News;
pub(crate) use preview::{preview, start_demo};
pub(crate) use ranking::{Best, Comparison, MatchResult, ScoreToBeat};
pub(crate) use saving::SaveContext;
pub(crate) use state::Room;
pub(crate) use stepping::Stepper;
