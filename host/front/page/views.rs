//! Views and their scenes, each told as what has changed since the last.
//!
//! Tiles, images and pictures are sent once, when they are first needed. A board or a layer is then a *grid* of their
//! numbers, of which only the changed cells are sent.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::media::{self, WireColour, WireStyle};
use super::messages::write_line;
use crate::contract::media::{Appearance, Figure, Image, Pointing, Scene};
use crate::contract::{Board, Focus, Pace, Panel, Place, Seat, Tile, View};

/// Beyond this many tiles and images, the page starts afresh.
const MOST_NUMBERED: usize = 16_384;

static NO_SCENE: LazyLock<Scene> = LazyLock::new(Scene::default);

/// What the page has. By default, nothing.
#[derive(Default)]
pub(super) struct Views {
    /// The ids of the pictures, which last as long as the game is the same.
    pictures: HashSet<String>,
    last: Option<Arc<View>>,
    /// Each with its name, which may differ from one view to the next.
    tiles: Numbering<(Tile, Option<String>)>,
    images: Numbering<Image>,
    /// Those of the boards, and then those of the layers.
    grids: Vec<Vec<u32>>,
}

struct Numbering<T>(HashMap<T, u32>);

/// A part that is `None` or empty has not changed.
#[derive(Default, Serialize)]
#[serde(tag = "type", rename = "view")]
struct Change<'a> {
    /// Milliseconds on the server's clock, by which the page evens out a jittery link.
    at: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fresh: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    images: Vec<WireImage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Value>,
    /// A grid's index, and its changed cells, each as its index and then its number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cells: Vec<(usize, Vec<u32>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figures: Option<Vec<WireFigure<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<Vec<Focus>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Vec<(&'a str, String)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    panels: Option<Vec<WirePanel<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointing: Option<&'a Pointing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<(Pace, &'a [Seat])>,
}

