//! The pictures and the sounds.

mod candies;
mod decor;
mod obstacles;
mod shading;
mod shapes;
mod sounds;

use ficha_sdk::media::Assets;

pub use sounds::burst_sound;

use crate::controls::BOARD;

pub fn assets() -> Assets {
    Assets::new()
        .pictures(candies::pictures())
        .pictures(obstacles::pictures())
        .pictures(decor::pictures())
        .sounds(sounds::sounds())
        .swipe_board(BOARD)
}
