//! One board's pictures, as a frame holds them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui_core::layout::{Rect, Size};

use super::drawing::{Drawing, Drawings, Manner, Stamp};
use super::motion::{Motion, Track};
use crate::contract::media::{Appearance, Image, Milli, Picture, Pose, Scene};
use crate::contract::{Colour, Position};

/// Behind a dialog.
const FADED_OPACITY: u8 = 22;
/// While a figure grows or fades, it does so in steps of these parts, as each step is another drawing.
const SCALE_STEPS: f32 = 8.0;
const OPACITY_STEPS: f32 = 4.0;
/// Above every layer and the tiles.
const FIGURE_DEPTH: u16 = 40;

pub(crate) struct Plate {
    /// The cells of the screen that it may cover.
    pub area: Rect,
    /// The top left of the board's first cell, in pixels from that of the screen. It may be scrolled out of sight.
    pub origin: (i32, i32),
    /// One cell of the board, in pixels.
    pub cell: Size,
    pub is_faded: bool,
    drawings: Vec<Drawing>,
    tiles: Vec<Tile>,
    figures: Vec<(Track, Drawing)>,
    live_since: Option<Instant>,
}

/// A drawing in one cell of the board.
pub(crate) struct Tile {
    /// What [`Plate::add_drawing`] gave.
    pub drawing: usize,
    pub position: Position,
    pub depth: u16,
}

impl Tile {
    /// Above every figure.
    pub const MARK_DEPTH: u16 = 1000;
}

impl Plate {
    /// It has the figures of `board`, and no tiles yet.
    pub fn new(
        (area, origin, cell): (Rect, (i32, i32), Size),
        board: &str,
        scene: &Scene,
        motion: &Motion,
    ) -> Self {
        let drawn = |track: &Track| match &track.figure.appearance {
            Appearance::Image(image) if track.figure.board == board => {
                let picture = scene.assets.pictures.get(&image.picture)?;
                Some((track.clone(), Drawing::new(picture, image.colour, cell).turned_like(image)))
            }
            _ => None,
        };
        Self {
            area,
            origin,
            cell,
            is_faded: false,
            drawings: Vec::new(),
            tiles: Vec::new(),
            figures: motion.tracks(scene).iter().filter_map(drawn).collect(),
            live_since: motion.live_since,
        }
    }

    /// Returns its number, for tiles to use.
    pub fn add_drawing(
        &mut self,
        picture: &Arc<Picture>,
        colour: Option<Colour>,
        image: Option<&Image>,
    ) -> usize {
        let drawing = Drawing::new(picture, colour, self.cell);
        self.drawings.push(image.into_iter().fold(drawing, Drawing::turned_like));
        self.drawings.len() - 1
    }

    pub fn add_tile(&mut self, tile: Tile) {
        self.tiles.push(tile);
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.figures.is_empty()
    }

    /// The middle of a figure, in pixels from the top left of the screen.
    pub fn middle_of(&self, pose: Pose) -> (f32, f32) {
        (
            self.origin.0 as f32 + (pose.column.get() + 0.5) * f32::from(self.cell.width),
            self.origin.1 as f32 + (pose.row.get() + 0.5) * f32::from(self.cell.height),
        )
    }

    /// Adds what it shows at `now`, the deepest first.
    pub(super) fn stamp(&self, now: Instant, drawings: &mut Drawings, stamps: &mut Vec<Stamp>) {
        let opacity = if self.is_faded { FADED_OPACITY } else { 100 };
        let number = |drawing: &Drawing| {
            let frame = frame_at(&drawing.picture, self.cycles_since(&drawing.picture), now);
            let manner = Manner { frame, opacity, ..drawing.manner };
            drawings.number(Drawing { manner, ..drawing.clone() })
        };
        let numbers: Vec<_> = self.drawings.iter().map(number).collect();
        let tile = |tile: &Tile| {
            let (drawing, size) = numbers[tile.drawing]?;
            let x = self.origin.0 + i32::from(tile.position.column) * i32::from(self.cell.width);
            let y = self.origin.1 + i32::from(tile.position.row) * i32::from(self.cell.height);
            Some(Stamp { drawing, x, y, size, depth: tile.depth, within: self.area })
        };
        let (under, over) =
            self.tiles.split_at(self.tiles.partition_point(|tile| tile.depth < FIGURE_DEPTH));
        stamps.extend(under.iter().filter_map(tile));
        for (depth, (track, drawing)) in (FIGURE_DEPTH..).zip(&self.figures) {
            let pose = track.pose_at(now);
            let manner = self.manner_of(track, drawing, pose, opacity, now);
            let Some((drawing, size)) = drawings.number(Drawing { manner, ..drawing.clone() })
            else {
                continue;
            };
            let middle = self.middle_of(pose);
            let x = (middle.0 - f32::from(size.width) / 2.0).round() as i32;
            let y = (middle.1 - f32::from(size.height) / 2.0).round() as i32;
            stamps.push(Stamp { drawing, x, y, size, depth, within: self.area });
        }
        stamps.extend(over.iter().filter_map(tile));
    }

