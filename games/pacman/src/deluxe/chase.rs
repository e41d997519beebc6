//! One life in one maze: who moves, who eats and who is caught.

use ficha_sdk::{Direction, Rng};

use super::ghost::{DOORSTEP, Ghost, State};
use super::level::Level;
use super::target::Target;
use super::waves::Waves;
use crate::hero::Hero;
use crate::maze::{Cell, CellSet};
use crate::notice::{Ending, Name};
use crate::timing::{SECOND, Speed, StepTimer};

/// Under the ghost house.
pub const FRUIT_CELL: Cell = Cell::at(11, 10);
pub const FRUIT_TICKS: u16 = 10 * SECOND;
/// Fruit appears when this many dots of a level have been eaten.
pub const DOTS_FOR_FRUIT: [u16; 2] = [45, 110];
/// For this long after Pac-Man has left a cell, he can still turn there.
pub const LATE_TURN_TICKS: u8 = 4;

const FIRST_GHOST_POINTS: u32 = 200;
const EYES_SPEED: Speed = Speed(150);

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    AteDot,
    AteBigDot,
    AteFruit,
    AteGhost { name: Name, points: u32 },
    BlinkySpeedsUp,
}

/// The cell that Pac-Man has just left.
#[derive(Clone, Copy, Debug)]
struct Passed {
    cell: Cell,
    ticks_left: u8,
}

/// All that moves in a maze. It holds no random generator, so a copy cannot predict a blue ghost.
#[derive(Clone, Copy, Debug)]
pub struct Chase {
    pub level: Level,
    pub hero: Hero,
    /// Blinky, Pinky, Inky and Clyde.
    pub ghosts: [Ghost; 4],
    /// The dots that are left, big ones included.
    pub dots: CellSet,
    pub dots_eaten: u16,
    /// The ticks until blue ghosts are dangerous again.
    pub blue_left: u16,
    /// The ticks until the fruit goes. With none there is no fruit.
    pub fruit_left: u16,
    pub waves: Waves,
    /// Whether so few dots are left that Blinky is faster, and never scatters.
    blinky_hurries: bool,
    /// The ghosts eaten since the last big dot.
    ghosts_eaten: u8,
    passed: Option<Passed>,
}

impl Chase {
    pub fn new(level: Level) -> Self {
        let in_turn = |name, turn| Ghost::waiting(name, SECOND + turn * level.release_ticks());
        Self {
            level,
            hero: Hero::new(level.maze.start),
            ghosts: [
                Ghost::roaming(Name::Blinky, DOORSTEP, Direction::Left),
                in_turn(Name::Pinky, 0),
                in_turn(Name::Inky, 1),
                in_turn(Name::Clyde, 2),
            ],
            dots: level.maze.dots,
            dots_eaten: 0,
            blue_left: 0,
            fruit_left: 0,
            waves: Waves::default(),
            blinky_hurries: false,
            ghosts_eaten: 0,
            passed: None,
        }
    }

    /// The next life: everyone back in their place, and the dots as they are.
    pub fn next_life(&self) -> Self {
        let Self { dots, dots_eaten, blinky_hurries, .. } = *self;
        Self { dots, dots_eaten, blinky_hurries, ..Self::new(self.level) }
    }

    /// Turns Pac-Man now, or at the opening that he has just missed, or else at the next one.
    pub fn steer(&mut self, way: Direction) {
        if let Some(cell) = self.missed_opening(way) {
            self.passed = None;
            self.hero.cell = cell;
            self.hero.step_timer = StepTimer::ALMOST_DUE;
        }
        self.hero.steer(way, self.level.maze);
    }

    /// The ticks until Pac-Man steps, if his way is open.
    pub fn ticks_to_step(&self) -> u16 {
        self.hero.step_timer.ticks_left(self.level.hero_speed())
    }

    /// Lets a tick pass, in which at most one ghost is eaten.
    ///
    /// Pac-Man meets the ghosts both before and after they move, so he can never swap cells with one.
    pub fn tick(&mut self, rng: &mut Rng, report: &mut impl FnMut(Event)) -> Option<Ending> {
        // He is still in a ghost's cell only if he has just eaten another there.
        if self.ghost_at(self.hero.cell).is_none() {
            self.run_clocks();
            if self.move_hero() && self.eat(report) {
                return Some(Ending::Cleared);
            }
        }
        if self.ghost_at(self.hero.cell).is_none() {
            self.move_ghosts(rng);
        }
        self.meet(report)
    }

