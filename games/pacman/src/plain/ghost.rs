//! How each ghost picks its way.

use ficha_sdk::prelude::*;

use crate::hero::Hero;
use crate::maze::{Cell, Ground, HOUSE_EXIT, Maze};
use crate::notice::Name;
use crate::timing::StepTimer;

/// Pinky drops a detour once Pac-Man is this far from where he was when it began.
const STALE_GAP: u16 = 4;

/// Pinky's way round an obstacle, which lasts until he is nearer to `target` than `gap`.
#[derive(Clone, Copy, Debug)]
struct Detour {
    target: Cell,
    gap: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    pub name: Name,
    pub cell: Cell,
    /// The way of its last step.
    pub heading: Direction,
    pub blue: bool,
    /// The ticks that it still has to wait in the house.
    pub wait_ticks: u16,
    pub step_timer: StepTimer,
    /// The way that its next step must go, after meeting a ghost or turning blue.
    forced: Option<Direction>,
    detour: Option<Detour>,
}

impl Ghost {
    pub fn new(name: Name, cell: Cell, wait_ticks: u16) -> Self {
        Self {
            name,
            cell,
            heading: Direction::Left,
            blue: false,
            wait_ticks,
            step_timer: StepTimer::default(),
            forced: None,
            detour: None,
        }
    }

    pub fn is_in_house(&self, maze: &Maze) -> bool {
        maze.ground(self.cell) != Ground::Corridor
    }

    /// The way that it is going, including a forced turn.
    pub fn next_heading(&self) -> Direction {
        self.forced.unwrap_or(self.heading)
    }

    pub fn step(&mut self, way: Direction) {
        self.cell = self.cell.beside(way);
        self.heading = way;
        self.forced = None;
    }

    /// Turns it blue, and round if it was coming for Pac-Man.
    pub fn frighten(&mut self, hero: &Hero, maze: &Maze) {
        self.blue = true;
        self.detour = None;
        let back = self.heading.opposite();
        let distance = |from| maze.distance(hero.cell, from);
        if maze.exit(self.cell, back).is_some_and(|cell| distance(cell) > distance(self.cell)) {
            self.forced = Some(back);
        }
    }

    /// Gives up `way`, for the way that it came or else any other, which it returns.
    pub fn turn_from(&mut self, way: Direction, maze: &Maze) -> Option<Direction> {
        let back = self.heading.opposite();
        let others = maze.ways(self.cell).filter(|&other| other != way);
        self.forced = others.min_by_key(|&other| other != back);
        self.detour = None;
        self.forced
    }

    /// The next step from inside the house to the cell outside its door.
    pub fn way_out(&self) -> Direction {
        self.cell.horizontally_to(HOUSE_EXIT).unwrap_or(Direction::Up)
    }

    /// Picks its next step along the corridors.
    pub fn choose(&mut self, hero: &Hero, maze: &Maze, rng: &mut Rng) -> Direction {
        if let Some(way) = self.forced {
            return way;
        }
        let target = hero.cell;
        let choice = match self.name {
            _ if self.blue => {
                self.onward(maze).max_by_key(|&way| self.distance_via(way, target, maze))
            }
            Name::Clyde => self.wander(maze, rng),
            // Their usual rules can lead Blinky and Pinky round one block for ever.
            _ if hero.is_lingering() => self.shortest_way(target, maze),
            Name::Pinky => self.close_in_or_go_round(target, maze),
            _ => self.close_in(target, maze).or_else(|| self.shortest_way(target, maze)),
        };
        choice.unwrap_or(self.heading.opposite())
    }

    /// The open ways but the one that it came by.
    fn onward(&self, maze: &Maze) -> impl Iterator<Item = Direction> + Clone {
        let back = self.heading.opposite();
        maze.ways(self.cell).filter(move |&way| way != back)
    }

    /// How far `target` is after a step that way.
    fn distance_via(&self, way: Direction, target: Cell, maze: &Maze) -> u8 {
        maze.distance(target, self.cell.beside(way))
    }

    fn wander(&self, maze: &Maze, rng: &mut Rng) -> Option<Direction> {
        let mut ways = self.onward(maze);
        let last = ways.clone().count().checked_sub(1)?;
        ways.nth(rng.random_range(0..=last))
    }

    /// The ways that close the distance to `target`, in this ghost's order of preference.
    fn closing_ways(&self, target: Cell) -> impl Iterator<Item = Direction> {
        let vertical = self.cell.vertically_to(target);
        let horizontal = self.cell.horizontally_to(target);
        let ways = match self.name {
            Name::Pinky => [horizontal, vertical],
            _ => [vertical, horizontal],
        };
        ways.into_iter().flatten()
    }

    fn close_in(&self, target: Cell, maze: &Maze) -> Option<Direction> {
        let back = self.heading.opposite();
        self.closing_ways(target).find(|&way| way != back && maze.is_open(self.cell, way))
    }

    fn shortest_way(&self, target: Cell, maze: &Maze) -> Option<Direction> {
        let usual = self.close_in(target, maze);
        self.onward(maze)
            .min_by_key(|&way| (self.distance_via(way, target, maze), Some(way) != usual))
    }

    fn close_in_or_go_round(&mut self, target: Cell, maze: &Maze) -> Option<Direction> {
        let here = self.cell;
        self.detour.take_if(|detour| {
            here.gap(detour.target) < detour.gap || target.gap(detour.target) >= STALE_GAP
        });
        // Anticlockwise round an obstacle is with the obstacle on the left hand: try the left
        // first, and then each way further to the right.
        let mut first_try = to_the_right(self.heading).opposite();
        if self.detour.is_none() {
            if let Some(way) = self.close_in(target, maze) {
                return Some(way);
            }
            let wanted = self.closing_ways(target).next()?;
            if !maze.is_open(here, wanted) {
                self.detour = Some(Detour { target, gap: here.gap(target) });
                first_try = wanted;
            }
        }
        let tries = std::iter::successors(Some(first_try), |&way| Some(to_the_right(way)));
        tries.take(4).find(|&way| maze.is_open(here, way))
    }
}

const fn to_the_right(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}
