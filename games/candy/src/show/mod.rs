//! What both sets of rules put in their scenes.
//!
//! Pieces at rest lie in a layer. One becomes a figure only while an [`Effect`] moves it.

pub mod banners;
mod effect;
mod script;

use ficha_sdk::media::{Easing, Figure, Image, Layer, Scene, Stop};
use ficha_sdk::prelude::*;

pub use effect::{Act, Effect};
pub use script::Script;

use crate::design::design;
use crate::flavour::Flavour;
use crate::swap::SIDE;

/// Leaves room for banners within the host's limit, however much goes off at once.
const MOST_FIGURES: usize = 400;

/// A picture in a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweet {
    name: &'static str,
    suffix: &'static str,
    pub hue: Hue,
}

impl Sweet {
    pub const fn new(name: &'static str, hue: Hue) -> Self {
        Self { name, suffix: "", hue }
    }

    pub fn candy(flavour: Flavour) -> Self {
        let design = design(flavour);
        Self::new(design.id, design.hue)
    }

    pub fn with(self, suffix: &'static str) -> Self {
        Self { suffix, ..self }
    }
}

impl From<Sweet> for Image {
    fn from(sweet: Sweet) -> Self {
        Self::new([sweet.name, sweet.suffix].concat()).colour(sweet.hue)
    }
}

/// A layer of the main board, which has the `image` of whatever a `cell` holds.
pub fn layer<C: Copy + PartialEq, I: Into<Image>>(
    cell: impl FnMut(Position) -> Option<C>,
    image: impl Fn(C) -> I,
) -> Layer {
    Layer::draw(SIDE, SIDE, cell, |cell| cell.map_or(Image::NONE, |cell| image(cell).into()))
}

/// One picture in each of `cells`, unless there are none.
pub fn marks(image: impl Into<Image>, cells: impl IntoIterator<Item = Position>) -> Option<Layer> {
    let mut cells = cells.into_iter().peekable();
    cells.peek()?;
    let mut layer = Layer::filled(Image::NONE);
    layer.palette.push(image.into());
    layer.cells = vec![0; usize::from(SIDE * SIDE)];
    cells.for_each(|cell| layer.cells[index(cell)] = 1);
    Some(layer)
}

pub fn floor(is_hole: impl Fn(Position) -> bool) -> Layer {
    let cell = |at: Position| (!is_hole(at)).then_some((at.row + at.column).is_multiple_of(2));
    layer(cell, |is_even| if is_even { "floor-even" } else { "floor-odd" }).hiding_tiles()
}

/// Adds the pieces, with the one that is `held` lifted, and all that `script` is playing.
pub fn with_pieces<P: Copy + PartialEq>(
    mut scene: Scene,
    script: &Script,
    held: Option<Position>,
    piece: impl Fn(Position) -> Option<P>,
    sweet: impl Fn(P) -> Sweet,
) -> Scene {
    let mut is_carried = [false; (SIDE * SIDE) as usize];
    let (carrying, others): (Vec<_>, Vec<_>) =
        script.playing().partition(|(_, effect)| effect.carries_a_piece());
    let carried = carrying.iter().map(|(_, effect)| effect.at);
    carried.chain(held).for_each(|cell| is_carried[index(cell)] = true);
    for (number, effect) in carrying.into_iter().chain(others) {
        effect.add_figures(number, &mut scene.figures);
    }
    scene.figures.truncate(MOST_FIGURES);
    scene.cues = script.cues();
    scene
        .layer(layer(|at| piece(at).filter(|_| !is_carried[index(at)]), &sweet))
        // Larger than the cell, so that it shows around the cursor.
        .figures(
            held.map(|at| Figure::new("halo", Sweet::new("halo", Hue::Yellow), at).size(1.2, 1.2)),
        )
        .figures(held.and_then(|at| Some(lifted(sweet(piece(at)?), at))))
}

fn lifted(sweet: Sweet, at: Position) -> Figure {
    Figure::new(format!("held-{}-{}", at.row, at.column), sweet, at)
        .then(Stop::from(at).scale(1.375).ticks(3).easing(Easing::Slower))
        .then(Stop::from(at).scale(1.125).ticks(4))
}

fn index(cell: Position) -> usize {
    usize::from(cell.row * SIDE + cell.column)
}
