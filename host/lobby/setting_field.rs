//! Anything that a menu can adjust: the host's settings, and a player's settings for a game.

use super::abilities::Abilities;
use crate::catalog::Game;
use crate::config::{HandlingTime, Volume};
use crate::contract::{Choice, Setting, SettingKind, SettingValue};
use crate::look::{Appearance, GraphicsChoice, Protocol, Theme};
use crate::player::Player;
use crate::store::GameKey;
use crate::text::{Language, phrase, say};

/// What a room's move clock can be set to, in seconds.
const MOVE_CLOCKS: [Option<u64>; 5] = [None, Some(15), Some(30), Some(60), Some(300)];

/// A setting with its present value.
#[derive(Clone, Debug)]
pub(super) struct SettingField {
    pub setting: Setting,
    pub value: SettingValue,
    pub target: Target,
    /// What its game says of it, or nothing.
    pub help: String,
}

#[derive(Clone, Debug)]
pub(super) enum Target {
    Language,
    Theme,
    Charset,
    Graphics,
    Motion,
    Volume,
    Handling(HandlingTime),
    MoveClock,
    Game(GameKey),
}

impl SettingField {
    pub fn language(player: &Player) -> Self {
        let choices = Language::ALL.map(|language| choice(language.tag(), language.name()));
        let kind =
            SettingKind::Choice { choices: choices.into(), default: player.language.tag().into() };
        Self::of_host(
            "language",
            say!(player.language, "settings-language"),
            kind,
            Target::Language,
        )
    }

    pub fn theme(player: &Player, abilities: Abilities) -> Self {
        let label = |theme| match theme {
            Theme::Dark => say!(player.language, "settings-theme-dark"),
            Theme::Light => say!(player.language, "settings-theme-light"),
            Theme::ColourBlind => say!(player.language, "settings-theme-colour-blind"),
            Theme::Terminal if abilities.reloads => say!(player.language, "settings-theme-device"),
            Theme::Terminal => say!(player.language, "settings-theme-terminal"),
        };
        let choices = Theme::ALL.map(|theme| choice(theme.name(), &label(theme))).into();
        let kind =
            SettingKind::Choice { choices, default: player.config.appearance.theme.name().into() };
        Self::of_host("theme", say!(player.language, "settings-theme"), kind, Target::Theme)
    }

    pub fn charset(player: &Player) -> Self {
        let label = |unicode| match unicode {
            None => say!(player.language, "settings-charset-auto"),
            Some(true) => "Unicode".into(),
            Some(false) => "ASCII".into(),
        };
        let kind = one_of(&Appearance::CHARSETS, player.config.appearance.unicode, label);
        Self::of_host("charset", say!(player.language, "settings-charset"), kind, Target::Charset)
    }

    pub fn graphics(player: &Player) -> Self {
        let label = |graphics| match graphics {
            GraphicsChoice::Auto => say!(player.language, "settings-graphics-auto"),
            GraphicsChoice::Always(Protocol::Kitty) => "kitty".into(),
            GraphicsChoice::Always(Protocol::Sixel) => "sixel".into(),
            GraphicsChoice::Off => say!(player.language, "settings-graphics-off"),
        };
        let kind = one_of(&GraphicsChoice::ALL, player.config.appearance.graphics, label);
        let field = Self::of_host(
            "graphics",
            say!(player.language, "settings-graphics"),
            kind,
            Target::Graphics,
        );
        Self { help: say!(player.language, "settings-graphics-help"), ..field }
    }

    pub fn motion(player: &Player) -> Self {
        let label = |is_reduced| match is_reduced {
            false => say!(player.language, "settings-motion-full"),
            true => say!(player.language, "settings-motion-reduced"),
        };
        let kind = one_of(&Appearance::MOTIONS, player.config.appearance.reduces_motion, label);
        let field =
            Self::of_host("motion", say!(player.language, "settings-motion"), kind, Target::Motion);
        Self { help: say!(player.language, "settings-motion-help"), ..field }
    }

    pub fn volume(player: &Player, abilities: Abilities) -> Self {
        let kind = SettingKind::Number {
            least: 0,
            most: Volume::MOST.into(),
            default: player.config.volume.0.into(),
        };
        let field =
            Self::of_host("volume", say!(player.language, "settings-volume"), kind, Target::Volume);
        let help = match abilities.reloads {
            true => phrase!("settings-volume-help-page"),
            false => phrase!("settings-volume-help"),
        };
        Self { help: help.say(player.language), ..field }
    }

