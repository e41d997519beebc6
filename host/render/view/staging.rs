//! A board with its scene: which of its cells get pictures, and where its captions go.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::placed::{Placed, fitted_cell};
use crate::contract::media::{Appearance, Figure, FrameSource, Milli, Paint, Picture, Scene};
use crate::contract::{Board, Colour, Focus, Hue, Position, Style, Tile, View};
use crate::look::{Graphics, Look};
use crate::render::pictures::{self, Plate};
use crate::render::{Canvas, Motion, cells, centred};
use crate::text::width;

/// Above every layer.
const TILE_DEPTH: u16 = 33;

/// A view's scene, where there are pixels to show it in.
#[derive(Clone, Copy)]
pub(crate) struct Staging<'a> {
    pub scene: &'a Scene,
    motion: &'a Motion,
    graphics: Graphics,
    now: Instant,
}

impl<'a> Staging<'a> {
    /// `motion` has followed the view's scene, or else none at all.
    pub fn of(view: &'a View, motion: &'a Motion, look: Look, now: Instant) -> Option<Self> {
        Some(Self { scene: view.scene.as_ref()?, motion, graphics: look.graphics?, now })
    }

    /// True if a picture stands in for `tile`, or nothing shows it.
    pub(super) fn replaces(&self, board: &Board, tile: &Tile) -> bool {
        self.hides(board, tile) || self.scene.assets.picture_for_tile(&tile.id).is_some()
    }

    fn hides(&self, board: &Board, tile: &Tile) -> bool {
        self.scene.hides_tiles_of(board)
            || self
                .scene
                .figures
                .iter()
                .any(|figure| figure.id == tile.id && figure.board == board.id)
    }

    /// Lays the board's pictures over its cells. Returns false if it has none.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        placed: &Placed,
        board: &Board,
        hinted: &[Position],
    ) -> bool {
        let mut plate =
            Plate::new(self.geometry(placed, board), &board.id, self.scene, self.motion);
        let has_layers = self.add_layers(&mut plate, placed, board);
        if !self.scene.hides_tiles_of(board) {
            self.add_tiles(&mut plate, placed, board);
        }
        let (captions, has_pictures) = (self.words(&plate, board, canvas), !plate.is_empty());
        if has_pictures {
            add_marks(&mut plate, board, hinted);
            canvas.lay(plate, !has_layers);
            self.write_glyphs(canvas, placed, board);
        }
        for (area, text, style) in captions {
            canvas.text(area, &text, style);
        }
        has_pictures
    }

    /// A plate's area, origin and cell.
    fn geometry(&self, placed: &Placed, board: &Board) -> (Rect, (i32, i32), Size) {
        let (grid, screen) = (placed.grid, self.graphics.cell);
        let room = [(grid.width, screen.width), (grid.height, screen.height)]
            .map(|(cells, pixels)| i32::from(cells) * i32::from(pixels));
        let shown = [placed.shown.width, placed.shown.height].map(i32::from);
        let cell = match placed.is_stretched() {
            true => fitted_cell(board, grid.as_size(), screen),
            false => Size::new((room[0] / shown[0]) as u16, (room[1] / shown[1]) as u16),
        };
        let start = |axis: usize, at: u16, pixels: u16, cell: u16, first: u16| {
            let (cell, first) = (i32::from(cell), i32::from(first));
            i32::from(at) * i32::from(pixels) + (room[axis] - shown[axis] * cell) / 2 - first * cell
        };
        let origin = (
            start(0, grid.x, screen.width, cell.width, placed.first.column),
            start(1, grid.y, screen.height, cell.height, placed.first.row),
        );
        (grid, origin, cell)
    }

    /// Returns whether the board has any.
    fn add_layers(&self, plate: &mut Plate, placed: &Placed, board: &Board) -> bool {
        let mut layers =
            (0..).zip(&self.scene.layers).filter(|(_, layer)| layer.board == board.id).peekable();
        let has_layers = layers.peek().is_some();
        for (depth, layer) in layers {
            let mut drawings = vec![None; layer.palette.len()];
            for position in placed.positions() {
                let index =
                    layer.cells.get(board.index_of(position)).map_or(0, |&index| index.into());
                let drawing = *drawings[index].get_or_insert_with(|| {
                    let image = &layer.palette[index];
                    let picture = self.scene.assets.pictures.get(&image.picture)?;
                    Some(plate.add_drawing(picture, image.colour, Some(image)))
                });
                if let Some(drawing) = drawing {
                    plate.add_tile(pictures::Tile { drawing, position, depth });
                }
            }
        }
        has_layers
    }

    fn add_tiles(&self, plate: &mut Plate, placed: &Placed, board: &Board) {
        let mut drawings = vec![None; board.palette.len()];
        for position in placed.positions() {
            let index = usize::from(board.cells[board.index_of(position)]);
            let drawing = *drawings[index].get_or_insert_with(|| {
                let tile = &board.palette[index];
                Some(plate.add_drawing(self.picture_of(board, tile)?, tile.style.foreground, None))
            });
            if let Some(drawing) = drawing {
                plate.add_tile(pictures::Tile { drawing, position, depth: TILE_DEPTH });
            }
        }
    }

    fn picture_of(&self, board: &Board, tile: &Tile) -> Option<&'a Arc<Picture>> {
        self.scene.assets.picture_for_tile(&tile.id).filter(|_| !self.hides(board, tile))
    }

    fn write_glyphs(&self, canvas: &mut Canvas<'_>, placed: &Placed, board: &Board) {
        if !self.scene.assets.pictures.values().any(|picture| picture.shows_glyph)
            || placed.is_stretched()
        {
            return;
        }
        for (position, area) in placed.cells_in_sight() {
            let tile = &board.palette[usize::from(board.cells[board.index_of(position)])];
            let Some(picture) = self.picture_of(board, tile).filter(|picture| picture.shows_glyph)
            else {
                continue;
            };
            let glyph = canvas.look.glyph(tile).trim();
            canvas.text(centred(area, cells(width(glyph)), 1), glyph, style_over(picture, tile));
        }
    }

    /// The words of the board's figures, each where it now is.
    fn words(
        &self,
        plate: &Plate,
        board: &Board,
        canvas: &Canvas<'_>,
    ) -> Vec<(Rect, String, Style)> {
        let (tracks, screen) = (self.motion.tracks(self.scene), canvas.area());
        let placed =
            tracks.iter().filter(|track| track.figure.board == board.id).filter_map(|track| {
                let (text, style) = self.words_of(&track.figure, board, canvas.look)?;
                let pose = track.pose_at(self.now);
                let (x, y) = plate.middle_of(pose);
                let (x, y) = (
                    x / f32::from(self.graphics.cell.width),
                    y / f32::from(self.graphics.cell.height),
                );
                let is_in_sight =
                    x >= 0.0 && y >= 0.0 && plate.area.contains((x as u16, y as u16).into());
                let columns = cells(width(&text));
                let spot =
                    Rect::new((x - f32::from(columns) / 2.0).round() as u16, y as u16, columns, 1);
                let spot =
                    spot.clamp(if columns <= plate.area.width { plate.area } else { screen });
                (is_in_sight && pose.opacity >= Milli(500)).then_some((spot, text, style))
            });
        placed.collect()
    }

    /// A caption's text, or the glyph of the tile that a figure stands for.
    fn words_of(&self, figure: &Figure, board: &Board, look: Look) -> Option<(String, Style)> {
        match &figure.appearance {
            Appearance::Caption { text, colour } => {
                Some((format!(" {text} "), Style::from(*colour).bold()))
            }
            Appearance::Image(image) => {
                let picture = self
                    .scene
                    .assets
                    .pictures
                    .get(&image.picture)
                    .filter(|picture| picture.shows_glyph)?;
                let tile = board.palette.iter().find(|tile| tile.id == figure.id)?;
                Some((look.glyph(tile).trim().into(), style_over(picture, tile)))
            }
        }
    }
}

