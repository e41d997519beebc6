//! A match is its setup plus its timeline. Resume, replay, rewind and hints all follow from that.

mod advisor;
mod autopilot;
mod gestures;
mod r#match;
mod rewind;
mod setup;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use advisor::Advisor;
pub(crate) use autopilot::Autopilot;
pub(crate) use gestures::LONGEST_ANIMATION;
pub use r#match::Match;
pub(crate) use setup::{Opening, fresh_seed, offered_settings};
pub(crate) use timeline::{LONGEST_MATCH, Moment, Timeline};
