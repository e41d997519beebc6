//! Everything on the board that changes, as a small value that is cheap to compare.

use ficha_sdk::prelude::*;

use super::chase::{Chase, FRUIT_CELL};
use super::ghost::{Ghost, State};
use super::play::{Deluxe, ENDING_TICKS, Phase};
use crate::art::background::FLASH_HUE;
use crate::art::figures::{Death, Figure, GhostColour};
use crate::art::is_flash;
use crate::maze::{self, Cell, CellSet};
use crate::notice::{Banner, Ending};
use crate::timing::SECOND;

/// Blue ghosts and fruit flash for this long before their time is up.
const WARNING_TICKS: u16 = 2 * SECOND;
/// One for each maze.
const WALL_HUES: [Hue; maze::DELUXE.len()] = [Hue::Blue, Hue::Purple, Hue::Green, Hue::Brown];

#[derive(PartialEq)]
pub struct Scene {
    pub dots: CellSet,
    pub wall_hue: Hue,
    pub banner: Option<Banner>,
    pub points: Option<Points>,
    pub fruit: Option<(Cell, Figure)>,
    pub ghosts: Option<[(Cell, Figure); 4]>,
    pub hero: (Cell, Figure),
}

/// Points shown where they were won.
#[derive(Clone, Copy, PartialEq)]
pub enum Points {
    Ghost(u32),
    Fruit(u32),
}

impl Scene {
    pub fn of(game: &Deluxe) -> Self {
        let chase = &game.chase;
        let death = death(game.phase);
        // Ghosts stay for the first moment of a death, so that the player sees what went wrong.
        let shows_ghosts = match game.phase {
            Phase::Ending { .. } | Phase::Over(_) => death == Some(Death::Caught),
            _ => true,
        };
        let shows_fruit = matches!(game.phase, Phase::Playing | Phase::AteGhost { .. })
            && (chase.fruit_left > WARNING_TICKS
                || chase.fruit_left > 0 && is_flash(chase.fruit_left));
        let ghost = |ghost: &Ghost| (ghost.cell, ghost_figure(ghost, chase));
        let alive = || Figure::hero(&chase.hero, chase.level.maze);
        Self {
            dots: chase.dots,
            wall_hue: wall_hue(game),
            banner: banner(game),
            points: points(game),
            fruit: shows_fruit.then(|| (FRUIT_CELL, Figure::Fruit(chase.level.fruit()))),
            ghosts: shows_ghosts.then(|| chase.ghosts.each_ref().map(ghost)),
            hero: (chase.hero.cell, death.map_or_else(alive, Figure::DyingHero)),
        }
    }
}

const fn death(phase: Phase) -> Option<Death> {
    match phase {
        Phase::Ending { ending: Ending::CaughtBy(_), ticks_left } => {
            Some(Death::at(ticks_left, ENDING_TICKS))
        }
        Phase::Over(Ending::CaughtBy(_)) => Some(Death::Caught),
        _ => None,
    }
}

fn wall_hue(game: &Deluxe) -> Hue {
    match game.phase {
        Phase::Ending { ending: Ending::Cleared, ticks_left } if is_flash(ticks_left) => FLASH_HUE,
        _ => WALL_HUES[usize::from(game.chase.level.number - 1) % WALL_HUES.len()],
    }
}

fn banner(game: &Deluxe) -> Option<Banner> {
    let (level, is_untouched) = (game.chase.level.number, game.chase.dots_eaten == 0);
    match game.phase {
        Phase::Ready { .. } if level > 1 && is_untouched => Some(Banner::Level(level)),
        Phase::Ready { .. } => Some(Banner::Ready),
        Phase::Ending { ending: Ending::Cleared, .. } | Phase::Over(Ending::Cleared) => {
            Some(Banner::Cleared)
        }
        _ if game.lives == 0 => Some(Banner::GameOver),
        _ => (game.life_popup_left > 0).then_some(Banner::ExtraLife),
    }
}

fn points(game: &Deluxe) -> Option<Points> {
    match game.phase {
        Phase::AteGhost { points, .. } => Some(Points::Ghost(points)),
        _ => (game.fruit_popup_left > 0).then(|| Points::Fruit(game.chase.level.fruit().points())),
    }
}

fn ghost_figure(ghost: &Ghost, chase: &Chase) -> Figure {
    let looks_left = ghost.heading == Direction::Left;
    let warning_ticks = WARNING_TICKS.min(chase.level.blue_ticks() / 2);
    let colour = match ghost.blue {
        _ if ghost.state == State::Returning => return Figure::Eyes { looks_left },
        false => GhostColour::Dangerous,
        true if chase.blue_left <= warning_ticks && is_flash(chase.blue_left) => GhostColour::Pale,
        true => GhostColour::Blue,
    };
    Figure::Ghost { name: ghost.name, colour, looks_left }
}
