//! What a game says through the media package: its pictures and sounds, and its scenes.

mod picture;
mod pointing;
mod scene;
mod sound;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use picture::{FrameSource, MOST_PIXELS, Paint, Picture};
pub(crate) use pointing::{Columns, Pointing, TileName};
pub(crate) use scene::{Appearance, Cue, Easing, Figure, Image, Layer, Milli, Pose, Scene, Stop};
pub(crate) use sound::{Note, Sound, SoundSource, Stock, Voice, Wave};

use super::validate::{count, distinct_ids};
use super::{Board, Colour, Hue};
use crate::text::{Phrase, phrase, shorten};

const MOST_SAMPLES: usize = 1 << 20;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assets {
    pub pictures: BTreeMap<String, Arc<Picture>>,
    #[serde(skip)]
    pub sounds: BTreeMap<String, Arc<Sound>>,
    pub swipe_boards: Vec<String>,
}

impl Assets {
    /// Each picture is made only once those before it are known to be within the limits.
    pub fn new(
        pictures: Vec<(String, impl FnOnce() -> Result<Picture, Phrase>)>,
        sounds: Vec<(String, Result<Sound, Phrase>)>,
        swipe_boards: Vec<String>,
    ) -> Result<Self, Phrase> {
        count("assets.pictures", pictures.len(), 0..=512)?;
        distinct_ids("picture.id", pictures.iter().map(|(id, _)| id))?;
        count("assets.sounds", sounds.len(), 0..=64)?;
        distinct_ids("sound.id", sounds.iter().map(|(id, _)| id))?;
        count("assets.swipe-boards", swipe_boards.len(), 0..=17)?;
        distinct_ids("assets.swipe-boards", swipe_boards.iter())?;
        let mut assets = Self { swipe_boards, ..Self::default() };
        let (mut pixels, mut samples) = (0, 0);
        for (id, make) in pictures {
            let named = |error| phrase!("nonsense-in-picture", id = &id, error = error);
            let picture = make().map_err(named)?;
            pixels += picture.frames.iter().map(Vec::len).sum::<usize>();
            if pixels > MOST_PIXELS {
                return Err(named(phrase!("nonsense-all-pixels", limit = MOST_PIXELS)));
            }
            assets.pictures.insert(id, Arc::new(picture));
        }
        for (id, sound) in sounds {
            let named = |error| phrase!("nonsense-in-sound", id = &id, error = error);
            let sound = sound.map_err(named)?;
            if let SoundSource::Samples { values, .. } = &sound.source {
                samples += values.len();
            }
            if samples > MOST_SAMPLES {
                return Err(named(phrase!("nonsense-all-samples", limit = MOST_SAMPLES)));
            }
            assets.sounds.insert(id, Arc::new(sound));
        }
        Ok(assets)
    }

    /// The picture with the tile's id, or with as much of it as any has.
    pub fn picture_for_tile(&self, id: &str) -> Option<&Arc<Picture>> {
        self.pictures.get(self.picture_id_for_tile(id)?)
    }

    pub fn picture_id_for_tile<'a>(&self, id: &'a str) -> Option<&'a str> {
        kinds_of(id).find(|kind| self.pictures.contains_key(*kind))
    }

    /// The game's sound with this id, or else the host's.
    pub fn sound(&self, id: &str) -> Option<Arc<Sound>> {
        let stock = || Stock::ALL.into_iter().find(|stock| stock.id() == id).map(Stock::sound);
        self.sounds.get(id).cloned().or_else(stock)
    }

    /// Completes each tile that has a picture and no ASCII glyph. It gets the first and the last character of its id,
    /// the picture's main colour, and a block if it has no other glyph either.
    pub fn derive_glyphs(&self, board: &mut Board) {
        let columns = usize::from(board.cell_width);
        for tile in &mut board.palette {
            if tile.ascii.is_empty()
                && let Some(picture) = self.picture_for_tile(&tile.id)
                && let Some(paint) = picture.main_paint()
            {
                let ends = tile.id.chars().take(1).chain(tile.id.chars().skip(1).last());
                tile.ascii = ends.take(columns).collect();
                if tile.glyph.is_empty() {
                    tile.glyph = "█".repeat(columns);
                    tile.fill = true;
                }
                let own = tile.style.foreground.or(paint.colour);
                tile.style.foreground = own.or(Some(Colour::Named(Hue::Ink)));
            }
        }
    }
}

/// A tile's id, and then ever less of it: `card-red-7`, `card-red` and `card`.
fn kinds_of(id: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(id), |id| Some(id.rsplit_once('-')?.0))
}

fn unknown(field: &str, id: &str) -> Phrase {
    phrase!("nonsense-no-asset", field = field, value = shorten(id, 48))
}
