//! Reads what a game says about itself.

use rquickjs::Value;

use crate::bindings::manifests::{
    Action, Binding, Choice, ChoiceSetting, Key, Manifest, Mode, NumberSetting, Ranking, Seats,
    Setting, SettingKind, TextSetting, Timing, Trigger,
};
use crate::bindings::presentation::{BoardScale, Preferences};
use crate::mistake::{Result, words};
use crate::read::{Read, cases, one_of, refuse};
use crate::record::{Fields, record};

const NAMED_KEYS: [(&str, Key); 13] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("space", Key::Space),
    ("enter", Key::Enter),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
];

cases!(Trigger: "once" => Once, "repeat" => Repeat, "hold" => Hold);
cases!(Timing: "turn-based" => TurnBased, "real-time" => RealTime);
cases!(Ranking: "unranked" => Unranked, "highest-score" => HighestScore,
    "lowest-score" => LowestScore, "fastest" => Fastest, "most-wins" => MostWins);

impl Read for Manifest {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                id: fields.get("id")?,
                title: fields.get("title")?,
                modes: fields.get("modes")?,
                summary: fields.or_default("summary")?,
                version: fields.or_default("version")?,
                author: fields.or_default("author")?,
                help: fields.or_default("help")?,
                mode_heading: fields.or_default("modeHeading")?,
            })
        })
    }
}

impl Read for Mode {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                id: fields.get("id")?,
                title: fields.get("title")?,
                summary: fields.or_default("summary")?,
                help: fields.or_default("help")?,
                seats: fields.or("seats", Seats { least: 1, most: 1, computer: Vec::new() })?,
                timing: fields.or("timing", Timing::TurnBased)?,
                tick_rate: fields.or("tickRate", 30)?,
                ranking: fields.or("ranking", Ranking::HighestScore)?,
                accounts: fields.or_default("accounts")?,
                win_points: fields.or_default("winPoints")?,
                settings: fields.or_default("settings")?,
                actions: fields.or_default("actions")?,
                strengths: fields.or_default("strengths")?,
            })
        })
    }
}

impl Read for Seats {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let (least, most) = (fields.get("least")?, fields.get("most")?);
            Ok(Self { least, most, computer: fields.or_default("computer")? })
        })
    }
}

impl Read for Choice {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| Ok(Self { id: fields.get("id")?, label: fields.get("label")? }))
    }
}

impl Read for Setting {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self { id: fields.get("id")?, label: fields.get("label")?, kind: kind(fields)? })
        })
    }
}

fn kind(fields: &mut Fields<'_, '_>) -> Result<SettingKind> {
    Ok(if fields.has("longest")? {
        let (longest, default) = (fields.get("longest")?, fields.or_default("default")?);
        SettingKind::Text(TextSetting { longest, default })
    } else if fields.has("choices")? {
        let choices: Vec<Choice> = fields.get("choices")?;
        let mut default: String = fields.or_default("default")?;
        if let (true, Some(first)) = (default.is_empty(), choices.first()) {
            default.clone_from(&first.id);
        }
        SettingKind::Choice(ChoiceSetting { choices, default })
    } else {
        let (least, most) = (fields.get("least")?, fields.get("most")?);
        SettingKind::Number(NumberSetting { least, most, default: fields.get("default")? })
    })
}

impl Read for Action {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                id: fields.get("id")?,
                label: fields.get("label")?,
                bindings: fields.or_default("keys")?,
                trigger: fields.or("trigger", Trigger::Once)?,
            })
        })
    }
}

impl Read for Binding {
    fn read(value: &Value<'_>) -> Result<Self> {
        if !value.is_object() {
            return Ok(Self { key: Key::read(value)?, seat: None });
        }
        record(value, |fields| {
            Ok(Self { key: fields.get("key")?, seat: Some(fields.get("seat")?) })
        })
    }
}

impl Read for Key {
    fn read(value: &Value<'_>) -> Result<Self> {
        match String::read(value)?.parse() {
            Ok(' ') => Ok(Self::Space),
            Ok(character) => Ok(Self::Character(character)),
            Err(_) => one_of(value, &NAMED_KEYS).map_err(|_| {
                let names = NAMED_KEYS.map(|(name, _)| name).join(", ");
                refuse(
                    value,
                    words!("one character, or one of {names}", "un carácter, o uno de {names}"),
                )
            }),
        }
    }
}

impl Read for Preferences {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                recommended_mode: fields.get("recommendedMode")?,
                board_scales: fields.or_default("boardScales")?,
                tail_panels: fields.or_default("tailPanels")?,
                letters_yield: fields.or_default("lettersYield")?,
                resign_action: fields.get("resignAction")?,
                soft_drop_action: fields.get("softDropAction")?,
                default_strength: fields.get("defaultStrength")?,
            })
        })
    }
}

impl Read for BoardScale {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self { board: fields.get("board")?, largest: fields.get("largest")? })
        })
    }
}
