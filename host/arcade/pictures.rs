//! The views that the main menu shows of games. Each is made once, however many players look at it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use crate::catalog::Game;
use crate::contract::View;
use crate::error::Result;
use crate::hash::ContentHash;
use crate::sync::lock;
use crate::text::Language;

const MOST_KEPT: usize = 64;

/// Its lock is held while the picture is being made.
type Slot = Arc<Mutex<Option<Arc<View>>>>;

/// The newest first.
#[derive(Default)]
pub(crate) struct Pictures(Mutex<VecDeque<((ContentHash, Language), Slot)>>);

impl Pictures {
    /// The picture of `game`, from `make` unless it is known. A failure is not kept.
    pub fn get(
        &self,
        game: &Game,
        language: Language,
        make: impl FnOnce() -> Result<Arc<View>>,
    ) -> Result<Arc<View>> {
        let slot = self.slot((game.hash(), language));
        let mut picture = lock(&slot);
        let view = picture.clone().map_or_else(make, Ok)?;
        Ok(Arc::clone(picture.insert(view)))
    }

    fn slot(&self, key: (ContentHash, Language)) -> Slot {
        let mut slots = lock(&self.0);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == key) {
            return Arc::clone(slot);
        }
        let slot = Slot::default();
        slots.push_front((key, Arc::clone(&slot)));
        slots.truncate(MOST_KEPT);
        slot
    }
}
