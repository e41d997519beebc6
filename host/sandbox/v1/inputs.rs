//! Setups, inputs and plans, across the boundary.

use super::wit::{inputs, setups};
use super::{advisor, each, same_cases};
use crate::contract::validate::STRENGTH_SETTING;
use crate::contract::{
    Button, Input, Plan, Position, SettingValue, Setup, StartError, Step, Verdict,
};
use crate::text::clean_line;

/// No game's own setting can have this id.
const APART_SETTING: &str = "host:apart";

same_cases!(inputs::Verdict => Verdict: Rejected, Accepted, Moved);
same_cases!(inputs::Button => Button: Primary, Secondary, Middle);
same_cases!(Button => inputs::Button: Primary, Secondary, Middle);

impl From<&Setup> for setups::Setup {
    fn from(setup: &Setup) -> Self {
        let settings = setup.settings.iter().cloned().map(|(id, value)| {
            let value = match value {
                SettingValue::Choice(id) => setups::SettingValue::Choice(id),
                SettingValue::Number(number) => setups::SettingValue::Number(number),
                SettingValue::Text(text) => setups::SettingValue::Text(text),
            };
            setups::Chosen { id, value }
        });
        let strength = setup.players.iter().any(|player| player.computer).then(|| setups::Chosen {
            id: STRENGTH_SETTING.into(),
            value: setups::SettingValue::Number(setup.strength.into()),
        });
        let apart = setup.is_apart.then(|| setups::Chosen {
            id: APART_SETTING.into(),
            value: setups::SettingValue::Number(1),
        });
        let players = setup.players.iter().cloned();
        Self {
            mode: setup.mode.clone(),
            settings: settings.chain(strength).chain(apart).collect(),
            seed: setup.seed,
            players: players
                .map(|one| setups::Player { name: one.name, computer: one.computer })
                .collect(),
        }
    }
}

impl From<setups::StartError> for StartError {
    fn from(error: setups::StartError) -> Self {
        match error {
            setups::StartError::UnknownMode => Self::UnknownMode,
            setups::StartError::WrongPlayers => Self::WrongPlayers,
            setups::StartError::BadSettings(ids) => Self::BadSettings(ids),
        }
    }
}

impl From<&Input> for inputs::Input {
    fn from(input: &Input) -> Self {
        match input.clone() {
            Input::Press(action) => Self::Press(action),
            Input::Release(action) => Self::Release(action),
            Input::Character(character) => Self::Character(character),
            Input::Backspace => Self::Backspace,
            Input::Line(line) => Self::Line(line),
            Input::Click { board, position: Position { row, column }, button } => {
                let position = inputs::Position { row, column };
                Self::Click(inputs::Click { board, position, button: button.into() })
            }
            // A match answers a resignation itself.
            Input::SeatLeft | Input::Resign | Input::Forfeit | Input::Withdraw { .. } => Self::Left,
            Input::SeatReturned => Self::Returned,
        }
    }
}

impl From<inputs::Input> for Input {
    fn from(input: inputs::Input) -> Self {
        match input {
            inputs::Input::Press(action) => Self::Press(action),
            inputs::Input::Release(action) => Self::Release(action),
            inputs::Input::Character(typed) => {
                Self::Character(clean_line(typed).parse().unwrap_or(' '))
            }
            inputs::Input::Backspace => Self::Backspace,
            inputs::Input::Line(line) => Self::Line(clean_line(line)),
            inputs::Input::Click(inputs::Click { board, position, button }) => {
                Self::Click { board, position: position.into(), button: button.into() }
            }
            inputs::Input::Left => Self::SeatLeft,
            inputs::Input::Returned => Self::SeatReturned,
        }
    }
}

impl From<inputs::Position> for Position {
    fn from(position: inputs::Position) -> Self {
        Self { row: position.row, column: position.column }
    }
}

impl From<advisor::Plan> for Plan {
    fn from(plan: advisor::Plan) -> Self {
        let steps = plan.steps.into_iter().map(|step| match step {
            advisor::Step::Send(input) => Step::Send(input.into()),
            advisor::Step::Wait(ticks) => Step::Wait(ticks),
        });
        Self { steps: steps.collect(), cells: each(plan.cells) }
    }
}
