//! The walls and dots of a maze.

use ficha_sdk::prelude::*;

use super::{index, walls};
use crate::maze::{Cell, CellSet, Ground, HEIGHT, Maze, Outline};
use crate::maze_cache::MazeCache;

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

thread_local! {
    static CACHE: MazeCache<Board> = const { MazeCache::new() };
}

/// The maze with these dots left, and nobody in it.
pub fn draw(maze: &'static Maze, dots: &CellSet, wall_hue: Hue) -> Board {
    let mut board = CACHE.with(|cache| cache.get(maze, wall_hue, draw_with_all_dots));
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
