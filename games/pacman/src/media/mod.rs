//! Pictures, motion and sound. They only watch the rules, which know nothing of them.

mod cues;
mod floor;
mod moment;
mod pictures;
mod scene;
mod sounds;
#[cfg(test)]
mod tests;
mod trail;

use ficha_sdk::media::{Assets, Cues};

pub use moment::{Facts, GHOSTS, Moment, Points, Stage, Walker};
use trail::Trail;

pub fn assets() -> Assets {
    Assets::new().pictures(pictures::all()).sounds(sounds::all())
}

/// What a scene needs of the past: how everyone came to where they are, and what has been heard.
#[derive(Clone, Debug)]
pub struct Watcher {
    facts: Facts,
    hero: Trail,
    ghosts: [Trail; GHOSTS],
    /// Whether Pac-Man's last step ate a dot.
    has_bitten: bool,
    /// Whether a key has been taken since that step.
    is_steered: bool,
    cues: Cues,
}

impl Watcher {
    pub fn new(facts: Facts) -> Self {
        Self {
            facts,
            hero: Trail::Placed,
            ghosts: [Trail::Placed; GHOSTS],
            has_bitten: false,
            is_steered: false,
            cues: Cues::new(),
        }
    }

    pub fn see_input(&mut self, now: Facts) {
        self.see(now);
        self.is_steered = true;
    }

    /// Takes note of a tick, after which these are the facts.
    pub fn see(&mut self, now: Facts) {
        let before = std::mem::replace(&mut self.facts, now);
        cues::play(&before, &now, &mut self.cues);
        if now.stage == Stage::Ready {
            (self.hero, self.ghosts) = (Trail::Placed, [Trail::Placed; GHOSTS]);
            self.has_bitten = false;
            return;
        }
        if now.hero != before.hero {
            self.hero.extend(before.hero, now.hero, now.maze);
            self.has_bitten = now.dots_eaten > before.dots_eaten;
            self.is_steered = false;
        }
        for ((trail, from), to) in self.ghosts.iter_mut().zip(before.ghosts).zip(now.ghosts) {
            if from != to {
                trail.extend(from, to, now.maze);
            }
        }
    }
}
