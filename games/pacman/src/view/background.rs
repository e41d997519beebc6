//! The walls and dots of a maze.

use std::cell::RefCell;

use ficha_sdk::prelude::*;

use super::walls;
use crate::maze::{Cell, CellSet, Ground, HEIGHT, Maze, Outline, WIDTH};

/// What a cell holds when nobody is in it.
#[derive(Clone, Copy, PartialEq)]
enum Scenery {
    Wall(Outline),
    Door(Outline),
    Empty,
    Dot,
    BigDot,
}

/// A maze with all its dots.
struct Cached {
    maze: &'static Maze,
    wall_hue: Hue,
    board: Board,
}

thread_local! {
    /// Copying the last board costs far less than drawing it again.
    static CACHE: RefCell<Option<Cached>> = const { RefCell::new(None) };
}

/// The maze with these dots left, and nobody in it.
pub fn draw(maze: &'static Maze, dots: &CellSet, wall_hue: Hue) -> Board {
    let mut board = CACHE.with_borrow_mut(|cache| {
        cache.take_if(|cached| !std::ptr::eq(cached.maze, maze) || cached.wall_hue != wall_hue);
        let draw = || Cached { maze, wall_hue, board: draw_with_all_dots(maze, wall_hue) };
        cache.get_or_insert_with(draw).board.clone()
    });
    // Pac-Man's start has no dot.
    let empty = board.cells[maze.start.index()];
    for eaten in maze.dots.without(dots).iter() {
        board.cells[eaten.index()] = empty;
    }
    board
}

fn draw_with_all_dots(maze: &Maze, wall_hue: Hue) -> Board {
    let scenery = |at: Position| scenery(maze, Cell::at(at.row, at.column));
    Board::draw("maze", WIDTH, HEIGHT, scenery, |scenery| tile(scenery, wall_hue))
}

fn scenery(maze: &Maze, cell: Cell) -> Scenery {
    match maze.ground(cell) {
        Ground::Wall(outline) => Scenery::Wall(outline),
        Ground::Door(outline) => Scenery::Door(outline),
        _ if maze.big_dots.contains(cell) => Scenery::BigDot,
        _ if maze.dots.contains(cell) => Scenery::Dot,
        _ => Scenery::Empty,
    }
}

fn tile(scenery: Scenery, wall_hue: Hue) -> Tile {
    match scenery {
        Scenery::Wall(outline) => {
            let ascii = if wall_hue == Hue::Blue { "##" } else { "::" };
            walls::tile(outline, "wall", ascii).colour(wall_hue)
        }
        Scenery::Door(outline) => walls::tile(outline, "door", "==").colour(Hue::Pink),
        Scenery::Empty => Tile::new("empty", "", ""),
        Scenery::Dot => Tile::new("dot", "· ", ". ").sprite([" ▗▖ ", ""]).sprite(["", "▗▖", ""]),
        Scenery::BigDot => Tile::new("power", "● ", "O ")
            .with(Emphasis::BOLD)
            .sprite(["▗▟▙▖", "▝▜▛▘"])
            .sprite(["▗▄▄▖", "████", "▝▀▀▘"]),
    }
}