    pub fn handling(player: &Player, time: HandlingTime, abilities: Abilities) -> Self {
        let (label, help) = match time {
            HandlingTime::Delay if abilities.reloads => {
                (phrase!("settings-delay"), phrase!("settings-delay-help-page"))
            }
            HandlingTime::Delay => (phrase!("settings-delay"), phrase!("settings-delay-help")),
            HandlingTime::Interval => {
                (phrase!("settings-interval"), phrase!("settings-interval-help"))
            }
            HandlingTime::SoftDrop => {
                (phrase!("settings-soft-drop"), phrase!("settings-soft-drop-help"))
            }
            HandlingTime::Countdown => {
                (phrase!("settings-countdown"), phrase!("settings-countdown-help"))
            }
        };
        let kind = SettingKind::Number {
            least: time.range().start().cast_signed(),
            most: time.range().end().cast_signed(),
            default: player.config.handling[time].cast_signed(),
        };
        let field =
            Self::of_host(time.name(), label.say(player.language), kind, Target::Handling(time));
        Self { help: help.say(player.language), ..field }
    }

    pub fn move_clock(chosen: Option<u64>, language: Language) -> Self {
        let id = |seconds: Option<u64>| seconds.unwrap_or(0).to_string();
        let choices = MOVE_CLOCKS.map(|each| choice(&id(each), &move_clock_label(each, language)));
        let kind = SettingKind::Choice { choices: choices.into(), default: id(chosen) };
        let field =
            Self::of_host("move-clock", say!(language, "room-move-clock"), kind, Target::MoveClock);
        Self { help: say!(language, "room-move-clock-help"), ..field }
    }

    pub fn of_game(
        game: &Game,
        setting: Setting,
        choices: &[(String, String)],
        language: Language,
    ) -> Self {
        let help = game.manifest(language).help_for(&setting).unwrap_or_default().into();
        let value = value_among(&setting, choices);
        Self { setting, value, target: Target::Game(GameKey::of(game)), help }
    }

    fn of_host(id: &str, label: String, kind: SettingKind, target: Target) -> Self {
        let setting = Setting { id: id.into(), label, kind };
        Self { value: setting.default_value(), setting, target, help: String::new() }
    }

    /// Choices go round, and numbers stop at their ends.
    pub fn neighbour(&self, forward: bool) -> SettingValue {
        match (&self.setting.kind, &self.value) {
            (SettingKind::Choice { choices, .. }, SettingValue::Choice(id)) => {
                let at = choices.iter().position(|choice| choice.id == *id).unwrap_or(0);
                let next = if forward { at + 1 } else { at + choices.len() - 1 };
                SettingValue::Choice(choices[next % choices.len()].id.clone())
            }
            (&SettingKind::Number { least, most, .. }, SettingValue::Number(number)) => {
                let step = match self.target {
                    Target::Handling(HandlingTime::Countdown) => 300,
                    Target::Handling(HandlingTime::Delay) | Target::Volume => 10,
                    Target::Handling(_) => 5,
                    _ => 1,
                };
                let next = number.saturating_add(if forward { step } else { -step });
                SettingValue::Number(next.clamp(least, most))
            }
            _ => self.value.clone(),
        }
    }
}

/// The last of `choices` that fits the setting, else its default.
pub(super) fn value_among(setting: &Setting, choices: &[(String, String)]) -> SettingValue {
    let own = choices.iter().rev().filter(|(id, _)| setting.id.eq_ignore_ascii_case(id.trim()));
    let mut values = own.filter_map(|(_, value)| setting.parse(value).ok());
    values.next().unwrap_or_else(|| setting.default_value())
}

pub(super) fn move_clock_label(seconds: Option<u64>, language: Language) -> String {
    match seconds {
        None => say!(language, "room-no-move-clock"),
        Some(seconds @ ..60) => format!("{seconds} s"),
        Some(seconds) => format!("{} min", seconds / 60),
    }
}

/// A choice among values by their names in `config.toml`.
fn one_of<T: Copy + PartialEq>(
    named: &[(&str, T)],
    chosen: T,
    label: impl Fn(T) -> String,
) -> SettingKind {
    let choices = named.iter().map(|&(name, value)| choice(name, &label(value))).collect();
    let default = named.iter().find(|(_, value)| *value == chosen).map_or("", |(name, _)| name);
    SettingKind::Choice { choices, default: default.into() }
}

fn choice(id: &str, label: &str) -> Choice {
    Choice { id: id.into(), label: label.into() }
}
