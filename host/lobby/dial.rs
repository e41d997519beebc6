//! Anything that a menu can adjust: the host's settings, and a player's settings for a game.

use std::ops::RangeInclusive;

use super::place::{Act, Place};
use super::sheet::{Offer, Sheet, numbered};
use super::{Block, Front, Lobby, Question};
use crate::catalog::Game;
use crate::config::{Change, REPEAT_DELAYS, REPEAT_INTERVALS, Repeat};
use crate::contract::{Choice, Setting, SettingKind, SettingValue, Tone};
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::{Appearance, Theme};
use crate::store::GameKey;
use crate::text::{Language, phrase, say};

/// A setting with its present value.
#[derive(Clone, Debug)]
pub(super) struct Dial {
    setting: Setting,
    value: SettingValue,
    target: Target,
}

#[derive(Clone, Debug)]
enum Target {
    Language,
    Theme,
    Charset,
    RepeatDelay,
    RepeatInterval,
    Game(GameKey),
}

impl Dial {
    pub fn language(host: &Host) -> Self {
        let choices = Language::ALL.map(|language| choice(language.tag(), language.name()));
        let kind =
            SettingKind::Choice { choices: choices.into(), default: host.language.tag().into() };
        Self::of_host("language", say!(host.language, "settings-language"), kind, Target::Language)
    }

    pub fn theme(host: &Host) -> Self {
        let label = |theme| match theme {
            Theme::Dark => say!(host.language, "settings-theme-dark"),
            Theme::Light => say!(host.language, "settings-theme-light"),
            Theme::ColourBlind => say!(host.language, "settings-theme-colour-blind"),
            Theme::Terminal => say!(host.language, "settings-theme-terminal"),
        };
        let choices = Theme::ALL.map(|theme| choice(theme.name(), &label(theme))).into();
        let kind =
            SettingKind::Choice { choices, default: host.config.appearance.theme.name().into() };
        Self::of_host("theme", say!(host.language, "settings-theme"), kind, Target::Theme)
    }

    pub fn charset(host: &Host) -> Self {
        let label = |unicode| match unicode {
            None => say!(host.language, "settings-charset-auto"),
            Some(true) => "Unicode".into(),
            Some(false) => "ASCII".into(),
        };
        let choices = Appearance::CHARSETS.map(|(name, unicode)| choice(name, &label(unicode)));
        let chosen =
            Appearance::CHARSETS.iter().find(|each| each.1 == host.config.appearance.unicode);
        let default = chosen.map_or("", |(name, _)| name).into();
        let kind = SettingKind::Choice { choices: choices.into(), default };
        Self::of_host("charset", say!(host.language, "settings-charset"), kind, Target::Charset)
    }

    pub fn repeats(host: &Host) -> [Self; 2] {
        let kind = |range: RangeInclusive<u64>, value: u64| SettingKind::Number {
            least: range.start().cast_signed(),
            most: range.end().cast_signed(),
            default: value.cast_signed(),
        };
        let (language, repeat) = (host.language, host.config.repeat);
        let delay = kind(REPEAT_DELAYS, repeat.delay_milliseconds);
        let interval = kind(REPEAT_INTERVALS, repeat.interval_milliseconds);
        [
            Self::of_host("delay", say!(language, "settings-delay"), delay, Target::RepeatDelay),
            Self::of_host(
                "interval",
                say!(language, "settings-interval"),
                interval,
                Target::RepeatInterval,
            ),
        ]
    }

    pub fn of_game(game: &Game, setting: Setting, choices: &[(String, String)]) -> Self {
        let value = value_among(&setting, choices);
        Self { setting, value, target: Target::Game(GameKey::of(game)) }
    }

    fn of_host(id: &str, label: String, kind: SettingKind, target: Target) -> Self {
        let setting = Setting { id: id.into(), label, kind };
        Self { value: setting.default_value(), setting, target }
    }

    /// Line mode's menus are fixed to the letter, so there the value shows only once it is chosen.
    pub fn offer(self, front: Front) -> Offer {
        let value = self.setting.label_of(&self.value);
        let offer = Offer::new(self.setting.label.clone(), Act::Go(Place::Dial(self)));
        if front == Front::Screen { offer.value(value) } else { offer }
    }

    pub fn sheet(&self, language: Language) -> Sheet {
        let Self { setting, value, .. } = self;
        let now = vec![(say!(language, "settings-now"), setting.label_of(value))];
        let sheet = Sheet::new(format!("setting/{}", setting.id), &setting.label);
        let sheet = sheet.block(Block::Fields(now));
        let set = |text: &str| Act::Set(self.clone(), text.into());
        let label = match &setting.kind {
            SettingKind::Choice { choices, .. } => {
                let offers =
                    choices.iter().map(|choice| Offer::new(&choice.label, set(&choice.id)));
                return sheet.menu(numbered(offers));
            }
            SettingKind::Number { least, most, .. } => {
                say!(language, "settings-ask-number", least = *least, most = *most)
            }
            SettingKind::Text { longest, .. } => {
                say!(language, "settings-ask-text", longest = *longest)
            }
        };
        sheet.ask(Question::Text { label, secret: false }, set(""))
    }

