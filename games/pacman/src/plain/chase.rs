//! One life in one maze: who moves, who eats and who is caught.

use ficha_sdk::{Direction, Rng};

use super::ghost::Ghost;
use super::level::Level;
use crate::hero::Hero;
use crate::maze::{Cell, CellSet, HOUSE_CELLS, HOUSE_EXIT};
use crate::notice::{Ending, Name};
use crate::timing::{SECOND, Speed};

pub const BLUE_TICKS: u16 = 5 * SECOND;
pub const REGENERATION_TICKS: u16 = 3 * SECOND;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    AteDot,
    AteBigDot,
    AteGhost(Name),
    BlinkySpeedsUp,
}

/// All that moves in a maze. It holds no random generator, so a copy cannot predict Clyde.
#[derive(Clone, Copy, Debug)]
pub struct Chase {
    pub level: Level,
    pub hero: Hero,
    pub ghosts: [Ghost; 3],
    /// The dots that are left, big ones included.
    pub dots: CellSet,
    pub dots_eaten: u16,
    /// The ticks until blue ghosts are dangerous again.
    pub blue_left: u16,
}

impl Chase {
    pub fn new(level: Level) -> Self {
        let [left_cell, right_cell, _] = HOUSE_CELLS;
        Self {
            level,
            hero: Hero::new(level.maze.start),
            ghosts: [
                Ghost::new(Name::Blinky, HOUSE_EXIT, 0),
                Ghost::new(Name::Pinky, left_cell, SECOND),
                Ghost::new(Name::Clyde, right_cell, 3 * SECOND),
            ],
            dots: level.maze.dots,
            dots_eaten: 0,
            blue_left: 0,
        }
    }

    /// The next life: everyone back in their place, and the dots as they are.
    pub fn next_life(&self) -> Self {
        Self { dots: self.dots, dots_eaten: self.dots_eaten, ..Self::new(self.level) }
    }

    pub fn steer(&mut self, way: Direction) {
        self.hero.steer(way, self.level.maze);
    }

    /// The ticks until Pac-Man steps, if his way is open.
    pub fn ticks_to_step(&self) -> u16 {
        self.hero.step_timer.ticks_left(self.level.hero_speed)
    }

    /// Lets a tick pass.
    ///
    /// Everyone moves in turn, and collisions are resolved after each step. So two can never swap cells:
    /// the first to move finds the other still there.
    pub fn tick(&mut self, rng: &mut Rng, report: &mut impl FnMut(Event)) -> Option<Ending> {
        self.count_down_blue();
        if self.hero.advance(self.level.hero_speed, self.level.maze)
            && let Some(ending) = self.collide(report).or_else(|| self.eat(report))
        {
            return Some(ending);
        }
        for index in 0..self.ghosts.len() {
            if self.ghost_is_due(index) {
                self.move_ghost(index, rng);
                if let Some(ending) = self.collide(report) {
                    return Some(ending);
                }
            }
        }
        None
    }

    pub fn ghost_at(&self, cell: Cell) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.cell == cell)
    }

    fn count_down_blue(&mut self) {
        if self.blue_left == 1 {
            self.ghosts.iter_mut().for_each(|ghost| ghost.blue = false);
        }
        self.blue_left = self.blue_left.saturating_sub(1);
    }

    fn collide(&mut self, report: &mut impl FnMut(Event)) -> Option<Ending> {
        let index = self.ghost_at(self.hero.cell)?;
        let Ghost { name, blue, .. } = self.ghosts[index];
        if !blue {
            return Some(Ending::CaughtBy(name));
        }
        let home = HOUSE_CELLS.into_iter().find(|&home| self.ghost_at(home).is_none());
        let home = home.expect("two ghosts cannot fill three cells");
        self.ghosts[index] = Ghost::new(name, home, REGENERATION_TICKS);
        report(Event::AteGhost(name));
        None
    }

    fn eat(&mut self, report: &mut impl FnMut(Event)) -> Option<Ending> {
        let maze = self.level.maze;
        if !self.dots.remove(self.hero.cell) {
            return None;
        }
        if maze.big_dots.contains(self.hero.cell) {
            self.blue_left = BLUE_TICKS;
            self.ghosts.iter_mut().for_each(|ghost| ghost.frighten(&self.hero, maze));
            report(Event::AteBigDot);
        } else {
            report(Event::AteDot);
        }
        self.dots_eaten += 1;
        if self.dots_eaten == self.level.dots_to_speed_up {
            report(Event::BlinkySpeedsUp);
        }
        (self.dots.count() == 0).then_some(Ending::Cleared)
    }

    pub fn speed_of(&self, ghost: &Ghost) -> Speed {
        match ghost.name {
            _ if ghost.blue => self.level.blue_speed,
            Name::Blinky if self.dots_eaten >= self.level.dots_to_speed_up => {
                self.level.fast_blinky_speed
            }
            _ => self.level.ghost_speed,
        }
    }

    fn ghost_is_due(&mut self, index: usize) -> bool {
        let speed = self.speed_of(&self.ghosts[index]);
        let ghost = &mut self.ghosts[index];
        if ghost.wait_ticks > 0 {
            ghost.wait_ticks -= 1;
            return false;
        }
        ghost.step_timer.advance(speed)
    }

    fn move_ghost(&mut self, index: usize, rng: &mut Rng) {
        let maze = self.level.maze;
        let ghost = &mut self.ghosts[index];
        if ghost.is_in_house(maze) {
            let way = ghost.way_out();
            return self.step_if_free(index, way);
        }
        let way = ghost.choose(&self.hero, maze, rng);
        let next = ghost.cell.beside(way);
        let Some(other) = self.ghost_at(next) else {
            return self.ghosts[index].step(way);
        };
        let other = &mut self.ghosts[other];
        other.turn_from(other.next_heading(), maze);
        // It leaves at once, or one that it caught up with would turn straight back into it.
        if let Some(way) = self.ghosts[index].turn_from(way, maze) {
            self.step_if_free(index, way);
        }
    }

    fn step_if_free(&mut self, index: usize, way: Direction) {
        if self.ghost_at(self.ghosts[index].cell.beside(way)).is_none() {
            self.ghosts[index].step(way);
        }
    }
}