/// Text hides the pixels of its cells, so a glyph goes on the colour that its picture has in the middle.
fn style_over(picture: &Picture, tile: &Tile) -> Style {
    let middle = picture.frames[0][picture.height / 2 * picture.width + picture.width / 2];
    let background = middle.colour.filter(|_| middle.opacity > 0).or(tile.style.background);
    Style { background, ..tile.style }.bold()
}

fn add_marks(plate: &mut Plate, board: &Board, hinted: &[Position]) {
    static CORNERS: LazyLock<Arc<Picture>> = LazyLock::new(|| {
        let half =
            ["xxxxxxxk", "xxxxxxxk", "xxkkkkkk", "xxk", "xxk", "xxk", "xxk", "kkk", "", "", "", ""];
        let half = half
            .map(|row| format!("{row:<12}"))
            .map(|left| left.chars().chain(left.chars().rev()).collect());
        let rows = FrameSource::Rows(half.iter().chain(half.iter().rev()).cloned().collect());
        let paper = Paint { colour: Some(Colour::Named(Hue::Paper)), light: 0, opacity: 70 };
        Arc::new(Picture::read(&[rows], &[('k', paper)], 100).expect("its rows are valid"))
    });
    let cursor = board
        .focus
        .position()
        .filter(|&at| board.focus == Focus::Cursor(at) && !hinted.contains(&at));
    for (hue, positions) in [(Hue::Cyan, hinted), (Hue::Ink, cursor.as_slice())] {
        if !positions.is_empty() {
            let drawing = plate.add_drawing(&CORNERS, Some(Colour::Named(hue)), None);
            for &position in positions {
                plate.add_tile(pictures::Tile {
                    drawing,
                    position,
                    depth: pictures::Tile::MARK_DEPTH,
                });
            }
        }
    }
}
