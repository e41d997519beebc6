//! A game's modes, as the lobby lists them.

use crate::catalog::Game;
use crate::contract::{Mode, Setting};
use crate::play::offered_settings;
use crate::text::Language;

/// The settings of the modes that are played between accounts, each once.
pub(super) fn account_settings(game: &Game, language: Language) -> Vec<Setting> {
    each_once(account_modes(game, language).flat_map(|(_, mode)| offered_settings(mode, language)))
}

/// Of settings with the same id, the first.
pub(super) fn each_once(all: impl Iterator<Item = Setting>) -> Vec<Setting> {
    let mut settings = Vec::<Setting>::new();
    for setting in all {
        if settings.iter().all(|known| known.id != setting.id) {
            settings.push(setting);
        }
    }
    settings
}

pub(super) fn modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    game.manifest(language).modes.iter().enumerate()
}

pub(super) fn account_modes(
    game: &Game,
    language: Language,
) -> impl Iterator<Item = (usize, &Mode)> {
    modes(game, language).filter(|(_, mode)| mode.accounts)
}
