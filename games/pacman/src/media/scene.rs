//! Puts the pictures in their places.

use ficha_sdk::media::{Easing, Figure, Image, Scene, Stop};
use ficha_sdk::prelude::*;

use super::pictures::{fruit, ghosts};
use super::{Moment, Points, Stage, Trail, Walker, Watcher, floor};
use crate::art::background::FLASH_HUE;
use crate::art::captions;
use crate::art::figures::{Death, Figure as Look, GhostColour};
use crate::fruit::Fruit;
use crate::maze::{Cell, Maze};
use crate::notice::{Banner, Ending, Name};
use crate::texts;

/// In cells. The walls are drawn thin, to leave this much room.
const HERO_SIZE: f32 = 1.4;
const GHOST_SIZE: f32 = 1.55;
const FRUIT_SIZE: f32 = 1.4;
/// From the step that eats a dot until his mouth has come to it.
const BITE_TICKS: u16 = 5;

impl Watcher {
    pub fn scene(&self, moment: &Moment, language: Language) -> Scene {
        let maze = self.facts.maze;
        let is_cleared = self.facts.stage == Stage::Ended(Ending::Cleared);
        // The walls light up once and do not flash, as each change sends the whole maze again.
        let wall_hue = if is_cleared { FLASH_HUE } else { moment.wall_hue };
        let prize = |(cell, kind)| {
            Figure::new("fruit", fruit::id(kind), stop(cell)).size(FRUIT_SIZE, FRUIT_SIZE)
        };
        let eaten = Fruit::ALL.into_iter().filter(|&kind| moment.fruit_eaten[kind as usize]);
        let mut scene = Scene::new().layer(floor::layer(maze, &moment.dots, wall_hue));
        scene.figures.reserve(16);
        scene
            .figures(moment.fruit.map(prize))
            .figures(self.has_bitten.then(|| self.crumb()))
            .figures(self.ghosts(moment))
            .figure(self.hero(moment))
            .figures(moment.points.map(points))
            .figures(moment.banner.map(|kind| banner(kind, maze, language)))
            .figures(eaten.map(trophy))
            .cues(&self.cues, None)
    }

    /// The rules take a dot as he sets off towards it, so this stands in until he is there.
    fn crumb(&self) -> Figure {
        let (cell, maze) = (self.facts.hero, self.facts.maze);
        let picture = if maze.big_dots.contains(cell) { "power" } else { "dot" };
        Figure::new(format!("crumb-{}", self.facts.dots_eaten), picture, stop(cell))
            .in_ticks(BITE_TICKS)
            .then(stop(cell).opacity(0.0))
    }

    fn hero(&self, moment: &Moment) -> Figure {
        let walker = &moment.hero;
        // A turn that was pressed early shows at the corner, and any other at once.
        let facing = self.hero.way().filter(|_| !self.is_steered).unwrap_or(walker.heading);
        let image = match walker.figure {
            Look::DyingHero(Death::Caught) => Image::new("pacman-caught"),
            Look::DyingHero(_) => Image::new("pacman-dying"),
            _ if moment.is_walking => turned("pacman-chomping", facing),
            _ => turned("pacman", facing),
        };
        walking("pacman", image, HERO_SIZE, self.hero.path(walker, self.facts.maze))
    }

    /// Of two that overlap, the more dangerous is on top.
    fn ghosts(&self, moment: &Moment) -> impl Iterator<Item = Figure> {
        let are_gone =
            matches!(moment.hero.figure, Look::DyingHero(death) if death != Death::Caught);
        let mut shown: Vec<_> = moment.ghosts.iter().zip(self.ghosts).collect();
        shown.retain(|_| !are_gone);
        shown.sort_by_key(|((_, walker), _)| walker.figure.danger());
        shown
            .into_iter()
            .flat_map(|((name, walker), trail)| ghost(*name, walker, trail, self.facts.maze))
    }
}

/// A body and a face. An eaten ghost keeps an unseen body, so that the two stay on one path.
fn ghost(name: Name, walker: &Walker, trail: Trail, maze: &Maze) -> [Figure; 2] {
    let (id, face_id, hue) = match name {
        Name::Blinky => ("blinky", "blinky-face", Hue::Red),
        Name::Pinky => ("pinky", "pinky-face", Hue::Pink),
        Name::Inky => ("inky", "inky-face", Hue::Cyan),
        Name::Clyde => ("clyde", "clyde-face", Hue::Orange),
    };
    let scared = |body, face| (Image::new("scared").colour(body), Image::new("gasp").colour(face));
    let (body, face) = match walker.figure {
        Look::Ghost { colour: GhostColour::Blue, .. } => scared(Hue::Blue, Hue::White),
        Look::Ghost { colour: GhostColour::Pale, .. } => scared(Hue::White, Hue::Red),
        Look::Ghost { .. } => (Image::new(id).colour(hue), ghosts::eyes("eyes", walker.heading)),
        _ => (Image::new("unseen"), ghosts::eyes("bare-eyes", walker.heading)),
    };
    let path = trail.path(walker, maze);
    [walking(id, body, GHOST_SIZE, path.clone()), walking(face_id, face, GHOST_SIZE, path)]
}

fn walking(id: &str, image: Image, size: f32, path: Vec<Stop>) -> Figure {
    let figure = Figure::new(id, image, path[0]).size(size, size);
    Figure { path, ..figure }
}

fn turned(picture: &str, facing: Direction) -> Image {
    let image = Image::new(picture);
    match facing {
        Direction::Right => image,
        Direction::Down => image.turned(1),
        Direction::Left => image.mirrored(),
        Direction::Up => image.turned(3),
    }
}

fn points(Points { amount, cell, hue, ticks }: Points) -> Figure {
    let above = |rows: f32| Stop::at((f32::from(cell.row()) - rows).max(0.0), cell.column().into());
    Figure::caption(
        format!("points-{amount}-{}", cell.index()),
        format!("+{amount}"),
        hue,
        above(1.2),
    )
    .then(above(2.2).ticks(ticks).easing(Easing::Slower))
    .then(above(2.2).opacity(0.0))
}

fn banner(banner: Banner, maze: &Maze, language: Language) -> Figure {
    let (row, hue) = captions::row_and_hue(banner);
    let text = texts::banner(banner, language);
    Figure::caption("banner", text.trim(), hue, stop(Cell::at(row, maze.width / 2)))
}

/// It stands for the tile of the same id, whose cell is half as wide again as it is high.
fn trophy(kind: Fruit) -> Figure {
    let id = fruit::id(kind);
    Figure::new(id, id, Position::new(0, kind as u16)).size(2.0 / 3.0, 1.0).board("fruit")
}

fn stop(cell: Cell) -> Stop {
    Position::from(cell).into()
}
