//! The settings that a player's progress lets them choose.

use super::r#match::stopped;
use super::offered_settings;
use crate::catalog::Game;
use crate::contract::{Mode, Setting, SettingKind, SettingValue};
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

    /// For each setting that a new player finds partly locked, such as a level, a value that `seed` picks among all.
    pub(crate) fn levels_by_seed(
        &self,
        mode: &Mode,
        seed: u64,
    ) -> Result<Vec<(String, SettingValue)>> {
        let unlocked = self.unlocked_settings(mode, "", Language::English)?;
        let pairs = mode.settings.iter().zip(&unlocked);
        let locked = pairs.filter(|(whole, unlocked)| count(&unlocked.kind) < count(&whole.kind));
        let pick = |Setting { id, kind, .. }: &Setting| {
            let at = u64::try_from(u128::from(seed) % count(kind).max(1)).ok()?;
            let value = match kind {
                SettingKind::Choice { choices, .. } => {
                    SettingValue::Choice(choices.get(usize::try_from(at).ok()?)?.id.clone())
                }
                SettingKind::Number { least, .. } => {
                    SettingValue::Number(least.checked_add_unsigned(at)?)
                }
                SettingKind::Text { .. } => return None,
            };
            Some((id.clone(), value))
        };
        Ok(locked.filter_map(|(whole, _)| pick(whole)).collect())
    }
}

/// How many values there are to choose among.
fn count(kind: &SettingKind) -> u128 {
    match kind {
        SettingKind::Choice { choices, .. } => choices.len() as u128,
        SettingKind::Number { least, most, .. } => u128::from(most.abs_diff(*least)) + 1,
        SettingKind::Text { .. } => 0,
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
