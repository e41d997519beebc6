//! What one viewer sees and hears besides their view.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Assets, Pointing, TileName, kinds_of, unknown};
use crate::contract::validate::{self, count, distinct_ids, index, within};
use crate::contract::{Board, Colour, Panel};
use crate::text::{Phrase, phrase, shorten};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scene {
    /// Its game's, so that whatever shows a view needs nothing else.
    #[serde(skip)]
    pub assets: Arc<Assets>,
    pub layers: Vec<Layer>,
    pub figures: Vec<Figure>,
    pub cues: Vec<Cue>,
    pub pointing: Pointing,
    pub tile_names: Vec<TileName>,
    pub page_panels: Vec<Panel>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Image {
    pub picture: String,
    pub colour: Option<Colour>,
    pub mirrored: bool,
    pub turns: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Layer {
    pub board: String,
    pub palette: Vec<Image>,
    pub cells: Vec<u16>,
    pub hides_tiles: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Figure {
    pub id: String,
    pub board: String,
    pub appearance: Appearance,
    pub width: Milli,
    pub height: Milli,
    /// Never empty.
    pub path: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Appearance {
    Image(Image),
    Caption { text: String, colour: Colour },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stop {
    pub pose: Pose,
    pub ticks: u16,
    pub easing: Easing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pose {
    pub row: Milli,
    pub column: Milli,
    pub scale: Milli,
    pub opacity: Milli,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Easing {
    Steady,
    Faster,
    Slower,
    Smooth,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cue {
    pub number: u32,
    pub sound: String,
}

/// A number in thousandths, so that scenes compare exactly. It displays as the number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Milli(pub i32);

impl Scene {
    /// Checks it against its assets and the view's `boards`, of which the first is the main one, and gives that
    /// one's id to whatever names no board.
    pub fn check(&mut self, boards: &[&Board]) -> Result<(), Phrase> {
        let Self { assets, layers, figures, cues, pointing, tile_names, page_panels } = self;
        count("scene.layers", layers.len(), 0..=32)?;
        count("scene.figures", figures.len(), 0..=512)?;
        count("scene.cues", cues.len(), 0..=64)?;
        count("scene.tile-names", tile_names.len(), 0..=512)?;
        tile_names.iter().try_for_each(TileName::check)?;
        validate::panels("scene.page-panels", page_panels)?;
        boards.first().map_or(Ok(()), |main| pointing.check(main))?;
        for layer in layers {
            let board = find_board("layer.board", &mut layer.board, boards)?;
            layer.check(board, assets)?;
        }
        distinct_ids("figure.id", figures.iter().map(|figure| &figure.id))?;
        for figure in figures {
            let checked = find_board("figure.board", &mut figure.board, boards)
                .and_then(|_| figure.check(assets));
            checked
                .map_err(|error| phrase!("nonsense-in-figure", id = &figure.id, error = error))?;
        }
        match cues.iter().find(|cue| assets.sound(&cue.sound).is_none()) {
            Some(cue) => Err(unknown("cue.sound", &cue.sound)),
            None => Ok(()),
        }
    }

    /// The cues after the one with the number `heard`, which then becomes that of the last.
    pub fn new_cues(&self, heard: &mut Option<u32>) -> Vec<&str> {
        let before = *heard;
        *heard = self.cues.iter().map(|cue| cue.number).max().max(before);
        let new = self.cues.iter().filter(|cue| Some(cue.number) > before);
        new.map(|cue| cue.sound.as_str()).collect()
    }

    /// The name with the tile's id, or with as much of it as any has.
    pub fn name_of_tile(&self, id: &str) -> Option<&str> {
        let named = |kind| self.tile_names.iter().find(|each| each.id == kind);
        kinds_of(id).find_map(named).map(|each| each.name.as_str())
    }

    /// True if this board's layers and figures show everything.
    pub fn hides_tiles_of(&self, board: &Board) -> bool {
        self.layers.iter().any(|layer| layer.hides_tiles && layer.board == board.id)
    }
}

impl Layer {
    fn check(&self, board: &Board, assets: &Assets) -> Result<(), Phrase> {
        count("layer.palette", self.palette.len(), 1..=4096)?;
        if !self.cells.is_empty() {
            count("layer.cells", self.cells.len(), board.cells.len()..=board.cells.len())?;
        }
        let highest = self.cells.iter().copied().max().unwrap_or(0);
        index("layer.cells", highest.into(), self.palette.len())?;
        let mut shown = self.palette.iter().filter(|image| !image.picture.is_empty());
        shown.try_for_each(|image| image.check(assets))
    }
}

impl Image {
    fn check(&self, assets: &Assets) -> Result<(), Phrase> {
        if !assets.pictures.contains_key(&self.picture) {
            return Err(unknown("image.picture", &self.picture));
        }
        within("image.turns", self.turns, 0..=3)
    }
}

impl Figure {
    /// Where its path ends.
    pub fn last_pose(&self) -> Pose {
        self.path.last().map(|stop| stop.pose).unwrap_or_default()
    }

    fn check(&self, assets: &Assets) -> Result<(), Phrase> {
        self.width.check("figure.width", 1..=16_000)?;
        self.height.check("figure.height", 1..=16_000)?;
        count("figure.path", self.path.len(), 1..=16)?;
        for Stop { pose, ticks, .. } in &self.path {
            pose.row.check("stop.row", -1_000_000..=1_000_000)?;
            pose.column.check("stop.column", -1_000_000..=1_000_000)?;
            pose.scale.check("stop.scale", 0..=4000)?;
            pose.opacity.check("stop.opacity", 0..=1000)?;
            within("stop.ticks", *ticks, 0..=3600)?;
        }
        match &self.appearance {
            Appearance::Image(image) => image.check(assets),
            Appearance::Caption { text, .. } => count("caption.text", text.chars().count(), 0..=60),
        }
    }
}

impl Milli {
    /// It lies outside every range.
    const NOT_A_NUMBER: Self = Self(i32::MIN);

    pub fn get(self) -> f32 {
        self.0 as f32 / 1000.0
    }

    fn check(self, field: &str, range: RangeInclusive<i32>) -> Result<(), Phrase> {
        if range.contains(&self.0) {
            return Ok(());
        }
        let [value, least, most] =
            [self.0, *range.start(), *range.end()].map(|each| Self(each).to_string());
        Err(phrase!("nonsense-range", field = field, value = value, least = least, most = most))
    }
}

impl From<f32> for Milli {
    fn from(number: f32) -> Self {
        if number.is_nan() { Self::NOT_A_NUMBER } else { Self((number * 1000.0).round() as i32) }
    }
}

impl fmt::Display for Milli {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number =
            if *self == Self::NOT_A_NUMBER { f64::NAN } else { f64::from(self.0) / 1000.0 };
        number.fmt(formatter)
    }
}

fn find_board<'a>(field: &str, id: &mut String, boards: &[&'a Board]) -> Result<&'a Board, Phrase> {
    let board = boards.iter().find(|board| id.is_empty() || board.id == *id);
    let board = board
        .ok_or_else(|| phrase!("nonsense-no-board", field = field, value = shorten(id, 48)))?;
    id.clone_from(&board.id);
    Ok(board)
}
