//! Colours, styles, pictures and sounds, as the page reads them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::contract::media::{Paint, Picture, Sound, SoundSource, Voice, Wave};
use crate::contract::{Colour, Emphasis, Hue, Span, Style};
use crate::look::{Palette, rgb_of_256};

/// In the order of their numbers.
const HUES: [Hue; 17] = {
    use Hue::*;
    [
        Ink, Muted, Paper, Shade, Highlight, Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink,
        Brown, Grey, White, Black,
    ]
};
/// In a run of pixels, where a hue's number would be.
const OWN_COLOUR: u8 = 254;
const FIXED_COLOUR: u8 = 255;

/// A hue's number, or `[red, green, blue]`.
#[derive(Clone, Copy)]
pub(super) struct WireColour(pub Colour);

impl Serialize for WireColour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Colour::Named(hue) => (hue as u8).serialize(serializer),
            Colour::Rgb(red, green, blue) => [red, green, blue].serialize(serializer),
        }
    }
}

/// The foreground, the background, and a bit for each kind of emphasis.
pub(super) type WireStyle = (Option<WireColour>, Option<WireColour>, u8);

pub(super) fn style(style: Style) -> WireStyle {
    let Emphasis { bold, dim, italic, underline, strike, reverse } = style.emphasis;
    let flags = [bold, dim, italic, underline, strike, reverse].into_iter().rev();
    let flags = flags.fold(0, |flags, is_set| flags << 1 | u8::from(is_set));
    (style.foreground.map(WireColour), style.background.map(WireColour), flags)
}

pub(super) fn spans(spans: &[Span]) -> Vec<(&str, WireStyle)> {
    spans.iter().map(|span| (&*span.text, style(span.style))).collect()
}

/// Each hue's colour, in pictures and in words.
pub(super) fn palette(palette: Palette) -> Value {
    let in_words = |hue| rgb_of_256(palette.words_of_256(hue).unwrap_or(palette.of_256(hue)));
    json!({
        "is_light": palette == Palette::Light,
        "hues": HUES.map(|hue| palette.rgb(Colour::Named(hue))),
        "words": HUES.map(in_words),
    })
}

pub(super) fn picture(id: &str, picture: &Picture) -> Value {
    let frames: Vec<_> = picture.frames.iter().map(|pixels| runs(pixels)).collect();
    json!({
        "id": id,
        "width": picture.width,
        "height": picture.height,
        "frames": frames,
        "frame_milliseconds": picture.frame_milliseconds,
        "repeats": picture.repeats,
        "shows_glyph": picture.shows_glyph,
    })
}

/// In base64. A run is its length, its opacity, its light and its colour, and a fixed colour has three bytes more.
fn runs(pixels: &[Paint]) -> String {
    let mut bytes = Vec::new();
    for run in pixels.chunk_by(PartialEq::eq).flat_map(|alike| alike.chunks(u8::MAX.into())) {
        let Paint { colour, light, opacity } = run[0];
        bytes.extend([run.len() as u8, opacity, light.cast_unsigned()]);
        match colour {
            None => bytes.push(OWN_COLOUR),
            Some(Colour::Named(hue)) => bytes.push(hue as u8),
            Some(Colour::Rgb(red, green, blue)) => bytes.extend([FIXED_COLOUR, red, green, blue]),
        }
    }
    BASE64_STANDARD.encode(bytes)
}

pub(super) fn sound(sound: &Sound) -> Value {
    match &sound.source {
        SoundSource::Voices(voices) => {
            json!({ "voices": Vec::from_iter(voices.iter().map(voice)) })
        }
        SoundSource::Samples { rate, values } => {
            let bytes: Vec<_> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
            json!({ "rate": rate, "samples": BASE64_STANDARD.encode(bytes) })
        }
    }
}

fn voice(voice: &Voice) -> Value {
    // As Web Audio names them, but for noise.
    let wave = match voice.wave {
        Wave::Sine => "sine",
        Wave::Triangle => "triangle",
        Wave::Square => "square",
        Wave::Saw => "sawtooth",
        Wave::Noise => "noise",
    };
    let notes: Vec<_> = voice.notes.iter().map(|note| (note.milliseconds, note.pitches)).collect();
    json!({ "wave": wave, "volume": voice.volume, "notes": notes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_lists_the_hues_by_their_numbers() {
        assert!((0..).zip(HUES).all(|(number, hue)| hue as u8 == number));
    }

    #[test]
    fn a_long_run_is_split_and_a_fixed_colour_follows_its_run() {
        let paint = |colour| Paint { colour, light: -40, opacity: 100 };
        let mut pixels = vec![paint(None); 300];
        pixels.push(paint(Some(Colour::Rgb(1, 2, 3))));
        let expected = [255, 100, 216, 254, 45, 100, 216, 254, 1, 100, 216, 255, 1, 2, 3];
        assert_eq!(BASE64_STANDARD.decode(runs(&pixels)).unwrap(), expected);
    }
}
