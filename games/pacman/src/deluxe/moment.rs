//! Tells [`crate::media`] what there is to show.

use ficha_sdk::prelude::*;

use super::chase::FRUIT_CELL;
use super::play::{Deluxe, GHOST_POINTS_TICKS, POPUP_TICKS, Phase};
use super::scene::{self, Scene};
use crate::media::{Facts, Moment, Points, Stage, Walker};

impl Deluxe {
    pub fn facts(&self) -> Facts {
        let chase = &self.chase;
        Facts {
            stage: match self.phase {
                Phase::Ready { .. } => Stage::Ready,
                Phase::Playing | Phase::AteGhost { .. } => Stage::Playing,
                Phase::Ending { ending, .. } | Phase::Over(ending) => Stage::Ended(ending),
            },
            maze: chase.level.maze,
            hero: chase.hero.cell,
            ghosts: chase.ghosts.each_ref().map(|ghost| ghost.cell),
            dots_eaten: chase.dots_eaten,
            score: self.score,
            lives: self.lives,
            ate_ghost: matches!(self.phase, Phase::AteGhost { ticks_left: GHOST_POINTS_TICKS, .. }),
            ate_fruit: self.fruit_popup_left == POPUP_TICKS,
        }
    }

    pub fn moment(&self) -> Moment {
        let (scene, chase) = (Scene::of(self), &self.chase);
        let ghosts = chase.ghosts.iter().zip(scene.ghosts.into_iter().flatten());
        let ghosts = ghosts.map(|(ghost, (cell, figure))| {
            let (heading, step_timer) = (ghost.heading, ghost.step_timer);
            (ghost.name, Walker { cell, heading, figure, speed: chase.speed_of(ghost), step_timer })
        });
        let points = |points| match points {
            scene::Points::Ghost(amount) => {
                Points { amount, cell: chase.hero.cell, hue: Hue::Cyan, ticks: GHOST_POINTS_TICKS }
            }
            scene::Points::Fruit(amount) => {
                Points { amount, cell: FRUIT_CELL, hue: Hue::Pink, ticks: POPUP_TICKS / 2 }
            }
        };
        Moment {
            dots: scene.dots,
            wall_hue: scene.wall_hue,
            hero: Walker::hero(&chase.hero, scene.hero.1, chase.level.hero_speed()),
            is_walking: self.phase == Phase::Playing && chase.hero.has_way(chase.level.maze),
            ghosts: ghosts.collect(),
            fruit: scene.fruit.map(|(cell, _)| (cell, chase.level.fruit())),
            fruit_eaten: self.fruit_eaten,
            points: scene.points.map(points),
            banner: scene.banner,
        }
    }
}
