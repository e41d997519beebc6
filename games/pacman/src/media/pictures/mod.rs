//! Every picture, painted from shapes as the game loads.

mod canvas;
pub mod fruit;
pub mod ghosts;
mod hero;
pub mod walls;

use ficha_sdk::media::{Paint, Picture};
use ficha_sdk::prelude::*;

use canvas::Canvas;

pub fn all() -> impl Iterator<Item = Picture> {
    let actors = hero::pictures().into_iter().chain(ghosts::pictures());
    actors.chain(fruit::pictures()).chain(walls::pictures()).chain(dots())
}

fn dots() -> [Picture; 2] {
    let big = |radius| {
        Canvas::new(32)
            .disc((0.0, 0.0), radius + 0.24, b'h')
            .disc((0.0, 0.0), radius, b'd')
            .disc((-0.2, -0.2), radius / 3.0, b'l')
            .frame()
    };
    let dot = Picture::new("dot", Canvas::new(32).disc((0.0, 0.0), 0.25, b'd').frame());
    [dot, Picture::animated("power", 400, [0.75, 0.6].map(big))].map(|picture| {
        picture
            .paint(Paint::new('d', Hue::Orange).light(35))
            .paint(Paint::new('l', Hue::Orange).light(85))
            .paint(Paint::new('h', Hue::Orange).opacity(25))
    })
}
