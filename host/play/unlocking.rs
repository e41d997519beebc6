//! The settings that a player's progress lets them choose.

use super::r#match::stopped;
use super::offered_settings;
use crate::catalog::Game;
use crate::contract::{Mode, Setting};
use crate::error::Result;
use crate::text::Language;

impl Game {
    /// The [`offered_settings`] of `mode`, less what is locked for a player with this `progress`.
    pub(crate) fn unlocked_settings(
        &self,
        mode: &Mode,
        progress: &str,
        language: Language,
    ) -> Result<Vec<Setting>> {
        let mut settings = offered_settings(mode, language);
        if mode.settings.is_empty() || !self.program().has_ending_extras() {
            return Ok(settings);
        }
        let guest = self.program().instantiate(0, mode.tick_rate);
        let narrowed = guest.and_then(|mut guest| guest.offered_settings(mode, progress, language));
        for narrow in narrowed.map_err(|fault| stopped(self, fault))? {
            if let Some(setting) = settings.iter_mut().find(|setting| setting.id == narrow.id) {
                *setting = narrow;
            }
        }
        Ok(settings)
    }
}

/// The first of `choices` that names one of the `unlocked` settings, with a value that it does not allow.
pub(crate) fn first_locked<'a>(
    unlocked: &[Setting],
    choices: &'a [(String, String)],
) -> Option<&'a (String, String)> {
    choices.iter().find(|(id, value)| {
        let mut named =
            unlocked.iter().filter(|setting| setting.id.eq_ignore_ascii_case(id.trim()));
        named.any(|setting| setting.parse(value).is_err())
    })
}
