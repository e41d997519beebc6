//! Reading the setup.

use rand::SeedableRng;

use crate::{Seat, SettingValue, Setup, StartError};

/// The generator for all randomness in a game. It gives the same numbers natively and as a component.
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

    /// The value of the text setting `id`.
    pub fn text(&self, id: &str) -> Result<&str, StartError> {
        match self.value(id) {
            Some(SettingValue::Text(text)) => Ok(text),
            _ => Err(StartError::bad_setting(id)),
        }
    }

    fn value(&self, id: &str) -> Option<&SettingValue> {
        self.settings.iter().find(|chosen| chosen.id == id).map(|chosen| &chosen.value)
    }
}

impl StartError {
    /// Refuses the value of one setting.
    pub fn bad_setting(id: impl Into<String>) -> Self {
        Self::BadSettings(vec![id.into()])
    }
}
