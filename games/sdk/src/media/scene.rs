//! Builders for a scene and its figures.

use super::{
    Appearance, Caption, Cues, Easing, Figure, Image, Layer, Pointing, Scene, Stop, TileName,
};
use crate::{Colour, Position, Seat};

impl Scene {
    /// Nothing but the view.
    pub const fn new() -> Self {
        Self {
            layers: Vec::new(),
            figures: Vec::new(),
            cues: Vec::new(),
            pointing: Pointing::new(),
            tile_names: Vec::new(),
            page_panels: Vec::new(),
        }
    }

    /// Adds a layer, over those before it.
    pub fn layer(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// Adds a figure, over those before it.
    pub fn figure(self, figure: Figure) -> Self {
        self.figures([figure])
    }

    /// Adds several.
    pub fn figures(mut self, figures: impl IntoIterator<Item = Figure>) -> Self {
        self.figures.extend(figures);
        self
    }

    /// Sets the cues to those that `viewer` may hear.
    pub fn cues(self, cues: &Cues, viewer: Option<Seat>) -> Self {
        Self { cues: cues.heard_by(viewer), ..self }
    }

    /// Sets how a finger or a mouse plays just now.
    pub fn pointing(self, pointing: Pointing) -> Self {
        Self { pointing, ..self }
    }

    /// Has a page show this panel's title and lines in place of those of the view's panel with its id.
    pub fn page_panel(mut self, panel: crate::Panel) -> Self {
        self.page_panels.push(panel);
        self
    }

    /// Adds what a screen reader says for the tiles whose id is `id`, or starts with it and a hyphen.
    pub fn tile_name(self, id: impl Into<String>, name: impl Into<String>) -> Self {
        self.tile_names([(id, name)])
    }

    /// Adds several, each an id and its name.
    pub fn tile_names(
        mut self,
        names: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let named =
            names.into_iter().map(|(id, name)| TileName { id: id.into(), name: name.into() });
        self.tile_names.extend(named);
        self
    }

    /// The name that the host finds for a tile: `card-red-7` tries its whole id, `card-red` and then `card`.
    pub fn name_of(&self, tile: &str) -> Option<&str> {
        std::iter::successors(Some(tile), |id| id.rsplit_once('-').map(|(start, _)| start))
            .find_map(|id| self.tile_names.iter().find(|named| named.id == id))
            .map(|named| named.name.as_str())
    }
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}

impl Figure {
    /// A picture of one cell's size on the main board. When `at` changes, it jumps there.
    pub fn new(id: impl Into<String>, image: impl Into<Image>, at: impl Into<Stop>) -> Self {
        Self::of(id.into(), Appearance::Image(image.into()), at.into())
    }

    /// Words on the main board, with their middle at `at`.
    pub fn caption(
        id: impl Into<String>,
        text: impl Into<String>,
        colour: impl Into<Colour>,
        at: impl Into<Stop>,
    ) -> Self {
        let caption = Caption { text: text.into(), colour: colour.into() };
        Self::of(id.into(), Appearance::Caption(caption), at.into())
    }

    fn of(id: String, appearance: Appearance, at: Stop) -> Self {
        Self { id, board: String::new(), appearance, width: 1.0, height: 1.0, path: vec![at] }
    }

    /// Has it glide to its last stop in so many ticks.
    pub fn in_ticks(mut self, ticks: u16) -> Self {
        if let Some(last) = self.path.last_mut() {
            last.ticks = ticks;
        }
        self
    }

    /// Adds a stop to its path.
    pub fn then(mut self, stop: Stop) -> Self {
        self.path.push(stop);
        self
    }

    /// Sets its usual size, in cells.
    pub fn size(self, width: f32, height: f32) -> Self {
        Self { width, height, ..self }
    }

    /// Puts it on a side board.
    pub fn board(self, board: impl Into<String>) -> Self {
        Self { board: board.into(), ..self }
    }
}

impl Stop {
    /// A place that may lie between cells, reached at once.
    pub const fn at(row: f32, column: f32) -> Self {
        Self { row, column, scale: 1.0, opacity: 1.0, ticks: 0, easing: Easing::Steady }
    }

    /// Sets how long it takes to get here.
    pub const fn ticks(self, ticks: u16) -> Self {
        Self { ticks, ..self }
    }

    /// Sets how many times its usual size the figure is here.
    pub const fn scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Sets how visible the figure is here, from 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Sets how its speed changes on the way here.
    pub const fn easing(self, easing: Easing) -> Self {
        Self { easing, ..self }
    }
}

impl From<Position> for Stop {
    fn from(Position { row, column }: Position) -> Self {
        Self::at(row.into(), column.into())
    }
}

// By hand, as the bindings derive `PartialEq` only with `Eq`, which a float cannot have.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let Self { layers, figures, cues, pointing, tile_names, page_panels } = self;
        (layers, figures, cues) == (&other.layers, &other.figures, &other.cues)
            && (pointing, tile_names) == (&other.pointing, &other.tile_names)
            && *page_panels == other.page_panels
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        let Self { id, board, appearance, width, height, path } = self;
        (id, board, appearance, path) == (&other.id, &other.board, &other.appearance, &other.path)
            && (*width, *height) == (other.width, other.height)
    }
}

impl PartialEq for Stop {
    fn eq(&self, other: &Self) -> bool {
        let parts = |&Self { row, column, scale, opacity, ticks, easing }| {
            (row, column, scale, opacity, ticks, easing)
        };
        parts(self) == parts(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_has_the_name_of_the_longest_start_of_its_id() {
        let scene = Scene::new().tile_names([("card", "a card"), ("card-red", "a red card")]);
        assert_eq!(scene.name_of("card-red-7"), Some("a red card"));
        assert_eq!(scene.name_of("card-black-7"), Some("a card"));
        assert_eq!(scene.name_of("cards"), None);
    }

    #[test]
    fn scenes_differ_by_their_pointing_and_their_names() {
        assert_ne!(Scene::new().pointing(Pointing::new().prompt("")), Scene::new());
        assert_ne!(Scene::new().tile_name("wall", "wall"), Scene::new());
    }
}