    /// Choices go round, and numbers stop at their ends.
    fn neighbour(&self, forward: bool) -> SettingValue {
        match (&self.setting.kind, &self.value) {
            (SettingKind::Choice { choices, .. }, SettingValue::Choice(id)) => {
                let at = choices.iter().position(|choice| choice.id == *id).unwrap_or(0);
                let next = if forward { at + 1 } else { at + choices.len() - 1 };
                SettingValue::Choice(choices[next % choices.len()].id.clone())
            }
            (&SettingKind::Number { least, most, .. }, SettingValue::Number(number)) => {
                let step = match self.target {
                    Target::RepeatDelay => 10,
                    Target::RepeatInterval => 5,
                    _ => 1,
                };
                let next = number.saturating_add(if forward { step } else { -step });
                SettingValue::Number(next.clamp(least, most))
            }
            _ => self.value.clone(),
        }
    }
}

impl Lobby {
    pub(super) fn turn(&mut self, host: &mut Host, dial: &Dial, forward: bool) -> Result<()> {
        match dial.neighbour(forward) {
            value if value == dial.value => Ok(()),
            value => self.apply(host, dial, &value),
        }
    }

    /// Takes the answer to the dial's own page.
    pub(super) fn set(&mut self, host: &mut Host, dial: &Dial, typed: &str) -> Result<()> {
        let named_for_people = Setting { id: dial.setting.label.clone(), ..dial.setting.clone() };
        let value = named_for_people.parse(typed)?;
        self.go_back();
        let applied = self.apply(host, dial, &value);
        let label = match dial.target {
            Target::Language => Dial::language(host).setting.label,
            _ => named_for_people.id,
        };
        let value = dial.setting.label_of(&value);
        self.tell(Tone::Good, phrase!("settings-changed", setting = label, value = value));
        applied
    }

    /// All that the player has chosen for `game`, with the weightiest last.
    pub(super) fn choices(&self, game: &Game) -> Vec<(String, String)> {
        let (key, player) = (GameKey::of(game), self.player());
        // The defaults serve when the store cannot be read; the player is told when a result is due.
        let mut choices = self.store.choices(&key, player).unwrap_or_default();
        choices.extend(self.opening.choices.iter().cloned());
        choices.extend(self.chosen.get(&(key, player)).cloned().unwrap_or_default());
        choices
    }

    fn apply(&mut self, host: &mut Host, dial: &Dial, value: &SettingValue) -> Result<()> {
        let (text, repeat) = (value.to_string(), host.config.repeat);
        let number = text.parse().unwrap_or_default();
        let stored = match &dial.target {
            Target::Language => {
                host.change(&Change::Language(Language::from_tag(&text).unwrap_or_default()))
            }
            Target::Theme => {
                host.change(&Change::Theme(Theme::from_name(&text).unwrap_or_default()))
            }
            Target::Charset => {
                let chosen = Appearance::CHARSETS.into_iter().find(|(name, _)| *name == text);
                chosen.map_or(Ok(()), |chosen| host.change(&Change::Charset(chosen)))
            }
            Target::RepeatDelay => {
                host.change(&Change::Repeat(Repeat { delay_milliseconds: number, ..repeat }))
            }
            Target::RepeatInterval => {
                host.change(&Change::Repeat(Repeat { interval_milliseconds: number, ..repeat }))
            }
            Target::Game(game) => {
                let (player, id) = (self.player(), &dial.setting.id);
                let chosen = self.chosen.entry((game.clone(), player)).or_default();
                chosen.insert(id.clone(), text.clone());
                self.store.choose(game, player, id, &text)
            }
        };
        stored.map_err(not_stored)
    }
}

/// The last of `choices` that fits the setting, else its default.
pub(super) fn value_among(setting: &Setting, choices: &[(String, String)]) -> SettingValue {
    let own = choices.iter().rev().filter(|(id, _)| setting.id.eq_ignore_ascii_case(id.trim()));
    let mut values = own.filter_map(|(_, value)| setting.parse(value).ok());
    values.next().unwrap_or_else(|| setting.default_value())
}

pub(super) fn not_stored(error: Error) -> Error {
    phrase!("settings-not-stored", error = error.into_phrase()).into()
}

fn choice(id: &str, label: &str) -> Choice {
    Choice { id: id.into(), label: label.into() }
}
