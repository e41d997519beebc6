//! What the player sees in pictures, and hears.

use ficha_sdk::media::Scene;
use ficha_sdk::prelude::*;

use super::animation::{CellContent, Mark};
use super::rules::MOVES;
use super::{Classic, tiles};
use crate::controls::heading;
use crate::show::{self, Sweet, banners};
use crate::swap::SIDE;

pub fn scene(game: &Classic, language: Language) -> Scene {
    let Classic { round, controls, animation, .. } = game;
    let frame = animation.frame();
    let candy = |at| match frame.map(|frame| frame.look(at)) {
        None => Some(round.grid[at]),
        Some(CellContent::Candy(flavour, _)) => Some(flavour),
        Some(_) => None,
    };
    let marked = |mark| {
        frame.into_iter().flat_map(move |frame| {
            Position::all(SIDE, SIDE).filter(
                move |&at| matches!(frame.look(at), CellContent::Candy(_, its) if its == mark),
            )
        })
    };
    let mut scene = Scene::new().layer(show::floor(|_| false));
    scene.layers.extend(show::marks(Sweet::new("glow", Hue::Yellow), marked(Mark::Matched)));
    scene.layers.extend(show::marks(Sweet::new("halo", Hue::Red), marked(Mark::Refused)));
    scene = show::with_pieces(scene, &animation.script, controls.held(), candy, Sweet::candy);
    scene.layers.extend(show::marks("veil", marked(Mark::Stuck)));
    if marked(Mark::Stuck).next().is_some() {
        let words = language.pick("Shuffle", "Mezclando");
        scene = scene.figures(banners::banner("shuffle", words, Hue::Cyan));
    }
    if round.is_over() && frame.is_none() {
        let words = text!(language, "{} points", "{} puntos", round.score);
        scene = scene.figures(banners::banner("result", &words, Hue::Pink));
        if round.moves == MOVES {
            scene = scene.figures(banners::confetti());
        }
    }
    let words = controls.words_for_pointing(language).filter(|_| !round.is_over());
    let prompt =
        words.map(|words| format!("{} {words}", heading(round.moves + 1, MOVES, language)));
    let held = controls.held().map(|at| round.grid[at]);
    scene.pointing(controls.pointing(prompt)).tile_names(tiles::names(held, language))
}
