//! Reads a view.

use rquickjs::Value;

use crate::bindings::boards::{Board, Focus, Place, Sprite, Tile};
use crate::bindings::styles::{Colour, Emphasis, Hue, Style};
use crate::bindings::views::{
    Finish, Message, Outcome, Pace, Panel, Prompt, PromptKind, Span, Standing, Stat, StatValue,
    Tone, View,
};
use crate::mistake::{Result, words};
use crate::read::{Grid, Read, cases, refuse};
use crate::record::{Fields, record};

const PLAIN: Style = Style { foreground: None, background: None, emphasis: Emphasis::empty() };

cases!(Hue: "ink" => Ink, "muted" => Muted, "paper" => Paper, "shade" => Shade,
    "highlight" => Highlight, "red" => Red, "orange" => Orange, "yellow" => Yellow, "green" => Green,
    "cyan" => Cyan, "blue" => Blue, "purple" => Purple, "pink" => Pink, "brown" => Brown,
    "grey" => Grey, "white" => White, "black" => Black);
cases!(Emphasis: "bold" => BOLD, "dim" => DIM, "italic" => ITALIC, "underline" => UNDERLINE,
    "reverse" => REVERSE, "strike" => STRIKE);
cases!(Place: "right" => Right, "left" => Left, "below" => Below);
cases!(Tone: "plain" => Plain, "good" => Good, "bad" => Bad);
cases!(PromptKind: "command" => Command, "text" => Text, "characters" => Characters);
cases!(Pace: "idle" => Idle, "animating" => Animating, "running" => Running);
cases!(Finish: "won" => Won, "lost" => Lost, "drawn" => Drawn, "finished" => Finished);

impl Read for View {
    fn read(value: &Value<'_>) -> Result<Self> {
        let view = record(value, |fields| {
            Ok(Self {
                board: fields.get("board")?,
                side_boards: fields.or_default("sideBoards")?,
                stats: fields.or_default("stats")?,
                panels: fields.or_default("panels")?,
                messages: fields.or_default("messages")?,
                prompt: fields.get("prompt")?,
                active: fields.or("active", vec![0])?,
                private: fields.or_default("private")?,
                pace: fields.or("pace", Pace::Idle)?,
                outcome: fields.get("outcome")?,
            })
        })?;
        if view.outcome.is_none() {
            return Ok(view);
        }
        Ok(Self { active: Vec::new(), prompt: None, private: false, pace: Pace::Idle, ..view })
    }
}

impl Read for Board {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let id = fields.get("id")?;
            let Grid { width, height, palette, cells } = fields.get("rows")?;
            let focus = match (fields.get("cursor")?, fields.get("follow")?) {
                (Some(cursor), _) => Focus::Cursor(cursor),
                (None, Some(followed)) => Focus::Follow(followed),
                (None, None) => Focus::Nowhere,
            };
            Ok(Self {
                id,
                width,
                height,
                palette,
                cells,
                focus,
                title: fields.or_default("title")?,
                cell_width: fields.or("cellWidth", 2)?,
                row_labels: fields.or_default("rowLabels")?,
                column_labels: fields.or_default("columnLabels")?,
                place: fields.or("place", Place::Right)?,
            })
        })
    }
}

impl Read for Tile {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let id = fields.get("id")?;
            // A tile that has a picture may leave out both glyphs. To leave out one is a mistake.
            let (glyph, ascii) = if fields.has("glyph")? || fields.has("ascii")? {
                (fields.get("glyph")?, fields.get("ascii")?)
            } else {
                (fields.or_default("glyph")?, fields.or_default("ascii")?)
            };
            let style = style(fields)?;
            let (fill, sprites) = (fields.or_default("fill")?, fields.or_default("sprites")?);
            Ok(Self { id, glyph, ascii, style, fill, sprites })
        })
    }
}

impl Read for Sprite {
    fn read(value: &Value<'_>) -> Result<Self> {
        Ok(Self { rows: Vec::read(value)? })
    }
}

fn style(fields: &mut Fields<'_, '_>) -> Result<Style> {
    Ok(Style {
        foreground: fields.get("colour")?,
        background: fields.get("background")?,
        emphasis: fields.or_default::<Vec<Emphasis>>("emphasis")?.into_iter().collect(),
    })
}

impl Read for Colour {
    fn read(value: &Value<'_>) -> Result<Self> {
        if !value.is_array() {
            return Hue::read(value).map(Self::Named);
        }
        match Vec::read(value)?[..] {
            [red, green, blue] => Ok(Self::Rgb((red, green, blue))),
            _ => Err(refuse(value, words!("[red, green, blue]", "[rojo, verde, azul]"))),
        }
    }
}

impl Read for Stat {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let (id, label) = (fields.get("id")?, fields.get("label")?);
            Ok(Self { id, label, value: fields.get("value")? })
        })
    }
}

impl Read for StatValue {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_string() {
            String::read(value).map(Self::Text)
        } else if value.is_object() {
            record(value, |fields| fields.get("milliseconds")).map(Self::Time)
        } else {
            i64::read(value).map(Self::Number)
        }
    }
}

impl Read for Panel {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                id: fields.get("id")?,
                title: fields.or_default("title")?,
                lines: fields.get("lines")?,
                place: fields.or("place", Place::Right)?,
            })
        })
    }
}

impl Read for Span {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_string() {
            return Ok(Self { text: String::read(value)?, style: PLAIN });
        }
        record(value, |fields| Ok(Self { text: fields.get("text")?, style: style(fields)? }))
    }
}

impl Read for Message {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let (number, text) = (fields.get("number")?, fields.get("text")?);
            Ok(Self { number, text, tone: fields.or("tone", Tone::Plain)? })
        })
    }
}

impl Read for Prompt {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                text: fields.get("text")?,
                kind: fields.or("kind", PromptKind::Command)?,
                secret: fields.or_default("secret")?,
            })
        })
    }
}

impl Read for Outcome {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self { summary: fields.get("summary")?, seats: fields.get("seats")? })
        })
    }
}

impl Read for Standing {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let (finish, rank) = (fields.get("finish")?, fields.get("rank")?);
            Ok(Self { finish, rank, score: fields.get("score")? })
        })
    }
}
