use std::fmt;

use super::{Seat, Setting, SettingKind};
use crate::text::{Phrase, clean_line, phrase};

/// All that a match starts from. [`Game::setup`](crate::Game::setup) makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    pub mode: String,
    /// Every setting of the mode by id, in the manifest's order.
    pub settings: Vec<(String, SettingValue)>,
    pub seed: u64,
    pub players: Vec<Player>,
    /// How well the computer plays its seats, as an index into the mode's strengths.
    pub strength: u8,
    /// True if every player has a screen of their own, so that the view for no seat is seen by onlookers alone.
    pub(crate) is_apart: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    pub name: String,
    pub computer: bool,
    /// What the game had kept for them when the match began.
    pub(crate) progress: String,
}

/// It displays as `--set` takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingValue {
    Choice(String),
    Number(i64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StartError {
    UnknownMode,
    WrongPlayers,
    BadSettings(Vec<String>),
}

impl Setup {
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).take(self.players.len())
    }

    /// An onlooker, then each seat.
    pub(crate) fn viewers(&self) -> impl Iterator<Item = Option<Seat>> + use<> {
        std::iter::once(None).chain(self.seats().map(Some))
    }

    pub(crate) fn check_seat(&self, seat: Seat) -> Result<(), Phrase> {
        let seats = self.players.len();
        if usize::from(seat) < seats {
            return Ok(());
        }
        Err(phrase!("no-such-seat", seat = u32::from(seat) + 1, seats = seats))
    }

    /// The seats that people play.
    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| !self.is_computer(seat))
    }

    /// The seat of the only person, who always sees their own view.
    pub(crate) fn lone_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// Who is at the keyboard: the first active person, or failing that the first person.
    pub(crate) fn acting_seat(&self, active: &[Seat]) -> Seat {
        let person = active.iter().copied().find(|&seat| !self.is_computer(seat));
        person.or_else(|| self.people().next()).unwrap_or(0)
    }

    pub(crate) fn is_computer(&self, seat: Seat) -> bool {
        self.players.get(usize::from(seat)).is_some_and(|player| player.computer)
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.players.get(usize::from(seat)).map_or("", |player| &player.name)
    }
}

impl Setting {
    pub(crate) fn default_value(&self) -> SettingValue {
        match &self.kind {
            SettingKind::Choice { default, .. } => SettingValue::Choice(default.clone()),
            SettingKind::Number { default, .. } => SettingValue::Number(*default),
            SettingKind::Text { default, .. } => SettingValue::Text(default.clone()),
        }
    }

    /// Reads a value as a person gives it: a choice's id in any case, a number, or text.
    pub(crate) fn parse(&self, given: &str) -> Result<SettingValue, Phrase> {
        let (setting, word) = (&self.id, given.trim());
        match &self.kind {
            SettingKind::Choice { choices, .. } => {
                let ids = || choices.iter().map(|choice| choice.id.as_str());
                let found = ids().find(|id| id.eq_ignore_ascii_case(word));
                found.map(|id| SettingValue::Choice(id.into())).ok_or_else(|| {
                    let known = ids().collect::<Vec<_>>().join(", ");
                    phrase!("setting-not-a-choice", setting = setting, value = word, known = known)
                })
            }
            &SettingKind::Number { least, most, .. } => match word.parse() {
                Ok(number) if (least..=most).contains(&number) => Ok(SettingValue::Number(number)),
                _ => Err(phrase!(
                    "setting-not-in-range",
                    setting = setting,
                    value = word,
                    least = least,
                    most = most
                )),
            },
            &SettingKind::Text { longest, .. } if given.chars().count() > longest.into() => {
                Err(phrase!("setting-too-long", setting = setting, longest = longest))
            }
            SettingKind::Text { .. } => Ok(SettingValue::Text(clean_line(given))),
        }
    }

    /// A value as menus show it.
    pub(crate) fn label_of(&self, value: &SettingValue) -> String {
        let text = value.to_string();
        let SettingKind::Choice { choices, .. } = &self.kind else { return text };
        choices.iter().find(|choice| choice.id == text).map_or(text, |choice| choice.label.clone())
    }
}

impl fmt::Display for SettingValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choice(text) | Self::Text(text) => text.fmt(formatter),
            Self::Number(number) => number.fmt(formatter),
        }
    }
}
