//! The games' pictures: a view for the page's gallery to draw, and a poster for a chat's preview.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::assets::Asset;
use super::poster;
use crate::arcade::Arcade;
use crate::contract::View;
use crate::front::page::whole_view;
use crate::progress::Progress;
use crate::room::preview;
use crate::sync::lock;
use crate::text::Language;

const MOST_KEPT: usize = 64;
const MOST_ON_A_POSTER: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Message,
    Png,
}

/// The newest first.
#[derive(Default)]
pub(super) struct Pictures(Mutex<VecDeque<Kept>>);

/// What was made, and from which views.
struct Kept {
    format: Format,
    views: Vec<Arc<View>>,
    asset: Arc<Asset>,
}

impl Pictures {
    /// These two may load a game and play it, so they block.
    pub fn view(&self, arcade: &Arcade, game: &str, language: Language) -> Option<Arc<Asset>> {
        // Any other language would be one more picture to make and keep.
        let language = if Language::ALL.contains(&language) { language } else { Language::English };
        let views = vec![view_of(arcade, game, language)?];
        self.kept(Format::Message, views, |views| {
            Some(Asset::new("application/json", whole_view(&views[0])))
        })
    }

    /// Of one game, or with `None` of the first few.
    pub fn poster(&self, arcade: &Arcade, game: Option<&str>) -> Option<Arc<Asset>> {
        let first_few = || {
            let catalog = arcade.catalog();
            let ids =
                catalog.entries().iter().filter_map(|entry| Some(entry.summary()?.name.clone()));
            ids.take(MOST_ON_A_POSTER).collect()
        };
        let games: Vec<String> = game.map_or_else(first_few, |game| vec![game.into()]);
        let views: Vec<_> =
            games.iter().filter_map(|game| view_of(arcade, game, Language::English)).collect();
        self.kept(Format::Png, views, |views| Some(Asset::new("image/png", poster::draw(views)?)))
    }

    fn kept(
        &self,
        format: Format,
        views: Vec<Arc<View>>,
        make: impl FnOnce(&[Arc<View>]) -> Option<Asset>,
    ) -> Option<Arc<Asset>> {
        let is_same =
            |others: &[Arc<View>]| others.iter().map(Arc::as_ptr).eq(views.iter().map(Arc::as_ptr));
        if let Some(kept) =
            lock(&self.0).iter().find(|kept| kept.format == format && is_same(&kept.views))
        {
            return Some(Arc::clone(&kept.asset));
        }
        let asset = Arc::new(make(&views)?);
        let mut all = lock(&self.0);
        all.push_front(Kept { format, views, asset: Arc::clone(&asset) });
        all.truncate(MOST_KEPT);
        Some(asset)
    }
}

fn view_of(arcade: &Arcade, game: &str, language: Language) -> Option<Arc<View>> {
    let source = arcade.catalog().listed(game).ok()?.source.clone();
    preview(arcade, &source, language, &Progress::default()).ok()
}
