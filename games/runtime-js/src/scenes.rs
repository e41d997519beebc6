//! Reads a scene.

use rquickjs::Value;

use crate::bindings::staging::{
    Appearance, Caption, Columns, Cue, Easing, Figure, Image, Layer, Pointing, Scene, Stop,
    TileName,
};
use crate::bindings::styles::{Colour, Hue};
use crate::mistake::Result;
use crate::read::{Entries, Grid, Read, cases, is_missing, within};
use crate::record::{Fields, record};

const NO_POINTING: Pointing = Pointing {
    prompt: None,
    needless_actions: Vec::new(),
    tap_action: None,
    flick_action: None,
    drag_action: None,
    own_columns: None,
};

cases!(Easing: "steady" => Steady, "faster" => Faster, "slower" => Slower, "smooth" => Smooth);

impl Read for Scene {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let Entries(names) = fields.or_default("tileNames")?;
            Ok(Self {
                layers: fields.or_default("layers")?,
                figures: fields.or_default("figures")?,
                cues: fields.or_default("cues")?,
                pointing: fields.or("pointing", NO_POINTING)?,
                tile_names: names.into_iter().map(|(id, name)| TileName { id, name }).collect(),
                page_panels: fields.or_default("pagePanels")?,
            })
        })
    }
}

impl Read for Image {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_object() {
            return record(value, image);
        }
        let picture = if is_missing(value) { String::new() } else { String::read(value)? };
        Ok(Self { picture, colour: None, mirrored: false, turns: 0 })
    }
}

fn image(fields: &mut Fields<'_, '_>) -> Result<Image> {
    Ok(Image {
        picture: fields.get("picture")?,
        colour: fields.get("colour")?,
        mirrored: fields.or_default("mirrored")?,
        turns: fields.or_by("turns", 0, |turns| within(turns, 0..=3))?,
    })
}

impl Read for Layer {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            fields.either("fill", "rows")?;
            let fill: Option<Image> = fields.get("fill")?;
            let (palette, cells) = match fields.get("rows")? {
                Some(Grid { palette, cells, .. }) => (palette, cells),
                None => (Vec::from_iter(fill), Vec::new()),
            };
            let board = fields.or_default("board")?;
            Ok(Self { board, palette, cells, hides_tiles: fields.or_default("hidesTiles")? })
        })
    }
}

impl Read for Figure {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let id = fields.get("id")?;
            let appearance = if fields.either("picture", "caption")? {
                Appearance::Image(image(fields)?)
            } else {
                let text = fields.get("caption")?;
                let colour = fields.or("colour", Colour::Named(Hue::Ink))?;
                Appearance::Caption(Caption { text, colour })
            };
            let path = match fields.get("path")? {
                Some(path) => path,
                None => vec![stop(fields)?],
            };
            let (width, height) = (fields.or("width", 1.0)?, fields.or("height", 1.0)?);
            Ok(Self { id, board: fields.or_default("board")?, appearance, width, height, path })
        })
    }
}

impl Read for Stop {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, stop)
    }
}

fn stop(fields: &mut Fields<'_, '_>) -> Result<Stop> {
    Ok(Stop {
        row: fields.get("row")?,
        column: fields.get("column")?,
        ticks: fields.or_default("ticks")?,
        scale: fields.or("scale", 1.0)?,
        opacity: fields.or("opacity", 1.0)?,
        easing: fields.or("easing", Easing::Steady)?,
    })
}

impl Read for Cue {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self { number: fields.get("number")?, sound: fields.get("sound")? })
        })
    }
}

impl Read for Pointing {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                prompt: fields.get("prompt")?,
                needless_actions: fields.or_default("needlessActions")?,
                tap_action: fields.get("tapAction")?,
                flick_action: fields.get("flickAction")?,
                drag_action: fields.get("dragAction")?,
                own_columns: fields.get("ownColumns")?,
            })
        })
    }
}

impl Read for Columns {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let first = fields.get("first")?;
            Ok(Self { first, count: fields.by("count", |count| within(count, 1..=u16::MAX))? })
        })
    }
}
