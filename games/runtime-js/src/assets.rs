//! Reads a game's pictures and sounds.

use rquickjs::{Object, Value};

use crate::bindings::staging::{
    Assets, Frame, Paint, Picture, Samples, Sound, Source, Voice, Wave,
};
use crate::bindings::styles::Colour;
use crate::mistake::{Failure, Result, words};
use crate::read::{Entries, Read, cases, refuse, within};
use crate::record::record;

const FRAME_MILLISECONDS: u16 = 100;
const VOLUME: u8 = 50;

cases!(Wave: "sine" => Sine, "triangle" => Triangle, "square" => Square, "saw" => Saw, "noise" => Noise);

impl Read for Assets {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            let Entries(pictures) = fields.or_default("pictures")?;
            let Entries(sounds) = fields.or_default("sounds")?;
            Ok(Self {
                pictures: pictures
                    .into_iter()
                    .map(|(id, picture)| Picture { id, ..picture })
                    .collect(),
                sounds: sounds.into_iter().map(|(id, source)| Sound { id, source }).collect(),
                swipe_boards: fields.or_default("swipeBoards")?,
            })
        })
    }
}

fn is_bytes(value: &Value<'_>) -> bool {
    value.as_object().is_some_and(Object::is_typed_array::<u8>)
}

/// The items of a typed array.
fn items<T: Read>(array: &Value<'_>) -> Result<Vec<T>> {
    let array: Object<'_> = array.get()?;
    (0..array.get::<_, u32>("length")?).map(|index| T::read(&array.get(index)?)).collect()
}

impl Read for Frame {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_array() {
            Vec::read(value).map(Self::Rows)
        } else if is_bytes(value) {
            items(value).map(Self::Png)
        } else {
            let expected = words!(
                "an array of rows, or a PNG file in a Uint8Array",
                "un array de filas, o un archivo PNG en un Uint8Array"
            );
            Err(refuse(value, expected))
        }
    }
}

/// Its id is its name in the assets, and is filled in there.
impl Read for Picture {
    fn read(value: &Value<'_>) -> Result<Self> {
        let of_frames = |frames| Self {
            id: String::new(),
            frames,
            paints: Vec::new(),
            frame_milliseconds: FRAME_MILLISECONDS,
            repeats: true,
            shows_glyph: false,
        };
        if !value.is_object() || value.is_array() || is_bytes(value) {
            return Ok(of_frames(vec![Frame::read(value)?]));
        }
        record(value, |fields| {
            fields.either("rows", "frames")?;
            let mut frames: Vec<Frame> = fields.or_default("frames")?;
            frames.extend(fields.get::<Option<Frame>>("rows")?);
            Ok(Self {
                frame_milliseconds: fields.or("frameMilliseconds", FRAME_MILLISECONDS)?,
                repeats: !fields.or_default::<bool>("once")?,
                paints: fields.or_by("paints", Vec::new(), paints)?,
                shows_glyph: fields.or_default("showsGlyph")?,
                ..of_frames(frames)
            })
        })
    }
}

fn paints(value: &Value<'_>) -> Result<Vec<Paint>> {
    let named = |(name, paint): (String, Paint)| match name.parse() {
        Ok(symbol) => Ok(Paint { symbol, ..paint }),
        Err(_) => Err(Failure::wrong(words!(
            "must have one character for each name, not {name:?}",
            "debe tener un solo carácter en cada nombre, y tiene {name:?}"
        ))),
    };
    Entries::read(value)?.0.into_iter().map(named).collect()
}

/// Its symbol is its name among the paints, and is filled in there.
impl Read for Paint {
    fn read(value: &Value<'_>) -> Result<Self> {
        let plain = Self { symbol: ' ', colour: None, light: 0, opacity: 100 };
        if value.is_string() || value.is_array() {
            return Ok(Self { colour: Some(Colour::read(value)?), ..plain });
        }
        record(value, |fields| {
            Ok(Self {
                colour: fields.get("colour")?,
                light: fields.or_by("light", plain.light, |light| within(light, -100..=100))?,
                opacity: fields
                    .or_by("opacity", plain.opacity, |opacity| within(opacity, 0..=100))?,
                ..plain
            })
        })
    }
}

impl Read for Source {
    fn read(value: &Value<'_>) -> Result<Self> {
        if value.is_string() {
            let voice = Voice { wave: Wave::Square, volume: VOLUME, notes: String::read(value)? };
            return Ok(Self::Voices(vec![voice]));
        }
        if value.is_array() {
            return Vec::read(value).map(Self::Voices);
        }
        record(value, |fields| {
            if !fields.has("rate")? && !fields.has("samples")? {
                let expected = words!(
                    "notes, an array of voices, or {{ rate, samples }}",
                    "notas, un array de voces, o {{ rate, samples }}"
                );
                return Err(refuse(value, expected));
            }
            let values = fields.by("samples", |samples| {
                let is_typed = samples.as_object().is_some_and(Object::is_typed_array::<i16>);
                if is_typed { items(samples) } else { Vec::read(samples) }
            })?;
            Ok(Self::Samples(Samples { rate: fields.get("rate")?, values }))
        })
    }
}

impl Read for Voice {
    fn read(value: &Value<'_>) -> Result<Self> {
        record(value, |fields| {
            Ok(Self {
                notes: fields.get("notes")?,
                wave: fields.or("wave", Wave::Square)?,
                volume: fields.or_by("volume", VOLUME, |volume| within(volume, 0..=100))?,
            })
        })
    }
}
