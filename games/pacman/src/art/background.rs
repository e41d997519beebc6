//! The walls and dots of a maze.

use std::cell::RefCell;

use ficha_sdk::prelude::*;

use super::{index, walls};
use crate::maze::{Cell, CellSet, Ground, HEIGHT, Maze, Outline};

/// The walls of a cleared maze flash in this.
pub const FLASH_HUE: Hue = Hue::Ink;

/// What a cell holds when nobody is in it.
#[derive(Clone, Copy, PartialEq)]
enum Terrain {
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
    let empty = board.cells[index(&board, maze.start)];
    for eaten in maze.dots.without(dots).iter() {
        let at = index(&board, eaten);
        board.cells[at] = empty;
    }
    board
}

fn draw_with_all_dots(maze: &Maze, wall_hue: Hue) -> Board {
    let terrain = |at: Position| terrain(maze, Cell::at(at.row, at.column));
    Board::draw("maze", maze.width, HEIGHT, terrain, |terrain| tile(terrain, wall_hue))
}

fn terrain(maze: &Maze, cell: Cell) -> Terrain {
    match maze.ground(cell) {
        Ground::Wall(outline) => Terrain::Wall(outline),
        Ground::Door(outline) => Terrain::Door(outline),
        _ if maze.big_dots.contains(cell) => Terrain::BigDot,
        _ if maze.dots.contains(cell) => Terrain::Dot,
        _ => Terrain::Empty,
    }
}

fn tile(terrain: Terrain, wall_hue: Hue) -> Tile {
    match terrain {
        Terrain::Wall(outline) => {
            let ascii = if wall_hue == FLASH_HUE { "::" } else { "##" };
            walls::tile(outline, "wall", ascii).colour(wall_hue)
        }
        Terrain::Door(outline) => walls::tile(outline, "door", "==").colour(Hue::Pink),
        Terrain::Empty => Tile::new("empty", "", ""),
        Terrain::Dot => Tile::new("dot", "· ", ". ").sprite([" ▗▖ ", ""]).sprite(["", "▗▖", ""]),
        Terrain::BigDot => Tile::new("power", "● ", "O ")
            .with(Emphasis::BOLD)
            .sprite(["▗▟▙▖", "▝▜▛▘"])
            .sprite(["▗▄▄▖", "████", "▝▀▀▘"]),
    }
}
