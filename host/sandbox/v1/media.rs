//! Assets and scenes, across the boundary. Ids are left as they came, for validation to refuse.

use super::generated::exports::ficha::media::staging;
use super::{each, same_cases};
use crate::contract::media::{
    Appearance, Assets, Columns, Cue, Easing, Figure, FrameSource, Image, Layer, Paint, Picture,
    Pointing, Pose, Scene, Sound, Stop, TileName, Wave,
};
use crate::text::{Phrase, clean_line};

same_cases!(staging::Wave => Wave: Sine, Triangle, Square, Saw, Noise);
same_cases!(staging::Easing => Easing: Steady, Faster, Slower, Smooth);

impl TryFrom<staging::Assets> for Assets {
    type Error = Phrase;

    fn try_from(assets: staging::Assets) -> Result<Self, Phrase> {
        let pictures = assets.pictures.into_iter().map(|each| (each.id.clone(), || picture(each)));
        let sounds = assets.sounds.into_iter().map(|each| (each.id, sound(each.source)));
        Self::new(pictures.collect(), sounds.collect(), assets.swipe_boards)
    }
}

fn picture(picture: staging::Picture) -> Result<Picture, Phrase> {
    let staging::Picture { frames, paints, frame_milliseconds, repeats, shows_glyph, .. } = picture;
    let frame = |frame| match frame {
        staging::Frame::Rows(rows) => FrameSource::Rows(rows),
        staging::Frame::Png(bytes) => FrameSource::Png(bytes),
    };
    let paint = |staging::Paint { symbol, colour, light, opacity }| {
        (symbol, Paint { colour: colour.map(Into::into), light, opacity })
    };
    let frames: Vec<_> = frames.into_iter().map(frame).collect();
    let paints: Vec<_> = paints.into_iter().map(paint).collect();
    Ok(Picture { repeats, shows_glyph, ..Picture::read(&frames, &paints, frame_milliseconds)? })
}

fn sound(source: staging::Source) -> Result<Sound, Phrase> {
    match source {
        staging::Source::Voices(voices) => {
            let voices =
                voices.iter().map(|voice| (voice.wave.into(), voice.volume, &*voice.notes));
            Sound::of_voices(&voices.collect::<Vec<_>>())
        }
        staging::Source::Samples(samples) => Sound::of_samples(samples.rate, samples.values),
    }
}

impl From<staging::Scene> for Scene {
    fn from(scene: staging::Scene) -> Self {
        let layer = |staging::Layer { board, palette, cells, hides_tiles }| Layer {
            board,
            palette: each(palette),
            cells,
            hides_tiles,
        };
        let cue = |staging::Cue { number, sound }| Cue { number, sound };
        let name = |staging::TileName { id, name }| TileName { id, name: clean_line(name) };
        Self {
            layers: scene.layers.into_iter().map(layer).collect(),
            figures: each(scene.figures),
            cues: scene.cues.into_iter().map(cue).collect(),
            pointing: scene.pointing.into(),
            tile_names: scene.tile_names.into_iter().map(name).collect(),
            page_panels: each(scene.page_panels),
            ..Self::default()
        }
    }
}

impl From<staging::Pointing> for Pointing {
    fn from(pointing: staging::Pointing) -> Self {
        let columns = |staging::Columns { first, count }| Columns { first, count };
        Self {
            prompt: pointing.prompt.map(clean_line),
            needless_actions: pointing.needless_actions,
            tap_action: pointing.tap_action,
            flick_action: pointing.flick_action,
            drag_action: pointing.drag_action,
            own_columns: pointing.own_columns.map(columns),
        }
    }
}

impl From<staging::Image> for Image {
    fn from(staging::Image { picture, colour, mirrored, turns }: staging::Image) -> Self {
        Self { picture, colour: colour.map(Into::into), mirrored, turns }
    }
}

impl From<staging::Figure> for Figure {
    fn from(figure: staging::Figure) -> Self {
        let appearance = match figure.appearance {
            staging::Appearance::Image(image) => Appearance::Image(image.into()),
            staging::Appearance::Caption(caption) => Appearance::Caption {
                text: clean_line(caption.text),
                colour: caption.colour.into(),
            },
        };
        Self {
            id: figure.id,
            board: figure.board,
            appearance,
            width: figure.width.into(),
            height: figure.height.into(),
            path: each(figure.path),
        }
    }
}

impl From<staging::Stop> for Stop {
    fn from(stop: staging::Stop) -> Self {
        let [row, column, scale, opacity] =
            [stop.row, stop.column, stop.scale, stop.opacity].map(Into::into);
        Self {
            pose: Pose { row, column, scale, opacity },
            ticks: stop.ticks,
            easing: stop.easing.into(),
        }
    }
}
