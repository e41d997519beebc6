//! Hands setups and inputs to a game, and reads its verdicts and plans.

use rquickjs::{BigInt, Ctx, IntoJs, Object, Value};

use crate::bindings::advisor::{Plan, Step};
use crate::bindings::inputs::{Button, Click, Input, Position, Verdict};
use crate::bindings::legal_moves::LegalMove;
use crate::bindings::setups::{Chosen, SettingValue, Setup, StartError};
use crate::bindings::what_next::FollowUp;
use crate::mistake::{Failure, Result, words};
use crate::read::{Entries, Read, cases, one_of};
use crate::record::{Fields, record};

const BUTTONS: [(&str, Button); 3] =
    [("primary", Button::Primary), ("secondary", Button::Secondary), ("middle", Button::Middle)];

type ReadStep = fn(&mut Fields<'_, '_>) -> Result<Step>;

const STEPS: [(&str, ReadStep); 9] = [
    ("press", |fields| Ok(Step::Send(Input::Press(fields.get("action")?)))),
    ("release", |fields| Ok(Step::Send(Input::Release(fields.get("action")?)))),
    ("character", |fields| Ok(Step::Send(Input::Character(fields.get("character")?)))),
    ("backspace", |_| Ok(Step::Send(Input::Backspace))),
    ("line", |fields| Ok(Step::Send(Input::Line(fields.get("text")?)))),
    ("click", |fields| Ok(Step::Send(Input::Click(click(fields)?)))),
    ("left", |_| Ok(Step::Send(Input::Left))),
    ("returned", |_| Ok(Step::Send(Input::Returned))),
    ("wait", |fields| Ok(Step::Wait(fields.get("ticks")?))),
];

cases!(Verdict: "rejected" => Rejected, "accepted" => Accepted, "moved" => Moved);

/// A JavaScript object with these fields.
macro_rules! object {
    ($ctx:expr, $($name:literal: $value:expr),*) => {{
        let object = Object::new($ctx.clone())?;
        $(object.set($name, $value)?;)*
        object.into_value()
    }};
}
pub(crate) use object;

impl<'js> IntoJs<'js> for &Setup {
    fn into_js(self, ctx: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        let settings = Object::new(ctx.clone())?;
        for Chosen { id, value } in &self.settings {
            match value {
                SettingValue::Choice(text) | SettingValue::Text(text) => settings.set(id, text)?,
                SettingValue::Number(number) => settings.set(id, *number)?,
            }
        }
        let mut players = Vec::new();
        for player in &self.players {
            players.push(object!(ctx, "name": &player.name, "computer": player.computer));
        }
        let seed = BigInt::from_u64(ctx.clone(), self.seed)?;
        Ok(object!(ctx, "mode": &self.mode, "seed": seed, "players": players, "settings": settings))
    }
}

impl<'js> IntoJs<'js> for Input {
    fn into_js(self, ctx: &Ctx<'js>) -> rquickjs::Result<Value<'js>> {
        Ok(match self {
            Self::Press(action) => object!(ctx, "type": "press", "action": action),
            Self::Release(action) => object!(ctx, "type": "release", "action": action),
            Self::Character(typed) => object!(ctx, "type": "character", "character": typed),
            Self::Backspace => object!(ctx, "type": "backspace"),
            Self::Line(text) => object!(ctx, "type": "line", "text": text),
            Self::Click(Click { board, position, button }) => {
                let position = object!(ctx, "row": position.row, "column": position.column);
                let button =
                    BUTTONS.iter().find(|(_, each)| *each == button).map(|(name, _)| *name);
                object!(ctx, "type": "click", "board": board, "position": position, "button": button)
            }
            Self::Left => object!(ctx, "type": "left"),
            Self::Returned => object!(ctx, "type": "returned"),
        })
    }
}

/// From the `BadSettings` or the `WrongPlayers` that a constructor threw.
impl Read for StartError {
    fn read(value: &Value<'_>) -> Result<Self> {
        let ids: Option<_> = record(value, |fields| fields.get("ids"))?;
        Ok(ids.map_or(Self::WrongPlayers, Self::BadSettings))
    }
}

impl Read for Position {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| Ok(Self { row: fields.get("row")?, column: fields.get("column")? }))
    }
}

impl Read for Plan {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, plan)
    }
}

impl Read for LegalMove {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| Ok(Self { label: fields.get("label")?, plan: plan(fields)? }))
    }
}

fn plan(fields: &mut Fields<'_, '_>) -> Result<Plan> {
    Ok(Plan { steps: fields.get("steps")?, cells: fields.or_default("cells")? })
}

impl Read for Step {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| fields.by("type", |name| one_of(name, &STEPS))?(fields))
    }
}

fn click(fields: &mut Fields<'_, '_>) -> Result<Click> {
    Ok(Click {
        board: fields.get("board")?,
        position: fields.get("position")?,
        button: fields.or_by("button", Button::Primary, |name| one_of(name, &BUTTONS))?,
    })
}

impl Read for SettingValue {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_string() {
            String::read(value).map(Self::Text)
        } else {
            i64::read(value).map(Self::Number)
        }
    }
}

/// Reads the match to follow one with the `current` settings. Only those tell a choice from a text.
pub fn follow_up(value: &Value<'_>, current: &[Chosen]) -> Result<FollowUp> {
    record(value, |fields| {
        let label = fields.or_default("label")?;
        let Entries::<Option<SettingValue>>(given) = fields.or_default("settings")?;
        let mut settings = Vec::new();
        for (id, value) in given {
            let now = current.iter().find(|chosen| chosen.id == id).ok_or_else(|| {
                let problem = words!(
                    "cannot have {id:?}, which is no setting of this mode",
                    "no puede tener {id:?}, que no es una opción de este modo"
                );
                Failure::wrong(problem).within(".settings")
            })?;
            let value = value.map(|value| match (&now.value, value) {
                (SettingValue::Choice(_), SettingValue::Text(choice)) => {
                    SettingValue::Choice(choice)
                }
                (_, value) => value,
            });
            settings.extend(value.map(|value| Chosen { id, value }));
        }
        Ok(FollowUp { label, settings })
    })
}
