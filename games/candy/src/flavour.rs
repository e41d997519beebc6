//! The kinds of candy.

use ficha_sdk::prelude::*;

/// A kind of candy. A board with fewer colours has the first few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flavour {
    Cherry,
    Lemon,
    Blueberry,
    Grape,
    Mint,
    Anise,
}

impl Flavour {
    pub const ALL: [Self; 6] =
        [Self::Cherry, Self::Lemon, Self::Blueberry, Self::Grape, Self::Mint, Self::Anise];

    /// One of `flavours`, each as likely as the next.
    pub fn random(flavours: &[Self], rng: &mut Rng) -> Self {
        *flavours.choose(rng).expect("every level has flavours")
    }
}
