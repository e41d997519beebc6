//! A ghost's round: out of the house, along the corridors, and home again when it is eaten.

use ficha_sdk::prelude::*;

use super::target::Target;
use crate::maze::{Cell, Ground, Maze};
use crate::notice::Name;
use crate::timing::{SECOND, StepTimer};

/// The corridor cell just outside the door of the house.
pub const DOORSTEP: Cell = Cell::at(7, 10);
/// How long an eaten ghost rests once it is home.
pub const REST_TICKS: u16 = 2 * SECOND;
/// Of two ways that are as good, a ghost takes the earlier.
const PREFERENCE: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting {
        ticks_left: u16,
    },
    Leaving,
    Roaming,
    /// Eaten: only its eyes are left, and they harm nobody.
    Returning,
}

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub name: Name,
    pub cell: Cell,
    /// The way of its last step.
    pub heading: Direction,
    pub state: State,
    pub blue: bool,
    pub step_timer: StepTimer,
    turns_back: bool,
}

impl Ghost {
    pub fn roaming(name: Name, cell: Cell, heading: Direction) -> Self {
        Self {
            name,
            cell,
            heading,
            state: State::Roaming,
            blue: false,
            step_timer: StepTimer::default(),
            turns_back: false,
        }
    }

    /// At home for `ticks`, which is at least 1.
    pub fn waiting(name: Name, ticks: u16) -> Self {
        let state = State::Waiting { ticks_left: ticks };
        Self { state, ..Self::roaming(name, home(name), Direction::Up) }
    }

    /// Has its next step go back the way that it came, if it is roaming.
    pub fn turn_back(&mut self) {
        self.turns_back = self.state == State::Roaming;
    }

    pub fn frighten(&mut self) {
        self.blue = self.state != State::Returning;
        self.turn_back();
    }

    pub fn send_home(&mut self) {
        *self =
            Self { state: State::Returning, ..Self::roaming(self.name, self.cell, self.heading) };
    }

    /// Lets a tick of its wait pass. Returns whether it was waiting.
    pub fn wait(&mut self) -> bool {
        let State::Waiting { ticks_left } = &mut self.state else { return false };
        *ticks_left -= 1;
        if *ticks_left == 0 {
            self.state = State::Leaving;
        }
        true
    }

    /// Takes a step. Only a roaming ghost that is not blue heeds `target`.
    pub fn step(&mut self, target: Target, maze: &Maze, rng: &mut Rng) {
        self.heading = match self.state {
            State::Waiting { .. } => return,
            State::Leaving => self.cell.horizontally_to(DOORSTEP).unwrap_or(Direction::Up),
            State::Roaming => self.way_on(target, maze, rng),
            State::Returning => self.way_home(maze),
        };
        self.cell = self.cell.beside_within(self.heading, maze.width);
        self.turns_back = false;
        match self.state {
            State::Leaving if self.cell == DOORSTEP => self.state = State::Roaming,
            State::Returning if self.cell == home(self.name) => {
                *self = Self::waiting(self.name, REST_TICKS);
            }
            _ => {}
        }
    }

    fn way_on(&self, target: Target, maze: &Maze, rng: &mut Rng) -> Direction {
        let back = self.heading.opposite();
        // Behind a ghost that has just come out is the door, which is not open.
        if self.turns_back && maze.is_open(self.cell, back) {
            return back;
        }
        let onward = self.exits(maze).filter(|&(way, _)| way != back);
        let choice = if self.blue {
            onward.choose(rng)
        } else {
            onward.min_by_key(|&(_, next)| target.squared_distance(next))
        };
        choice.map_or(back, |(way, _)| way)
    }

    fn way_home(&self, maze: &Maze) -> Direction {
        let home = home(self.name);
        let way = if self.cell == DOORSTEP || maze.ground(self.cell) != Ground::Corridor {
            self.cell.vertically_to(home).or_else(|| self.cell.horizontally_to(home))
        } else {
            let shortest = self.exits(maze).min_by_key(|&(_, next)| maze.distance(DOORSTEP, next));
            shortest.map(|(way, _)| way)
        };
        way.unwrap_or(self.heading)
    }

    fn exits(&self, maze: &Maze) -> impl Iterator<Item = (Direction, Cell)> {
        PREFERENCE.into_iter().filter_map(|way| Some((way, maze.exit(self.cell, way)?)))
    }
}

/// A ghost's place in the house. Blinky starts outside, and borrows Pinky's when he is eaten.
const fn home(name: Name) -> Cell {
    match name {
        Name::Inky => Cell::at(9, 8),
        Name::Blinky | Name::Pinky => Cell::at(9, 10),
        Name::Clyde => Cell::at(9, 12),
    }
}
