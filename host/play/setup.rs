//! Making a setup from what a person chose, and checking one that came from a file.

use crate::catalog::Game;
use crate::contract::validate::{PLAYERS_SETTING, STRENGTH_SETTING};
use crate::contract::{
    FollowUp, LONGEST_PROGRESS, Mode, Player, Setting, SettingKind, SettingValue, Setup,
};
use crate::error::{Error, Result};
use crate::text::{Language, phrase, say};

/// How the command line or a script asks for a match to start.
#[derive(Clone, Debug, Default)]
pub(crate) struct MatchOptions {
    pub mode: Option<String>,
    pub seed: Option<u64>,
    pub choices: Vec<(String, String)>,
}

/// Reads the value of `--set`, or says what form that has.
pub(crate) fn choice_from_flag(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(id, value)| (id.into(), value.into())).ok_or("OPTION=VALUE")
}

/// A seed for a match that was given none.
pub(crate) fn fresh_seed() -> u64 {
    rand::random()
}

/// The mode's own settings, then those that the host adds: how many play, and how well the computer does.
pub(crate) fn offered_settings(mode: &Mode, language: Language) -> Vec<Setting> {
    let mut settings = mode.settings.clone();
    let (least, most) = (mode.seats.least.into(), mode.seats.most.into());
    if least < most {
        let kind = SettingKind::Number { least, most, default: least };
        settings.push(Setting {
            id: PLAYERS_SETTING.into(),
            label: say!(language, "setting-players"),
            kind,
        });
    }
    if let Some(usual) = mode.strengths.get(mode.default_strength)
        && !mode.seats.computer.is_empty()
    {
        let kind =
            SettingKind::Choice { choices: mode.strengths.clone(), default: usual.id.clone() };
        settings.push(Setting {
            id: STRENGTH_SETTING.into(),
            label: say!(language, "setting-strength"),
            kind,
        });
    }
    settings
}

impl Game {
    /// A setup for `mode`, or with `None` for the first one.
    ///
    /// `choices` are settings as `--set` takes them, id and value; the rest keep their defaults. The
    /// players are named in `language`, and can be renamed.
    pub fn setup(
        &self,
        mode: Option<&str>,
        seed: u64,
        choices: &[(&str, &str)],
        language: Language,
    ) -> Result<Setup> {
        self.setup_with(mode, seed, choices, language)
    }

    /// As [`setup`](Self::setup), for choices that own their text.
    pub(crate) fn setup_with<T: AsRef<str>>(
        &self,
        mode: Option<&str>,
        seed: u64,
        choices: &[(T, T)],
        language: Language,
    ) -> Result<Setup> {
        let mode = self.mode(mode, language)?;
        let offered = offered_settings(mode, language);
        let mut values: Vec<_> = offered.iter().map(Setting::default_value).collect();
        for (id, given) in choices.iter().map(|(id, given)| (id.as_ref(), given.as_ref())) {
            let at = offered.iter().position(|setting| setting.id.eq_ignore_ascii_case(id.trim()));
            let at = at.ok_or_else(|| no_such_setting(mode, &offered, id))?;
            values[at] = offered[at].parse(given).map_err(Error::usage)?;
        }

        let (mut seats, mut strength, mut settings) = (mode.seats.least, 0, Vec::new());
        for (setting, value) in offered.into_iter().zip(values) {
            match (setting.id.as_str(), value) {
                (PLAYERS_SETTING, SettingValue::Number(count)) => {
                    seats = count.try_into().unwrap_or(seats)
                }
                (STRENGTH_SETTING, SettingValue::Choice(id)) => {
                    strength =
                        mode.strengths.iter().take_while(|known| known.id != id).count() as u8;
                }
                (_, value) => settings.push((setting.id, value)),
            }
        }
        Ok(Setup {
            mode: mode.id.clone(),
            settings,
            seed,
            players: players(mode, seats, language),
            strength,
            is_apart: false,
        })
    }
}

impl Setup {
    /// The choices from which [`Game::setup`] would make this setup again.
    pub(crate) fn choices(&self, mode: &Mode) -> Vec<(String, String)> {
        let value = |id: &str| match id {
            PLAYERS_SETTING => Some(self.players.len().to_string()),
            STRENGTH_SETTING => Some(mode.strengths.get(usize::from(self.strength))?.id.clone()),
            _ => self
                .settings
                .iter()
                .find(|(known, _)| known == id)
                .map(|(_, value)| value.to_string()),
        };
        let offered = offered_settings(mode, Language::English).into_iter();
        offered.filter_map(|setting| value(&setting.id).map(|value| (setting.id, value))).collect()
    }

    /// The same, but for the settings that `follow_up` changes.
    pub(crate) fn followed_by(mut self, follow_up: &FollowUp, mode: &Mode) -> Self {
        for ((id, value), setting) in self.settings.iter_mut().zip(&mode.settings) {
            let given = follow_up.settings.iter().rfind(|(changed, _)| changed == id);
            if let Some(Ok(given)) = given.map(|(_, given)| setting.parse(&given.to_string())) {
                *value = given;
            }
        }
        self
    }

    /// As the game gets it. When a bot takes a person's seat, the game is not told. It sees an ordinary player.
    pub(super) fn as_told(&self, mode: &Mode) -> Self {
        let mut told = self.clone();
        for (seat, player) in self.seats().zip(&mut told.players) {
            player.computer = mode.seats.computer.contains(&seat);
        }
        told
    }

    /// Whether it keeps the promise that the contract makes to `start`.
    pub(super) fn suits(&self, mode: &Mode) -> bool {
        let is_allowed = |(setting, (id, value)): (&Setting, &(String, SettingValue))| {
            setting.id == *id && setting.parse(&value.to_string()).as_ref() == Ok(value)
        };
        self.mode == mode.id
            && (mode.seats.least.into()..=mode.seats.most.into()).contains(&self.players.len())
            && self.people().all(|seat| !mode.seats.computer.contains(&seat))
            && self
                .players
                .iter()
                .all(|player| !player.name.is_empty() && player.progress.len() <= LONGEST_PROGRESS)
            && self.strength <= mode.top_strength().unwrap_or(0)
            && self.settings.len() == mode.settings.len()
            && mode.settings.iter().zip(&self.settings).all(is_allowed)
    }
}

fn players(mode: &Mode, seats: u8, language: Language) -> Vec<Player> {
    let player = |seat| {
        let computer = mode.seats.computer.contains(&seat);
        let name = match (computer, mode.seats.computer.len()) {
            (false, _) => say!(language, "name-player", number = seat + 1),
            (true, 1) => say!(language, "name-computer"),
            (true, _) => say!(language, "name-numbered-computer", number = seat + 1),
        };
        Player { name, computer, progress: String::new() }
    };
    (0..seats).map(player).collect()
}

fn no_such_setting(mode: &Mode, offered: &[Setting], id: &str) -> Error {
    let known: Vec<_> = offered.iter().map(|setting| setting.id.as_str()).collect();
    Error::usage(match &known[..] {
        [] => phrase!("no-settings", mode = &mode.id, setting = id),
        _ => phrase!("no-such-setting", mode = &mode.id, setting = id, known = known.join(", ")),
    })
}
