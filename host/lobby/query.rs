//! What the player has typed in a search, and how they want it sorted.

use std::collections::HashMap;

use crate::store::{GameKey, PlayerId, Store};
use crate::text::{Phrase, phrase, unaccented};

/// How many games a search shows at first, and how many more each time that the player asks.
pub(super) const SHOWN_AT_ONCE: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    Title,
    Recent,
    MostPlayed,
    Author,
}

#[derive(Default)]
pub(super) struct Query {
    pub text: String,
    pub order: Order,
    /// Beyond [`SHOWN_AT_ONCE`].
    pub more: usize,
    terms: Vec<String>,
    /// The place of each game that has been played, in an order that goes by play. They are read as it is chosen, so
    /// typing waits for no database.
    ranks: HashMap<GameKey, usize>,
}

impl Order {
    pub const ALL: [Self; 4] = [Self::Title, Self::Recent, Self::MostPlayed, Self::Author];

    pub fn name(self) -> Phrase {
        match self {
            Self::Title => phrase!("search-all"),
            Self::Recent => phrase!("search-recent"),
            Self::MostPlayed => phrase!("search-most-played"),
            Self::Author => phrase!("search-by-author"),
        }
    }
}

impl Query {
    pub fn set(&mut self, text: String, order: Order, store: &Store, player: PlayerId) {
        if order != self.order {
            let played = match order {
                Order::Recent => store.last_played(player),
                Order::MostPlayed => store.most_played(),
                Order::Title | Order::Author => Ok(Vec::new()),
            };
            self.ranks = played.unwrap_or_default().into_iter().zip(0..).collect();
        }
        self.terms = unaccented(&text).split_whitespace().map(Into::into).collect();
        self.text = text;
        self.order = order;
        self.more = 0;
    }

    /// Whether `words`, which are [`unaccented`], have all that was typed.
    pub fn matches(&self, words: &str) -> bool {
        self.terms.iter().all(|term| words.contains(term))
    }

    /// `None` if the present order leaves the game out.
    pub fn rank(&self, game: impl FnOnce() -> Option<GameKey>) -> Option<usize> {
        match self.order {
            Order::Recent | Order::MostPlayed => self.ranks.get(&game()?).copied(),
            Order::Title | Order::Author => Some(0),
        }
    }
}
