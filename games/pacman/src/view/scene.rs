//! Everything on the board that changes, as a small value that is cheap to compare.

use ficha_sdk::prelude::*;

use super::figures::{Death, Figure, GhostColour};
use crate::maze::{Cell, CellSet};
use crate::rules::chase::Ending;
use crate::rules::ghost::Ghost;
use crate::rules::{ENDING_TICKS, PacMan, Phase, SECOND};

/// Blue ghosts flash for this long before they are dangerous again.
const WARNING_TICKS: u16 = 2 * SECOND;
/// Half a flash. Flashing more than three times a second can harm photosensitive players.
const FLASH_TICKS: u16 = 12;
const CELLS_FOR_A_BITE: u16 = 3;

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
    pub fn of(game: &PacMan) -> Self {
        let chase = &game.chase;
        let wall_hue = match game.phase {
            Phase::Ending { ending: Ending::Cleared, ticks_left } if is_flash(ticks_left) => {
                Hue::Ink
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

fn is_flash(ticks_left: u16) -> bool {
    (ticks_left.saturating_sub(1) / FLASH_TICKS).is_multiple_of(2)
}

fn ghost_figure(ghost: &Ghost, blue_left: u16) -> Figure {
    let colour = match ghost.blue {
        false => GhostColour::Dangerous,
        true if blue_left <= WARNING_TICKS && is_flash(blue_left) => GhostColour::Pale,
        true => GhostColour::Blue,
    };
    Figure::Ghost { name: ghost.name, colour, looks_left: ghost.heading == Direction::Left }
}

fn hero_figure(game: &PacMan) -> Figure {
    let hero = &game.chase.hero;
    // His mouth goes by his cell, so that it needs no view between two steps.
    let is_moving = hero.heading.is_some_and(|way| game.chase.level.maze.is_open(hero.cell, way));
    let is_biting = is_moving && (hero.cell.row() + hero.cell.column()) % CELLS_FOR_A_BITE == 1;
    match game.phase {
        Phase::Ending { ending: Ending::CaughtBy(_), ticks_left } => {
            Figure::DyingHero(match 5 * (ENDING_TICKS - ticks_left) / ENDING_TICKS {
                0 | 1 => Death::Caught,
                2 => Death::Collapsing,
                3 => Death::Flat,
                _ => Death::Burst,
            })
        }
        Phase::Over(Ending::CaughtBy(_)) => Figure::DyingHero(Death::Caught),
        _ => Figure::Hero {
            facing: hero.heading.unwrap_or(Direction::Right),
            looks_left: hero.looks_left,
            mouth_open: !is_biting,
        },
    }
}
