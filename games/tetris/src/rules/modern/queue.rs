//! The pieces to come: all seven in a random order, then all seven again.

use ficha_sdk::Rng;
use ficha_sdk::rand::seq::SliceRandom;

use crate::rules::piece::Kind;

pub const PREVIEWS: usize = 5;

#[derive(Debug)]
pub struct Queue {
    /// What the player sees, soonest first.
    pub previews: [Kind; PREVIEWS],
    pub bag: Bag,
    pub dealt: u64,
}

impl Queue {
    pub fn new(rng: Rng) -> Self {
        let mut bag = Bag::new(rng);
        Self { previews: std::array::from_fn(|_| bag.draw()), bag, dealt: 0 }
    }

    pub fn deal(&mut self) -> Kind {
        let dealt = std::mem::replace(&mut self.previews[0], self.bag.draw());
        self.previews.rotate_left(1);
        self.dealt += 1;
        dealt
    }
}

#[derive(Debug)]
pub struct Bag {
    kinds: [Kind; 7],
    left: usize,
    rng: Rng,
}

impl Bag {
    pub fn new(rng: Rng) -> Self {
        Self { kinds: Kind::ALL, left: 0, rng }
    }

    fn draw(&mut self) -> Kind {
        if self.left == 0 {
            self.kinds.shuffle(&mut self.rng);
            self.left = self.kinds.len();
        }
        self.left -= 1;
        self.kinds[self.left]
    }
}
