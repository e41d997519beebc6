//! A match is its setup plus its timeline. Resume, replay, rewind and hints all follow from that.

mod advisor;
mod extras;
mod gestures;
mod kept_place;
mod legal_moves;
mod r#match;
mod resignation;
mod rewind;
mod seated_bot;
mod setup;
#[cfg(test)]
mod tests;
mod timeline;
mod unlocking;

pub(crate) use advisor::{Advice, Advisor, Mind};
pub(crate) use gestures::LONGEST_ANIMATION;
pub(crate) use kept_place::KeptPlace;
pub use r#match::Match;
pub(crate) use resignation::Vacancy;
pub(crate) use seated_bot::Foul;
pub(crate) use setup::{MatchOptions, choice_from_flag, fresh_seed, offered_settings};
#[cfg(test)]
pub(crate) use timeline::LONGEST_MATCH;
pub(crate) use timeline::{Moment, Timeline};
pub(crate) use unlocking::first_locked;
