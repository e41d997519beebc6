//! What one viewer sees and hears besides their view.
//!
//! It is made from the appearances that make the view's tiles, and from the moves, which everyone has seen.

mod effects;
mod figures;
mod floor;
mod page;

use ficha_sdk::Language;
use ficha_sdk::media::Scene;

use crate::rules::{Cell, Ending, Side, Victory};
use crate::soundtrack::Moment;
use crate::state::Ghosts;
use crate::texts::Texts;
use crate::view::appearances;

pub fn scene(ghosts: &Ghosts, viewer: Option<Side>, language: Language) -> Scene {
    let texts = Texts { language, players: &ghosts.players, reader: viewer };
    let cells = appearances(&ghosts.game, &ghosts.controls, viewer);
    let escape = escape(ghosts);
    Scene {
        layers: floor::layers(&cells, escape),
        cues: ghosts.soundtrack.heard_by(viewer),
        pointing: page::pointing(ghosts, texts),
        tile_names: page::tile_names(&cells, texts),
        ..Scene::new()
    }
    .page_panel(page::sides(ghosts, texts))
    .figures(escape.map(effects::rays))
    .figures(figures::standing(ghosts, viewer, &cells, escape))
    .figures(effects::captures(ghosts))
    .figures(escape.into_iter().flat_map(effects::stars))
}

/// The exit by which a ghost has left. It waits for the outcome, as it tells that ghost's kind.
fn escape(Ghosts { game, controls, .. }: &Ghosts) -> Option<Cell> {
    let has_escaped = matches!(controls.shown_ending(game), Some(Ending::Won(_, Victory::Escaped)));
    game.last_move().filter(|_| has_escaped).map(|last| last.to)
}

/// What its sounds follow from.
pub fn moment(ghosts: &Ghosts) -> Moment {
    let Ghosts { game, controls, .. } = ghosts;
    Moment {
        turn: game.turn(),
        unplaced: game.unplaced(),
        selected: controls.selected(),
        moves: game.moves(),
        captured: game.last_move().and_then(|last| last.captured),
        is_revealed: controls.shown_ending(game).is_some(),
        has_escaped: escape(ghosts).is_some(),
    }
}
