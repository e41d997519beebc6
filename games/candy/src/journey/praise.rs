//! How much a cascade is praised.

use ficha_sdk::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    Sweet,
    Tasty,
    Superb,
}

impl Praise {
    /// For a move of this many waves.
    pub fn of(waves: usize) -> Option<Self> {
        match waves {
            0..5 => None,
            5..8 => Some(Self::Sweet),
            8..12 => Some(Self::Tasty),
            12.. => Some(Self::Superb),
        }
    }

    pub fn word(self, language: Language) -> &'static str {
        match self {
            Self::Sweet => language.pick("Sweet!", "¡Dulce!"),
            Self::Tasty => language.pick("Tasty!", "¡Sabroso!"),
            Self::Superb => language.pick("Superb!", "¡Sublime!"),
        }
    }
}
