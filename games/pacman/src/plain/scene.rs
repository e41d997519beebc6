//! Everything on the board that changes, as a small value that is cheap to compare.

use ficha_sdk::prelude::*;

use super::ghost::Ghost;
use super::play::{ENDING_TICKS, Phase, Plain};
use crate::art::background::FLASH_HUE;
use crate::art::figures::{Death, Figure, GhostColour};
use crate::art::is_flash;
use crate::maze::{Cell, CellSet};
use crate::notice::Ending;
use crate::timing::SECOND;

/// Blue ghosts flash for this long before they are dangerous again.
const WARNING_TICKS: u16 = 2 * SECOND;

#[derive(PartialEq)]
pub struct Scene {
    pub dots: CellSet,
    pub wall_hue: Hue,
    pub shows_ready: bool,
    /// Where a ghost has just been eaten.
    pub popup: Option<Cell>,
    /// In drawing order: the ghosts, then Pac-Man.
    pub figures: [(Cell, Figure); 4],
}

impl Scene {
    pub fn of(game: &Plain) -> Self {
        let chase = &game.chase;
        let wall_hue = match game.phase {
            Phase::Ending { ending: Ending::Cleared, ticks_left } if is_flash(ticks_left) => {
                FLASH_HUE
            }
            _ => Hue::Blue,
        };
        let [blinky, pinky, clyde] =
            chase.ghosts.each_ref().map(|ghost| (ghost.cell, ghost_figure(ghost, chase.blue_left)));
        Self {
            dots: chase.dots,
            wall_hue,
            shows_ready: matches!(game.phase, Phase::Ready { .. }),
            popup: game.popup.map(|popup| popup.cell),
            figures: [blinky, pinky, clyde, (chase.hero.cell, hero_figure(game))],
        }
    }
}

fn ghost_figure(ghost: &Ghost, blue_left: u16) -> Figure {
    let colour = match ghost.blue {
        false => GhostColour::Dangerous,
        true if blue_left <= WARNING_TICKS && is_flash(blue_left) => GhostColour::Pale,
        true => GhostColour::Blue,
    };
    Figure::Ghost { name: ghost.name, colour, looks_left: ghost.heading == Direction::Left }
}

fn hero_figure(game: &Plain) -> Figure {
    match game.phase {
        Phase::Ending { ending: Ending::CaughtBy(_), ticks_left } => {
            Figure::DyingHero(Death::at(ticks_left, ENDING_TICKS))
        }
        Phase::Over(Ending::CaughtBy(_)) => Figure::DyingHero(Death::Caught),
        _ => Figure::hero(&game.chase.hero, game.chase.level.maze),
    }
}
