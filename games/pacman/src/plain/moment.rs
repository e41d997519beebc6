//! Tells [`crate::media`] what there is to show.

use ficha_sdk::prelude::*;

use super::play::{GHOST_POINTS, POPUP_TICKS, Phase, Plain};
use super::scene::Scene;
use crate::maze::HOUSE_EXIT;
use crate::media::{Facts, Moment, Points, Stage, Walker};
use crate::notice::Banner;

impl Plain {
    pub fn facts(&self) -> Facts {
        let chase = &self.chase;
        let [blinky, pinky, clyde] = &chase.ghosts;
        Facts {
            stage: match self.phase {
                Phase::Ready { .. } => Stage::Ready,
                Phase::Playing => Stage::Playing,
                Phase::Ending { ending, .. } | Phase::Over(ending) => Stage::Ended(ending),
            },
            maze: chase.level.maze,
            hero: chase.hero.cell,
            ghosts: [blinky.cell, pinky.cell, clyde.cell, HOUSE_EXIT],
            dots_eaten: chase.dots_eaten,
            score: self.score,
            lives: self.lives,
            ate_ghost: self.popup.is_some_and(|popup| popup.ticks_left == POPUP_TICKS),
            ate_fruit: false,
        }
    }

    pub fn moment(&self) -> Moment {
        let (scene, chase) = (Scene::of(self), &self.chase);
        let [.., (_, hero)] = scene.figures;
        let ghosts = chase.ghosts.iter().zip(scene.figures).map(|(ghost, (cell, figure))| {
            let (heading, step_timer) = (ghost.heading, ghost.step_timer);
            (ghost.name, Walker { cell, heading, figure, speed: chase.speed_of(ghost), step_timer })
        });
        let points =
            |cell| Points { amount: GHOST_POINTS, cell, hue: Hue::Cyan, ticks: POPUP_TICKS };
        Moment {
            dots: scene.dots,
            wall_hue: scene.wall_hue,
            hero: Walker::hero(&chase.hero, hero, chase.level.hero_speed),
            is_walking: self.phase == Phase::Playing && chase.hero.has_way(chase.level.maze),
            ghosts: ghosts.collect(),
            fruit: None,
            fruit_eaten: Default::default(),
            points: scene.popup.map(points),
            banner: scene.shows_ready.then_some(Banner::Ready),
        }
    }
}
