//! Builders for sounds, and the list of those that a match has played.

use std::collections::VecDeque;

use super::{Cue, Samples, Sound, Source, Voice, Wave};
use crate::Seat;

/// How many cues a scene carries.
const CAPACITY: usize = 16;

impl Sound {
    /// One square voice, with notes such as `C5:80 E5 G5:200`. [`Voice::notes`] has the notation.
    pub fn notes(id: impl Into<String>, notes: impl Into<String>) -> Self {
        Self::voices(id, [Voice::new(Wave::Square, 50, notes)])
    }

    /// Up to four voices, which play together.
    pub fn voices(id: impl Into<String>, voices: impl IntoIterator<Item = Voice>) -> Self {
        Self { id: id.into(), source: Source::Voices(voices.into_iter().collect()) }
    }

    /// A recording, with `rate` samples a second.
    pub fn samples(id: impl Into<String>, rate: u32, values: impl Into<Vec<i16>>) -> Self {
        Self { id: id.into(), source: Source::Samples(Samples { rate, values: values.into() }) }
    }
}

impl Voice {
    /// `volume` goes up to 100.
    pub fn new(wave: Wave, volume: u8, notes: impl Into<String>) -> Self {
        Self { wave, volume, notes: notes.into() }
    }
}

/// The latest sounds of a match, numbered for [`Scene::cues`](super::Scene::cues).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cues {
    /// Each with its number, and with the only seat that may hear it.
    latest: VecDeque<(u32, &'static str, Option<Seat>)>,
}

impl Cues {
    /// No sounds yet.
    pub const fn new() -> Self {
        Self { latest: VecDeque::new() }
    }

    /// Plays a sound to everyone.
    pub fn play(&mut self, sound: &'static str) {
        self.push(sound, None);
    }

    /// Plays a sound to one seat. The others' numbers then skip one, so they can tell that something was played.
    pub fn play_to(&mut self, seat: Seat, sound: &'static str) {
        self.push(sound, Some(seat));
    }

    fn push(&mut self, sound: &'static str, only: Option<Seat>) {
        let number = self.latest.back().map_or(1, |(last, ..)| last.saturating_add(1));
        if self.latest.len() == CAPACITY {
            self.latest.pop_front();
        }
        self.latest.push_back((number, sound, only));
    }

    pub(super) fn heard_by(&self, viewer: Option<Seat>) -> Vec<Cue> {
        let heard = self.latest.iter().filter(|(.., only)| only.is_none() || *only == viewer);
        heard.map(|&(number, sound, _)| Cue { number, sound: sound.into() }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_for_one_seat_reaches_no_other_viewer() {
        let mut cues = Cues::new();
        cues.play("deal");
        cues.play_to(1, "ace");
        let count = |viewer| cues.heard_by(viewer).len();
        assert_eq!([None, Some(0), Some(1)].map(count), [1, 1, 2]);
    }
}
