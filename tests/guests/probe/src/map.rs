//! The largest board that the contract allows, with something in every place around it.

use ficha_sdk::prelude::*;

const WIDTH: u16 = 200;
const HEIGHT: u16 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Hero,
    Post,
    Grass,
}

pub fn step(hero: Position, action: &str) -> Position {
    Direction::from_id(action).and_then(|way| hero.step(way, WIDTH, HEIGHT)).unwrap_or(hero)
}

pub fn view(hero: Position) -> View {
    let cell = |at: Position| match (at.row % 10, at.column % 10) {
        _ if at == hero => Cell::Hero,
        (5, 5) => Cell::Post,
        _ => Cell::Grass,
    };
    let board = Board::draw("main", WIDTH, HEIGHT, cell, tile).cell_width(1);
    let bag = Board::draw("bag", 3, 1, |_| Cell::Post, tile).title("Bag").place(Place::Below);
    let location = Span::plain(format!("at {} {}", hero.row, hero.column));
    View::new(board.focus(Focus::Follow(hero)))
        .side_board(bag)
        .panel(Panel::new("where", "Where").line([location]).place(Place::Left))
        .panel(Panel::new("notes", "Notes").line([Span::plain("below")]).place(Place::Below))
}

fn tile(cell: Cell) -> Tile {
    match cell {
        Cell::Hero => Tile::new("hero", "@", "@").colour(Colour::Rgb((255, 128, 0))),
        Cell::Post => Tile::new("post", "+", "+").colour(Colour::Rgb((90, 90, 250))),
        Cell::Grass => Tile::new("grass", ".", ".").colour(Colour::Rgb((20, 160, 60))),
    }
}
