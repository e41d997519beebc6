//! The walls and dots of a maze, as one layer.

use ficha_sdk::media::{Image, Layer};
use ficha_sdk::prelude::*;

use super::pictures::walls::Shape;
use crate::maze::{Cell, CellSet, Ground, HEIGHT, Maze};
use crate::maze_cache::MazeCache;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Wall(Shape),
    Door,
    Empty,
    Dot,
    BigDot,
}

thread_local! {
    static CACHE: MazeCache<Layer> = const { MazeCache::new() };
}

pub fn layer(maze: &'static Maze, dots: &CellSet, wall_hue: Hue) -> Layer {
    let mut layer = CACHE.with(|cache| cache.get(maze, wall_hue, with_all_dots));
    let index = |cell: Cell| usize::from(cell.row() * maze.width + cell.column());
    // Pac-Man's start has no dot.
    let empty = layer.cells[index(maze.start)];
    for eaten in maze.dots.without(dots).iter() {
        layer.cells[index(eaten)] = empty;
    }
    layer
}

fn with_all_dots(maze: &Maze, wall_hue: Hue) -> Layer {
    let image = |piece| match piece {
        Piece::Wall(shape) => shape.image().colour(wall_hue),
        Piece::Door => Image::new("door").colour(wall_hue),
        Piece::Empty => Image::NONE,
        Piece::Dot => Image::new("dot"),
        Piece::BigDot => Image::new("power"),
    };
    Layer::draw(maze.width, HEIGHT, |at| piece(maze, at), image).hiding_tiles()
}

fn piece(maze: &Maze, at: Position) -> Piece {
    let is_open = |rows, columns| {
        let row = at.row.checked_add_signed(rows).filter(|&row| row < HEIGHT);
        let column = at.column.checked_add_signed(columns).filter(|&column| column < maze.width);
        row.zip(column).is_none_or(|(row, column)| {
            matches!(maze.ground(Cell::at(row, column)), Ground::Corridor | Ground::House)
        })
    };
    let cell = Cell::at(at.row, at.column);
    match maze.ground(cell) {
        Ground::Wall(_) => Piece::Wall(Shape::new(is_open)),
        Ground::Door(_) => Piece::Door,
        _ if maze.big_dots.contains(cell) => Piece::BigDot,
        _ if maze.dots.contains(cell) => Piece::Dot,
        _ => Piece::Empty,
    }
}
