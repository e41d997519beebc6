//! Pictures, motion and sound, for the terminals and pages that have them.
//!
//! [`Game::assets`](crate::Game::assets) lists the pictures and sounds once. [`Game::scene`](crate::Game::scene)
//! says where the figures are now, and the host moves them there.
//!
//! ```
//! use ficha_sdk::media::{Assets, Cues, Figure, Picture, Scene, Sound};
//! use ficha_sdk::prelude::*;
//!
//! let assets = Assets::new()
//!     .picture(Picture::new("wall", ["nnnN", "NNNN", "nNnn", "NNNN"]))
//!     .picture(Picture::new("hero", [".yy.", "ykyk", "yyyy", ".yy."]))
//!     .sound(Sound::notes("step", "C5:40 E5"));
//!
//! let mut cues = Cues::new();
//! cues.play("step");
//! let hero = Figure::new("hero", "hero", Position::new(2, 3)).in_ticks(6);
//! let scene = Scene::new().figure(hero).cues(&cues, None);
//! # assert_eq!((assets.pictures.len(), scene.cues.len()), (2, 1));
//! ```
//!
//! A scene also tells a page how a finger or a mouse plays, and what a screen reader calls the tiles.
//!
//! ```
//! use ficha_sdk::media::{Pointing, Scene};
//!
//! let pointing = Pointing::new().prompt("Choose a card.").needless_actions(["left", "right"]);
//! let scene = Scene::new().pointing(pointing).tile_name("card", "face down");
//! assert_eq!(scene.name_of("card-back"), Some("face down"));
//! ```

mod pictures;
mod pointing;
mod scene;
mod sounds;

pub use crate::bindings::staging::{
    Appearance, Assets, Caption, Columns, Cue, Easing, Figure, Frame, Image, Layer, Paint, Picture,
    Pointing, Samples, Scene, Sound, Source, Stop, TileName, Voice, Wave,
};
pub use sounds::Cues;

impl Assets {
    /// No pictures and no sounds.
    pub const fn new() -> Self {
        Self { pictures: Vec::new(), sounds: Vec::new(), swipe_boards: Vec::new() }
    }

    /// Adds a picture.
    pub fn picture(self, picture: Picture) -> Self {
        self.pictures([picture])
    }

    /// Adds several.
    pub fn pictures(mut self, pictures: impl IntoIterator<Item = Picture>) -> Self {
        self.pictures.extend(pictures);
        self
    }

    /// Adds a sound.
    pub fn sound(self, sound: Sound) -> Self {
        self.sounds([sound])
    }

    /// Adds several.
    pub fn sounds(mut self, sounds: impl IntoIterator<Item = Sound>) -> Self {
        self.sounds.extend(sounds);
        self
    }

    /// Has a drag on this board go by its direction: it clicks its first cell, and then the neighbour on that side.
    pub fn swipe_board(mut self, board: impl Into<String>) -> Self {
        self.swipe_boards.push(board.into());
        self
    }
}

impl Default for Assets {
    fn default() -> Self {
        Self::new()
    }
}
