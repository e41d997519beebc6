//! What a scene tells a page: how a finger or a mouse plays, and what a screen reader calls the tiles.

use serde::{Deserialize, Serialize};

use crate::contract::Board;
use crate::contract::validate::{count, within};
use crate::text::Phrase;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pointing {
    pub prompt: Option<String>,
    /// These four name actions. An id that the mode lacks means nothing, as one scene may serve several modes.
    pub needless_actions: Vec<String>,
    pub tap_action: Option<String>,
    pub flick_action: Option<String>,
    pub drag_action: Option<String>,
    pub own_columns: Option<Columns>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Columns {
    pub first: u16,
    pub count: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TileName {
    pub id: String,
    pub name: String,
}

impl Pointing {
    pub(super) fn check(&self, main: &Board) -> Result<(), Phrase> {
        count("pointing.prompt", self.prompt.as_deref().unwrap_or("").chars().count(), 0..=200)?;
        count("pointing.needless-actions", self.needless_actions.len(), 0..=64)?;
        let Some(Columns { first, count }) = self.own_columns else { return Ok(()) };
        within("own-columns.first", first, 0..=main.width.saturating_sub(1))?;
        within("own-columns.count", count, 1..=main.width - first)
    }
}

impl TileName {
    pub(super) fn check(&self) -> Result<(), Phrase> {
        count("tile-name.name", self.name.chars().count(), 0..=60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::media::Scene;
    use crate::contract::{Focus, Panel, Place};
    use crate::text::Language;

    /// What is wrong with `scene`, on a main board of this width.
    fn flaw(mut scene: Scene, width: u16) -> Option<String> {
        let (title, palette, cells, row_labels, column_labels) = Default::default();
        let board = Board {
            id: "main".into(),
            title,
            width,
            height: 0,
            cell_width: 2,
            palette,
            cells,
            row_labels,
            column_labels,
            focus: Focus::Nowhere,
            place: Place::Right,
            largest_scale: 1,
        };
        scene.check(&[&board]).err().map(|flaw| flaw.say(Language::English))
    }

    #[track_caller]
    fn assert_limit(field: &str, most: usize, scene: impl Fn(usize) -> Scene) {
        assert_eq!(flaw(scene(most), 10), None);
        ficha_test_support::assert_has(&flaw(scene(most + 1), 10).unwrap(), field);
    }

    fn with(pointing: Pointing) -> Scene {
        Scene { pointing, ..Scene::default() }
    }

    #[test]
    fn words_and_lists_are_refused_just_beyond_their_limits() {
        let named = |names, length| {
            let name = TileName { id: "a".into(), name: "ñ".repeat(length) };
            Scene { tile_names: vec![name; names], ..Scene::default() }
        };
        assert_limit("tile-name.name", 60, |length| named(1, length));
        assert_limit("scene.tile-names", 512, |names| named(names, 1));
        assert_limit("scene.page-panels", 16, |panels| {
            let panel = |number| Panel {
                id: format!("p{number}"),
                title: String::new(),
                lines: Vec::new(),
                place: Place::Right,
                shows_tail: false,
            };
            Scene { page_panels: (0..panels).map(panel).collect(), ..Scene::default() }
        });
        assert_limit("pointing.prompt", 200, |length| {
            with(Pointing { prompt: Some("ñ".repeat(length)), ..Pointing::default() })
        });
        assert_limit("pointing.needless-actions", 64, |actions| {
            with(Pointing { needless_actions: vec!["a".into(); actions], ..Pointing::default() })
        });
    }

    #[test]
    fn own_columns_must_lie_on_the_main_board() {
        let own = |first, count| {
            with(Pointing { own_columns: Some(Columns { first, count }), ..Pointing::default() })
        };
        assert_limit("own-columns.first", 9, |first| own(first as u16, 1));
        assert_limit("own-columns.count", 6, |count| own(4, count as u16));
        for (first, count, width) in [(0, 0, 10), (u16::MAX, u16::MAX, 10), (0, 1, 0)] {
            assert!(flaw(own(first, count), width).is_some(), "{first} {count} {width}");
        }
    }
}
