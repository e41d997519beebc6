//! The file format, as postcard encodes it.
//!
//! Users keep these files for ever. Never change, reorder or remove anything here.

use serde::{Deserialize, Serialize};

use crate::contract::{
    self, Button, Finish, Outcome, Player, Position, SettingValue, Setup, Standing,
};
use crate::text::clean_line;

pub(super) const MAGIC: &[u8] = b"FICHAREC";
/// The newest, which is the one that is written.
pub(super) const VERSION: u8 = 3;

/// The byte after the version: a save grows while its match is played, and an export is whole.
pub(super) const SAVE: u8 = b'S';
pub(super) const EXPORT: u8 = b'X';

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub game: String,
    pub component_hash: [u8; 32],
    mode: String,
    settings: Vec<(String, Value)>,
    seed: u64,
    /// Each with whether the computer plays it.
    players: Vec<(String, bool)>,
    strength: u8,
}

#[derive(Serialize, Deserialize)]
enum Value {
    Choice(String),
    Number(i64),
    Text(String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Entry<'a> {
    /// Never written, so that a stretch of zeros is not taken for events.
    Zero,
    Ticks(u32),
    /// An input's first use, which gives it the next number from 0.
    New {
        seat: u8,
        input: Input,
    },
    Again {
        seat: u8,
        number: u32,
    },
    Practice,
    Outcome {
        summary: String,
        seats: Vec<(Result, u8, i64)>,
    },
    Fault(String),
    /// Raw DEFLATE.
    Component(&'a [u8]),
    /// CRC-32 of every byte before this entry, little-endian.
    Checksum([u8; 4]),
    /// Only a checksum may follow.
    End,
    /// From version 2, between the header and its checksum: what a seat began with.
    Progress {
        seat: u8,
        progress: &'a str,
    },
    /// From version 3, in the same place: every player had a screen of their own.
    Apart,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Input {
    Press(String),
    Release(String),
    Character(char),
    Backspace,
    Line(String),
    Click {
        board: String,
        row: u16,
        column: u16,
        button: MouseButton,
    },
    Left,
    Returned,
    /// From version 2, as is the next.
    Resign,
    Forfeit,
    /// From version 3.
    Withdraw {
        is_forfeit: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) enum MouseButton {
    Primary,
    Secondary,
    Middle,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Result {
    Won,
    Lost,
    Drawn,
    Finished,
}

impl Header {
    pub fn new(game: &str, component_hash: [u8; 32], setup: &Setup) -> Self {
        let Setup { mode, settings, seed, players, strength, .. } = setup.clone();
        let value = |value| match value {
            SettingValue::Choice(id) => Value::Choice(id),
            SettingValue::Number(number) => Value::Number(number),
            SettingValue::Text(text) => Value::Text(text),
        };
        Self {
            game: game.into(),
            component_hash,
            mode,
            settings: settings.into_iter().map(|(id, chosen)| (id, value(chosen))).collect(),
            seed,
            players: players.into_iter().map(|player| (player.name, player.computer)).collect(),
            strength,
        }
    }

    pub fn into_setup(self) -> Setup {
        let value = |value| match value {
            Value::Choice(id) => SettingValue::Choice(clean_line(id)),
            Value::Number(number) => SettingValue::Number(number),
            Value::Text(text) => SettingValue::Text(clean_line(text)),
        };
        let player = |(name, computer): (String, bool)| Player {
            name: clean_line(name),
            computer,
            progress: String::new(),
        };
        Setup {
            mode: clean_line(self.mode),
            settings: self
                .settings
                .into_iter()
                .map(|(id, chosen)| (clean_line(id), value(chosen)))
                .collect(),
            seed: self.seed,
            players: self.players.into_iter().map(player).collect(),
            strength: self.strength,
            is_apart: false,
        }
    }
}

pub(super) fn outcome_entry(outcome: &Outcome) -> Entry<'static> {
    let seat = |&Standing { finish, rank, score }| match finish {
        Finish::Won => (Result::Won, rank, score),
        Finish::Lost => (Result::Lost, rank, score),
        Finish::Drawn => (Result::Drawn, rank, score),
        Finish::Finished => (Result::Finished, rank, score),
    };
    Entry::Outcome {
        summary: outcome.summary.clone(),
        seats: outcome.seats.iter().map(seat).collect(),
    }
}

pub(super) fn outcome(summary: String, seats: Vec<(Result, u8, i64)>) -> Outcome {
    let standing = |(result, rank, score)| {
        let finish = match result {
            Result::Won => Finish::Won,
            Result::Lost => Finish::Lost,
            Result::Drawn => Finish::Drawn,
            Result::Finished => Finish::Finished,
        };
        Standing { finish, rank, score }
    };
    Outcome { summary: clean_line(summary), seats: seats.into_iter().map(standing).collect() }
}

impl From<contract::Input> for Input {
    fn from(input: contract::Input) -> Self {
        match input {
            contract::Input::Press(action) => Self::Press(action),
            contract::Input::Release(action) => Self::Release(action),
            contract::Input::Character(character) => Self::Character(character),
            contract::Input::Backspace => Self::Backspace,
            contract::Input::Line(line) => Self::Line(line),
            contract::Input::Click { board, position: Position { row, column }, button } => {
                let button = match button {
                    Button::Primary => MouseButton::Primary,
                    Button::Secondary => MouseButton::Secondary,
                    Button::Middle => MouseButton::Middle,
                };
                Self::Click { board, row, column, button }
            }
            contract::Input::SeatLeft => Self::Left,
            contract::Input::SeatReturned => Self::Returned,
            contract::Input::Resign => Self::Resign,
            contract::Input::Forfeit => Self::Forfeit,
            contract::Input::Withdraw { is_forfeit } => Self::Withdraw { is_forfeit },
        }
    }
}

impl From<Input> for contract::Input {
    fn from(input: Input) -> Self {
        match input {
            Input::Press(action) => Self::Press(action),
            Input::Release(action) => Self::Release(action),
            Input::Character(character) => Self::Character(character),
            Input::Backspace => Self::Backspace,
            Input::Line(line) => Self::Line(line),
            Input::Click { board, row, column, button } => {
                let button = match button {
                    MouseButton::Primary => Button::Primary,
                    MouseButton::Secondary => Button::Secondary,
                    MouseButton::Middle => Button::Middle,
                };
                Self::Click { board, position: Position { row, column }, button }
            }
            Input::Left => Self::SeatLeft,
            Input::Returned => Self::SeatReturned,
            Input::Resign => Self::Resign,
            Input::Forfeit => Self::Forfeit,
            Input::Withdraw { is_forfeit } => Self::Withdraw { is_forfeit },
        }
    }
}
