//! The prizes of `deluxe`.

/// In the order in which the levels bring them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fruit {
    Cherries,
    Strawberry,
    Orange,
    Apple,
    Melon,
    Grapes,
    Bell,
    Key,
}

impl Fruit {
    pub const ALL: [Self; 8] = [
        Self::Cherries,
        Self::Strawberry,
        Self::Orange,
        Self::Apple,
        Self::Melon,
        Self::Grapes,
        Self::Bell,
        Self::Key,
    ];

    pub const fn points(self) -> u32 {
        match self {
            Self::Cherries => 100,
            Self::Strawberry => 300,
            Self::Orange => 500,
            Self::Apple => 700,
            Self::Melon => 1_000,
            Self::Grapes => 2_000,
            Self::Bell => 3_000,
            Self::Key => 5_000,
        }
    }
}