/// The picture's id, the colour, whether it is mirrored, and its turns.
type WireImage = (String, Option<WireColour>, bool, u8);
/// The row, the column, the scale and the opacity in thousandths, then the ticks and the easing.
type WireStop = (i32, i32, i32, i32, u16, u8);
/// The title, the place, whether its last lines matter most, and its lines.
type WirePanel<'a> = (&'a str, Place, bool, Vec<Vec<(&'a str, WireStyle)>>);

#[derive(Serialize)]
#[serde(untagged)]
enum WireFigure<'a> {
    /// The figure that had this index in the last view.
    Same(usize),
    /// The id, the board's index, the look, the width and the height in thousandths, and the path.
    New(&'a str, usize, Look<'a>, i32, i32, Vec<WireStop>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Look<'a> {
    Image(u32),
    Caption(&'a str, WireColour),
}

/// One message that has all of `view`.
pub(crate) fn whole_view(view: &Arc<View>) -> Vec<u8> {
    let mut output = Vec::new();
    Views::default().tell(view, false, Duration::ZERO, &mut output);
    output
}

impl Views {
    /// The next view does not follow from the last, so the page keeps nothing of that, and nothing glides.
    pub fn cut(&mut self) {
        *self = Self { pictures: std::mem::take(&mut self.pictures), ..Self::default() };
    }

    /// In real time no screen reader can keep up, so tiles that a scene hides are left out.
    pub fn tell(
        &mut self,
        view: &Arc<View>,
        is_real_time: bool,
        at: Duration,
        output: &mut Vec<u8>,
    ) {
        if self.last.as_ref().is_some_and(|last| Arc::ptr_eq(last, view)) {
            return;
        }
        if self.tiles.0.len() + self.images.0.len() > MOST_NUMBERED {
            self.cut();
        }
        let (no_scene, last) = (&*NO_SCENE, self.last.replace(Arc::clone(view)));
        let scene = view.scene.as_ref().unwrap_or(no_scene);
        let last = last.as_deref().map(|last| (last, last.scene.as_ref().unwrap_or(no_scene)));
        let mut change = Change::default();
        let has_changed = |differs: &dyn Fn(&View, &Scene) -> bool| {
            last.is_none_or(|(last, last_scene)| differs(last, last_scene))
        };

        if has_changed(&|last, last_scene| !has_same_shape((view, scene), (last, last_scene))) {
            change.shape = Some(shape(view, scene));
            let sizes = view
                .boards()
                .chain(scene.layers.iter().map(|layer| board_of(view, &layer.board).1));
            self.grids = sizes.map(|board| vec![u32::MAX; board.cells.len()]).collect();
        }
        let is_reshaped = change.shape.is_some();
        for (index, board) in view.boards().enumerate() {
            let is_same = !is_reshaped
                && !has_changed(&|last, last_scene| {
                    let same =
                        |old: &Board| old.cells == board.cells && old.palette == board.palette;
                    !last.boards().nth(index).is_some_and(same)
                        || last_scene.tile_names != scene.tile_names
                });
            if !(is_real_time && scene.hides_tiles_of(board) || is_same) {
                let numbers = self.number_tiles(board, scene, &mut change);
                self.fill(index, |at| numbers[usize::from(board.cells[at])], &mut change);
            }
        }
        for (index, layer) in scene.layers.iter().enumerate() {
            if is_reshaped || has_changed(&|_, last| last.layers[index] != *layer) {
                let numbers: Vec<_> = layer
                    .palette
                    .iter()
                    .map(|image| self.number_image(image, scene, &mut change))
                    .collect();
                let number =
                    |at: usize| numbers[layer.cells.get(at).map_or(0, |&cell| cell.into())];
                self.fill(1 + view.side_boards.len() + index, number, &mut change);
            }
        }
        if is_reshaped || has_changed(&|_, last| last.figures != scene.figures) {
            let old = last.filter(|_| !is_reshaped).map_or(&[][..], |(_, last)| &last.figures);
            let figures =
                scene.figures.iter().map(|figure| match old.iter().position(|old| old == figure) {
                    Some(index) => WireFigure::Same(index),
                    None => self.figure(figure, (view, scene), &mut change),
                });
            change.figures = Some(figures.collect());
        }

        let focus = |view: &View| view.boards().map(|board| board.focus).collect::<Vec<_>>();
        change.focus = has_changed(&|last, _| focus(last) != focus(view)).then(|| focus(view));
        change.stats =
            has_changed(&|last, _| !last.shown_stats().eq(view.shown_stats())).then(|| {
                view.shown_stats().map(|stat| (&*stat.label, stat.value.to_string())).collect()
            });
        change.panels = has_changed(&|last, last_scene| {
            last.panels != view.panels || last_scene.page_panels != scene.page_panels
        })
        .then(|| view.panels.iter().map(|own| panel(own, scene)).collect());
        change.pointing =
            has_changed(&|_, last| last.pointing != scene.pointing).then_some(&scene.pointing);
        change.turn =
            has_changed(&|last, _| (last.pace, &last.active) != (view.pace, &view.active))
                .then_some((view.pace, &view.active));
        if !change.is_empty() {
            write_line(
                &Change { at: at.as_millis() as u64, fresh: last.is_none(), ..change },
                output,
            );
        }
    }

    fn fill(&mut self, index: usize, number: impl Fn(usize) -> u32, change: &mut Change<'_>) {
        let mut changed = Vec::new();
        for (at, cell) in self.grids[index].iter_mut().enumerate() {
            if std::mem::replace(cell, number(at)) != *cell {
                changed.extend([at as u32, *cell]);
            }
        }
        if !changed.is_empty() {
            change.cells.push((index, changed));
        }
    }

    /// The number of each tile in the board's palette.
    fn number_tiles(&mut self, board: &Board, scene: &Scene, change: &mut Change<'_>) -> Vec<u32> {
        let number = |tile: &Tile| {
            let name = scene.name_of_tile(&tile.id);
            let (number, is_new) = self.tiles.number(&(tile.clone(), name.map(Into::into)));
            if is_new {
                let picture = scene.assets.picture_id_for_tile(&tile.id);
                self.send_picture(picture.unwrap_or(""), scene, change);
                let sprite = tile.sprites.iter().max_by_key(|sprite| sprite.rows.len());
                change.tiles.push(json!({
                    "id": tile.id,
                    "name": name,
                    "glyph": tile.glyph,
                    "sprite": sprite.map(|sprite| &sprite.rows),
                    "fill": tile.fill,
                    "style": media::style(tile.style),
                    "picture": picture,
                }));
            }
            number
        };
        board.palette.iter().map(number).collect()
    }

    fn number_image(&mut self, image: &Image, scene: &Scene, change: &mut Change<'_>) -> u32 {
        let (number, is_new) = self.images.number(image);
        if is_new {
            self.send_picture(&image.picture, scene, change);
            let Image { picture, colour, mirrored, turns } = image.clone();
            change.images.push((picture, colour.map(WireColour), mirrored, turns));
        }
        number
    }

    fn send_picture(&mut self, id: &str, scene: &Scene, change: &mut Change<'_>) {
        if let Some(picture) = scene.assets.pictures.get(id)
            && self.pictures.insert(id.into())
        {
            change.pictures.push(media::picture(id, picture));
        }
    }

    fn figure<'a>(
        &mut self,
        figure: &'a Figure,
        (view, scene): (&View, &Scene),
        change: &mut Change<'_>,
    ) -> WireFigure<'a> {
        let look = match &figure.appearance {
            Appearance::Image(image) => Look::Image(self.number_image(image, scene, change)),
            Appearance::Caption { text, colour } => Look::Caption(text, WireColour(*colour)),
        };
        let path = figure.path.iter().map(|stop| {
            let pose = stop.pose;
            (pose.row.0, pose.column.0, pose.scale.0, pose.opacity.0, stop.ticks, stop.easing as u8)
        });
        let board = board_of(view, &figure.board).0;
        WireFigure::New(&figure.id, board, look, figure.width.0, figure.height.0, path.collect())
    }
}

