//! Manifests, across the boundary. Ids are left as they came, for validation to refuse.

use super::wit::manifests as wit;
use super::{each, same_cases};
use crate::contract::{
    Action, Binding, Choice, Key, Manifest, Mode, Ranking, Seats, Setting, SettingKind, Timing,
    Trigger,
};
use crate::text::{clean_line, clean_text};

same_cases!(wit::Timing => Timing: TurnBased, RealTime);
same_cases!(wit::Trigger => Trigger: Once, Repeat, Hold);
same_cases!(wit::Ranking => Ranking: Unranked, HighestScore, LowestScore, Fastest, MostWins);

/// A thing with no name goes by its id.
fn name(name: String, id: &str) -> String {
    clean_line(if name.trim().is_empty() { id.into() } else { name })
}

impl From<wit::Manifest> for Manifest {
    fn from(manifest: wit::Manifest) -> Self {
        Self {
            title: name(manifest.title, &manifest.id),
            id: manifest.id,
            summary: clean_line(manifest.summary),
            version: clean_line(manifest.version),
            author: clean_line(manifest.author),
            help: clean_text(manifest.help),
            mode_heading: clean_line(manifest.mode_heading),
            modes: each(manifest.modes),
        }
    }
}

impl From<wit::Mode> for Mode {
    fn from(mode: wit::Mode) -> Self {
        let wit::Seats { least, most, computer } = mode.seats;
        Self {
            title: name(mode.title, &mode.id),
            id: mode.id,
            summary: clean_line(mode.summary),
            help: clean_text(mode.help),
            seats: Seats { least, most, computer },
            timing: mode.timing.into(),
            tick_rate: mode.tick_rate,
            ranking: mode.ranking.into(),
            win_points: mode.win_points,
            accounts: mode.accounts,
            settings: each(mode.settings),
            actions: each(mode.actions),
            default_strength: mode.strengths.len() / 2,
            edition: 1,
            is_advised_at_random: false,
            strengths: each(mode.strengths),
        }
    }
}

impl From<wit::Setting> for Setting {
    fn from(setting: wit::Setting) -> Self {
        let kind = match setting.kind {
            wit::SettingKind::Choice(wit::ChoiceSetting { choices, default }) => {
                SettingKind::Choice { choices: each(choices), default: clean_line(default) }
            }
            wit::SettingKind::Number(wit::NumberSetting { least, most, default }) => {
                SettingKind::Number { least, most, default }
            }
            wit::SettingKind::Text(wit::TextSetting { longest, default }) => {
                SettingKind::Text { longest, default: clean_line(default) }
            }
        };
        Self { label: name(setting.label, &setting.id), id: setting.id, kind }
    }
}

impl From<wit::Choice> for Choice {
    fn from(choice: wit::Choice) -> Self {
        Self { label: name(choice.label, &choice.id), id: choice.id }
    }
}

impl From<wit::Action> for Action {
    fn from(action: wit::Action) -> Self {
        let bindings =
            action.bindings.iter().map(|one| Binding { key: one.key.into(), seat: one.seat });
        Self {
            bindings: bindings.collect(),
            label: name(action.label, &action.id),
            id: action.id,
            trigger: action.trigger.into(),
        }
    }
}

impl From<wit::Key> for Key {
    fn from(key: wit::Key) -> Self {
        match key {
            wit::Key::Character(character) => Self::typing(character),
            wit::Key::Up => Self::Up,
            wit::Key::Down => Self::Down,
            wit::Key::Left => Self::Left,
            wit::Key::Right => Self::Right,
            wit::Key::Space => Self::Space,
            wit::Key::Enter => Self::Enter,
            wit::Key::Tab => Self::Tab,
            wit::Key::Backspace => Self::Backspace,
            wit::Key::Delete => Self::Delete,
            wit::Key::Home => Self::Home,
            wit::Key::End => Self::End,
            wit::Key::PageUp => Self::PageUp,
            wit::Key::PageDown => Self::PageDown,
        }
    }
}
