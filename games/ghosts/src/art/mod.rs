//! The pictures and sounds. They belong to no match, so they hold no secret.

pub mod castle;
pub mod ghosts;
mod shapes;
pub mod sounds;

use ficha_sdk::media::{Assets, Picture};

use crate::controls::BOARD;

pub fn assets() -> Assets {
    // Tiles are blank and not hidden: a board that hides them may be stretched to the shape of its wide glyphs.
    let blank = ["empty", "exit", "f1", "f2"].map(|tile| Picture::new(tile, ["."]));
    Assets::new()
        .pictures(blank)
        .pictures(castle::pictures())
        .pictures(ghosts::pictures())
        .sounds(sounds::all())
        .swipe_board(BOARD)
}