impl Change<'_> {
    fn is_empty(&self) -> bool {
        let parts = [
            self.shape.is_some(),
            self.figures.is_some(),
            self.focus.is_some(),
            self.stats.is_some(),
            self.panels.is_some(),
            self.pointing.is_some(),
            self.turn.is_some(),
        ];
        self.tiles.is_empty()
            && self.images.is_empty()
            && self.cells.is_empty()
            && !parts.contains(&true)
    }
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    /// With whether it is new.
    fn number(&mut self, thing: &T) -> (u32, bool) {
        if let Some(&number) = self.0.get(thing) {
            return (number, false);
        }
        let number = self.0.len() as u32;
        self.0.insert(thing.clone(), number);
        (number, true)
    }
}

/// With its index. A scene has been checked, so it names no board that the view lacks.
fn board_of<'a>(view: &'a View, id: &str) -> (usize, &'a Board) {
    view.boards().enumerate().find(|(_, board)| board.id == id).unwrap_or((0, &view.board))
}

/// All of the boards and the layers but what is in their cells.
fn shape(view: &View, scene: &Scene) -> Value {
    let boards = view.boards().map(|board| {
        json!({
            "id": board.id,
            "title": board.title,
            "width": board.width,
            "height": board.height,
            "cell_width": board.cell_width,
            "row_labels": board.row_labels,
            "column_labels": board.column_labels,
            "place": board.place,
            "hides_tiles": scene.hides_tiles_of(board),
        })
    });
    let layers = scene.layers.iter().map(|layer| board_of(view, &layer.board).0);
    json!({ "boards": Vec::from_iter(boards), "layers": Vec::from_iter(layers) })
}

fn has_same_shape((view, scene): (&View, &Scene), (last, last_scene): (&View, &Scene)) -> bool {
    fn boards(view: &View) -> impl Iterator<Item = impl PartialEq> {
        view.boards().map(|board| {
            let size = (board.width, board.height, board.cell_width);
            (&board.id, &board.title, size, &board.row_labels, &board.column_labels, board.place)
        })
    }
    fn layers(scene: &Scene) -> impl Iterator<Item = (&str, bool)> {
        scene.layers.iter().map(|layer| (&*layer.board, layer.hides_tiles))
    }
    boards(view).eq(boards(last)) && layers(scene).eq(layers(last_scene))
}

fn panel<'a>(own: &'a Panel, scene: &'a Scene) -> WirePanel<'a> {
    let shown = scene.page_panels.iter().find(|other| other.id == own.id).unwrap_or(own);
    let lines = shown.lines.iter().map(|line| media::spans(line));
    (&shown.title, own.place, own.shows_tail, lines.collect())
}
