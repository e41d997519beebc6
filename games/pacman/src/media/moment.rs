//! What each set of rules tells of itself, in the same terms.

use ficha_sdk::prelude::*;

use crate::art::figures::Figure;
use crate::fruit::Fruit;
use crate::hero::Hero;
use crate::maze::{Cell, CellSet, Maze};
use crate::notice::{Banner, Ending, Name};
use crate::timing::{Speed, StepTimer};

/// The most that a mode has.
pub const GHOSTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Ready,
    Playing,
    Ended(Ending),
}

/// The little that is looked at after every tick.
#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub stage: Stage,
    pub maze: &'static Maze,
    pub hero: Cell,
    /// A mode with fewer ghosts fills it with any fixed cell.
    pub ghosts: [Cell; GHOSTS],
    pub dots_eaten: u16,
    pub score: u32,
    pub lives: u8,
    /// Whether the last tick ate one.
    pub ate_ghost: bool,
    pub ate_fruit: bool,
}

/// All that a scene shows.
pub struct Moment {
    pub dots: CellSet,
    pub wall_hue: Hue,
    pub hero: Walker,
    /// Whether he has a way to go.
    pub is_walking: bool,
    /// In the order of [`Facts::ghosts`].
    pub ghosts: Vec<(Name, Walker)>,
    pub fruit: Option<(Cell, Fruit)>,
    pub fruit_eaten: [bool; Fruit::ALL.len()],
    pub points: Option<Points>,
    pub banner: Option<Banner>,
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub cell: Cell,
    pub heading: Direction,
    /// How the view shows it.
    pub figure: Figure,
    pub speed: Speed,
    pub step_timer: StepTimer,
}

impl Walker {
    pub fn hero(hero: &Hero, figure: Figure, speed: Speed) -> Self {
        let heading = hero.heading.unwrap_or(Direction::Right);
        Self { cell: hero.cell, heading, figure, speed, step_timer: hero.step_timer }
    }
}

/// Points that float up from where they were won.
#[derive(Clone, Copy)]
pub struct Points {
    pub amount: u32,
    pub cell: Cell,
    pub hue: Hue,
    /// How long the view shows them.
    pub ticks: u16,
}
