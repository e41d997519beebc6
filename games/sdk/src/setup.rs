//! Reading the setup.

use rand::SeedableRng;

use crate::{Chosen, Seat, SettingValue, Setup, StartError};

/// A generator with all of rand's methods. It gives the same numbers natively and as a component, but only in Rust.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

impl Setup {
    /// A generator seeded for this match.
    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.seed)
    }

    /// The name of the player in `seat`.
    pub fn name(&self, seat: Seat) -> Result<&str, StartError> {
        let player = self.players.get(usize::from(seat)).ok_or(StartError::WrongPlayers)?;
        Ok(&player.name)
    }

    /// The id chosen for the choice setting `id`.
    pub fn choice(&self, id: &str) -> Result<&str, StartError> {
        match self.value(id) {
            Some(SettingValue::Choice(choice)) => Ok(choice),
            _ => Err(StartError::bad_setting(id)),
        }
    }

    /// The value of the number setting `id`, in whichever integer type suits.
    pub fn number<T: TryFrom<i64>>(&self, id: &str) -> Result<T, StartError> {
        match self.value(id) {
            Some(&SettingValue::Number(number)) => T::try_from(number).ok(),
            _ => None,
        }
        .ok_or_else(|| StartError::bad_setting(id))
    }

    /// Whether every player has a screen of their own. Then only onlookers see the view for no seat.
    pub fn is_apart(&self) -> bool {
        self.value("host:apart").is_some()
    }

    /// The value of the text setting `id`.
    pub fn text(&self, id: &str) -> Result<&str, StartError> {
        match self.value(id) {
            Some(SettingValue::Text(text)) => Ok(text),
            _ => Err(StartError::bad_setting(id)),
        }
    }

    /// What [`Game::progress_to_keep`](crate::Game::progress_to_keep) has stored for the player in `seat`.
    /// A new player's is empty. It may come from an older version of the game, so read it forgivingly.
    pub fn progress(&self, seat: Seat) -> &str {
        self.text(&progress_id(seat)).unwrap_or_default()
    }

    /// The same setup, with the progress of the player in `seat`, as for a test.
    pub fn with_progress(mut self, seat: Seat, progress: impl Into<String>) -> Self {
        let id = progress_id(seat);
        self.settings.retain(|chosen| chosen.id != id);
        self.settings.push(Chosen { id, value: SettingValue::Text(progress.into()) });
        self
    }

    fn value(&self, id: &str) -> Option<&SettingValue> {
        self.settings.iter().find(|chosen| chosen.id == id).map(|chosen| &chosen.value)
    }
}

/// The contract's `setup` can gain no field, so progress goes among its settings, under an id that none can have.
fn progress_id(seat: Seat) -> String {
    format!("progress.{seat}")
}

impl StartError {
    /// Refuses the value of one setting.
    pub fn bad_setting(id: impl Into<String>) -> Self {
        Self::BadSettings(vec![id.into()])
    }
}
