//! The effects and sounds of an animation, each with the tick at which it starts.

use ficha_sdk::media::Cue;

use super::Effect;

/// Enough for all that starts between two looks at the scene.
const MOST_CUES: usize = 16;
/// No effect lasts longer.
const LONGEST_EFFECT: u32 = 30;

/// Effects must be added in the order in which they start, and so must sounds.
#[derive(Debug, Default)]
pub struct Script {
    effects: Vec<(u32, Effect)>,
    sounds: Vec<(u32, &'static str)>,
    /// The tick at which the frame on show began. Within a frame, the scene stays the same.
    pub now: u32,
    /// Above every number that an earlier script gave to an effect or a sound.
    first_number: u32,
}

impl Script {
    /// Has its numbers go on from those of `earlier`.
    pub fn after(self, earlier: &Self) -> Self {
        let used = earlier.effects.len().max(earlier.sounds.len()) as u32;
        Self { first_number: earlier.first_number + used, ..self }
    }

    pub fn add(&mut self, start: u32, effects: impl IntoIterator<Item = Effect>) {
        self.effects.extend(effects.into_iter().map(|effect| (start, effect)));
    }

    pub fn play(&mut self, start: u32, sound: &'static str) {
        self.sounds.push((start, sound));
    }

    /// The effects that have begun and not ended, each with its number.
    pub(super) fn playing(&self) -> impl Iterator<Item = (u32, &Effect)> {
        let first = self.effects.partition_point(|(start, _)| start + LONGEST_EFFECT <= self.now);
        (self.first_number + first as u32..)
            .zip(&self.effects[first..])
            .take_while(|(_, (start, _))| *start <= self.now)
            .filter(|(_, (start, effect))| self.now < start + u32::from(effect.ticks()))
            .map(|(number, (_, effect))| (number, effect))
    }

    pub(super) fn cues(&self) -> Vec<Cue> {
        let begun = self.sounds.partition_point(|&(start, _)| start <= self.now);
        let cue = |index: usize| Cue {
            number: self.first_number + index as u32 + 1,
            sound: self.sounds[index].1.into(),
        };
        (begun.saturating_sub(MOST_CUES)..begun).map(cue).collect()
    }
}