    /// What a roaming ghost that is not blue aims at now.
    pub fn target_of(&self, ghost: &Ghost) -> Target {
        let [blinky, ..] = &self.ghosts;
        if self.waves.is_scatter() && !self.hurries(ghost) {
            Target::corner(ghost.name, self.level.maze)
        } else {
            Target::chasing(ghost.name, ghost.cell, &self.hero, blinky.cell, self.level.maze)
        }
    }

    /// Going back to it must not put him in a ghost's way.
    fn missed_opening(&self, way: Direction) -> Option<Cell> {
        let (maze, cell) = (self.level.maze, self.passed?.cell);
        let is_missed = !maze.is_open(self.hero.cell, way)
            && maze.exit(cell, way).is_some_and(|next| next != self.hero.cell);
        (is_missed && self.ghost_at(cell).is_none()).then_some(cell)
    }

    /// A ghost that can be touched in a cell. Eyes cannot.
    fn ghost_at(&self, cell: Cell) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.cell == cell && ghost.state != State::Returning)
    }

    fn run_clocks(&mut self) {
        self.fruit_left = self.fruit_left.saturating_sub(1);
        if self.blue_left > 0 {
            self.blue_left -= 1;
            if self.blue_left == 0 {
                self.ghosts.iter_mut().for_each(|ghost| ghost.blue = false);
            }
        } else if self.waves.advance(self.level) {
            self.ghosts.iter_mut().for_each(Ghost::turn_back);
        }
    }

    /// Returns whether he entered a cell.
    fn move_hero(&mut self) -> bool {
        let cell = self.hero.cell;
        let has_moved = self.hero.advance(self.level.hero_speed(), self.level.maze);
        self.passed = if has_moved {
            Some(Passed { cell, ticks_left: LATE_TURN_TICKS })
        } else {
            self.passed.and_then(|passed| {
                Some(Passed { ticks_left: passed.ticks_left.checked_sub(1)?, ..passed })
            })
        };
        has_moved
    }

    /// Returns whether that was the last dot.
    fn eat(&mut self, report: &mut impl FnMut(Event)) -> bool {
        let cell = self.hero.cell;
        if cell == FRUIT_CELL && self.fruit_left > 0 {
            self.fruit_left = 0;
            report(Event::AteFruit);
        }
        if !self.dots.remove(cell) {
            return false;
        }
        if self.level.maze.big_dots.contains(cell) {
            (self.blue_left, self.ghosts_eaten) = (self.level.blue_ticks(), 0);
            self.ghosts.iter_mut().for_each(Ghost::frighten);
            report(Event::AteBigDot);
        } else {
            report(Event::AteDot);
        }
        self.dots_eaten += 1;
        if DOTS_FOR_FRUIT.contains(&self.dots_eaten) {
            self.fruit_left = FRUIT_TICKS;
        }
        let left = self.dots.count();
        if left == self.level.dots_to_hurry().into() {
            self.blinky_hurries = true;
            report(Event::BlinkySpeedsUp);
        }
        left == 0
    }

    fn move_ghosts(&mut self, rng: &mut Rng) {
        for index in 0..self.ghosts.len() {
            let speed = self.speed_of(&self.ghosts[index]);
            let ghost = &mut self.ghosts[index];
            if !ghost.wait() && ghost.step_timer.advance(speed) {
                let target = self.target_of(&self.ghosts[index]);
                self.ghosts[index].step(target, self.level.maze, rng);
            }
        }
    }

    fn meet(&mut self, report: &mut impl FnMut(Event)) -> Option<Ending> {
        let ghost = &mut self.ghosts[self.ghost_at(self.hero.cell)?];
        if !ghost.blue {
            return Some(Ending::CaughtBy(ghost.name));
        }
        ghost.send_home();
        report(Event::AteGhost {
            name: ghost.name,
            points: FIRST_GHOST_POINTS << self.ghosts_eaten,
        });
        self.ghosts_eaten += 1;
        None
    }

    fn hurries(&self, ghost: &Ghost) -> bool {
        self.blinky_hurries && ghost.name == Name::Blinky
    }

    pub fn speed_of(&self, ghost: &Ghost) -> Speed {
        match ghost.state {
            State::Returning => EYES_SPEED,
            _ if self.level.maze.slow_cells.contains(ghost.cell) => self.level.tunnel_speed(),
            _ if ghost.blue => self.level.blue_speed(),
            _ if self.hurries(ghost) => self.level.hurried_speed(),
            _ => self.level.ghost_speed(),
        }
    }
}
