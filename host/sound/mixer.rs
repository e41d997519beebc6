//! Sums the sounds that are playing.

/// Beyond this the oldest is cut off.
const MOST_AT_ONCE: usize = 12;

#[derive(Default)]
pub(super) struct Mixer {
    /// What is left of each, with its gain.
    playing: Vec<(std::vec::IntoIter<f32>, f32)>,
}

impl Mixer {
    pub fn add(&mut self, samples: Vec<f32>, gain: f32) {
        self.playing.retain(|(left, _)| left.len() > 0);
        if self.playing.len() == MOST_AT_ONCE {
            self.playing.remove(0);
        }
        self.playing.push((samples.into_iter(), gain));
    }

    pub fn clear(&mut self) {
        self.playing.clear();
    }

    /// From -1 to 1. Many sounds at once are squeezed into that, where cutting them off would crackle.
    pub fn next_sample(&mut self) -> f32 {
        let sum: f32 =
            self.playing.iter_mut().filter_map(|(left, gain)| Some(left.next()? * *gain)).sum();
        sum.tanh()
    }
}
