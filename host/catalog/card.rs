//! What the menu shows of a bundled game before that has been compiled, which on a first run takes seconds.
//!
//! A card is made from its component and committed beside it. A test fails while one is stale.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use flate2::read::DeflateDecoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::summary::GameSummary;
use crate::contract::View;
use crate::contract::media::Assets;
use crate::text::{Language, Translated};

pub(crate) struct Card {
    bytes: &'static [u8],
    /// Without pictures, and with them. The menu's first frame needs none, and does not wait for them.
    views: [OnceLock<Option<Translated<Arc<View>>>>; 2],
}

/// In postcard, with the large parts deflated.
#[derive(Serialize, Deserialize)]
struct CardFile<'a> {
    summary: GameSummary,
    views: &'a [u8],
    assets: &'a [u8],
}

impl Card {
    pub(super) const fn new(bytes: &'static [u8]) -> Self {
        Self { bytes, views: [const { OnceLock::new() }; 2] }
    }

    pub fn summary(&self) -> Option<GameSummary> {
        Some(self.file()?.summary)
    }

    pub fn view(&self, language: Language, has_pictures: bool) -> Option<&Arc<View>> {
        let read = || {
            let file = self.file()?;
            let views: Translated<View> = unpack(file.views)?;
            let assets: Arc<Assets> =
                Arc::new(if has_pictures { unpack(file.assets)? } else { Assets::default() });
            Some(Translated::new(|language| {
                let mut view = views[language].clone();
                view.scene.iter_mut().for_each(|scene| scene.assets = Arc::clone(&assets));
                Arc::new(view)
            }))
        };
        Some(&self.views[usize::from(has_pictures)].get_or_init(read).as_ref()?[language])
    }

    fn file(&self) -> Option<CardFile<'_>> {
        postcard::from_bytes(self.bytes).ok()
    }

    #[cfg(test)]
    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }

    /// The card of `game`, whose preview is `views`.
    #[cfg(test)]
    pub fn make(game: &super::Game, views: &Translated<Arc<View>>) -> Vec<u8> {
        use crate::contract::media::Appearance;

        fn pack(value: &impl Serialize) -> Vec<u8> {
            let packer =
                flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
            postcard::to_io(value, packer).unwrap().finish().unwrap()
        }
        let (view, all) = (&views.english, game.assets());
        let scene = view.scene.as_ref().unwrap();
        let figures = scene.figures.iter().filter_map(|figure| match &figure.appearance {
            Appearance::Image(image) => Some(image),
            Appearance::Caption { .. } => None,
        });
        let images = scene.layers.iter().flat_map(|layer| &layer.palette).chain(figures);
        let tiles = view.board.palette.iter().filter_map(|tile| all.picture_for_tile(&tile.id));
        let shown: Vec<_> =
            images.filter_map(|image| all.pictures.get(&image.picture)).chain(tiles).collect();
        let mut pictures = all.pictures.clone();
        pictures.retain(|_, picture| shown.iter().any(|shown| Arc::ptr_eq(shown, picture)));
        let (views, assets) = (&pack(views), &pack(&Assets { pictures, ..Assets::default() }));
        postcard::to_stdvec(&CardFile { summary: GameSummary::of(game), views, assets }).unwrap()
    }
}

fn unpack<T: DeserializeOwned>(deflated: &[u8]) -> Option<T> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(deflated).read_to_end(&mut bytes).ok()?;
    postcard::from_bytes(&bytes).ok()
}