    /// The first moment from `now` at which it may look different.
    pub(super) fn next_change(&self, now: Instant) -> Option<Instant> {
        if self.figures.iter().any(|(track, _)| track.is_moving(now)) {
            return Some(now);
        }
        let tiles =
            self.drawings.iter().map(|drawing| (drawing, self.cycles_since(&drawing.picture)));
        let figures = self
            .figures
            .iter()
            .map(|(track, drawing)| (drawing, self.frames_since(track, drawing, now)));
        let next_frame = |(Drawing { picture, .. }, since): (&Drawing, Option<Instant>)| {
            let next = frames_passed(picture, since?, now) + 1;
            let count = picture.frames.len() as u32;
            (count > 1 && (picture.repeats || next < count))
                .then_some(since? + frame_time(picture) * next)
        };
        tiles.chain(figures).filter_map(next_frame).min()
    }

    fn manner_of(
        &self,
        track: &Track,
        drawing: &Drawing,
        pose: Pose,
        opacity: u8,
        now: Instant,
    ) -> Manner {
        let is_steady = |part: fn(&Pose) -> Milli| {
            track.figure.path.iter().any(|stop| part(&stop.pose) == part(&pose))
        };
        let stepped = |part: fn(&Pose) -> Milli, steps: f32| {
            let value = part(&pose).get();
            if is_steady(part) { value } else { (value * steps).round() / steps }
        };
        let scale = stepped(|pose| pose.scale, SCALE_STEPS);
        let pixels = |cells: f32, cell: u16| (cells * scale * f32::from(cell)).round() as u16;
        Manner {
            frame: frame_at(&drawing.picture, self.frames_since(track, drawing, now), now),
            size: Size::new(
                pixels(track.figure.width.get(), self.cell.width),
                pixels(track.figure.height.get(), self.cell.height),
            ),
            opacity: (stepped(|pose| pose.opacity, OPACITY_STEPS) * f32::from(opacity)).round()
                as u8,
            ..drawing.manner
        }
    }

    fn cycles_since(&self, picture: &Picture) -> Option<Instant> {
        self.live_since.filter(|_| picture.repeats)
    }

    /// When a figure's first frame showed. `None` while its frames stand still.
    fn frames_since(&self, track: &Track, drawing: &Drawing, now: Instant) -> Option<Instant> {
        let goes_on = !drawing.picture.repeats || track.is_moving(now);
        self.cycles_since(&drawing.picture).or(track.picture_since.filter(|_| goes_on))
    }
}

fn frame_time(picture: &Picture) -> Duration {
    Duration::from_millis(picture.frame_milliseconds.into())
}

fn frames_passed(picture: &Picture, since: Instant, now: Instant) -> u32 {
    (now.saturating_duration_since(since).as_millis() / frame_time(picture).as_millis()) as u32
}

/// At rest, a picture that repeats shows its first frame, and one that does not its last.
fn frame_at(picture: &Picture, since: Option<Instant>, now: Instant) -> usize {
    let (count, passed) =
        (picture.frames.len(), since.map(|since| frames_passed(picture, since, now) as usize));
    if picture.repeats {
        passed.unwrap_or(0) % count
    } else {
        passed.unwrap_or(count).min(count - 1)
    }
}
