//! The tiles. Marks on either side of a candy say all that its colours do.

use ficha_sdk::prelude::*;

use super::frame::{Look, Mark};
use super::rules::{Axis, Piece, Reach};
use crate::design::{Design, design, with_sprites};
use crate::flavour::Flavour;
use crate::sprites::{ACORN, BOMB, BURST, CHOCOLATE};

/// Room for a candy between two marks.
pub const CELL_WIDTH: u8 = 3;
const SCALES: [usize; 3] = [2, 3, 4];
const WRAPPER: [&str; 3] = ["╭─╮", "│ │", "╰─╯"];
/// No hue of the themes is a background for candies and unlike the cursor's, so jelly has fixed ones.
const JELLY: [Colour; 2] = [Colour::Rgb((95, 0, 95)), Colour::Rgb((175, 0, 135))];
const JELLY_UNDER_CURSOR: [Colour; 2] = [Colour::Rgb((135, 95, 135)), Colour::Rgb((215, 95, 215))];

/// A cell that shows `look` over this many layers of `jelly`.
pub fn tile(look: Look, jelly: u32) -> Tile {
    match look {
        Look::Piece(Piece::Hole, _) => piece_tile(Piece::Hole, false),
        Look::Piece(piece, None) => on_jelly(piece_tile(piece, false), jelly),
        // Only a plain candy has room to grow when it is picked up.
        Look::Piece(piece, Some(Mark::Selected)) if !piece.is_plain() => {
            marked(inverted(on_jelly(piece_tile(piece, false), jelly)), Mark::Selected)
        }
        Look::Piece(piece, Some(mark)) => {
            marked(on_jelly(piece_tile(piece, mark == Mark::Selected), jelly), mark)
        }
        Look::Blast(reach, flavour) => blast(reach).colour(hue(flavour)).on(Hue::Highlight),
        Look::Burst(flavour) => with_sprites(Tile::new("burst", "···", "'''"), BURST)
            .colour(hue(flavour))
            .on(Hue::Shade),
        Look::Points(points) => points_tile(points),
    }
}

/// The host lightens only its own backgrounds under the cursor, and its dark mark is lost on jelly.
pub fn under_cursor(tile: Tile) -> Tile {
    match JELLY.into_iter().position(|jelly| tile.style.background == Some(jelly)) {
        Some(layer) => tile.on(JELLY_UNDER_CURSOR[layer]),
        None => tile,
    }
}

/// One letter of a word across the board.
pub fn letter(letter: char) -> Tile {
    let ascii = if letter.is_ascii() { letter } else { '!' };
    let tile =
        Tile::new("banner", letter, ascii).colour(Hue::Yellow).on(Hue::Paper).with(Emphasis::BOLD);
    drawn(tile, |scale| {
        let mut rows = vec![String::new(); scale];
        rows[0] = "━".repeat(2 * scale);
        rows[scale - 1] = "━".repeat(2 * scale);
        rows[(scale - 1) / 2] = letter.into();
        rows
    })
}

/// Jelly with nothing on it.
pub fn jelly_sample() -> Tile {
    Tile::new("jelly", "", ". .").colour(Hue::White).on(JELLY[0])
}

pub fn hue(flavour: Option<Flavour>) -> Hue {
    flavour.map_or(Hue::Ink, |flavour| design(flavour).hue)
}

/// A piece by itself, with no background.
pub fn piece_tile(piece: Piece, is_picked: bool) -> Tile {
    match piece {
        Piece::Plain(flavour) => {
            let Design { id, glyph, ascii, hue, sprites, picked } = design(flavour);
            with_sprites(
                Tile::new(id, glyph, ascii).colour(hue),
                if is_picked { picked } else { sprites },
            )
        }
        Piece::Striped(flavour, Axis::Row) => solid(framed(flavour, "row", "══", "--", ["═══"; 3])),
        Piece::Striped(flavour, Axis::Column) => {
            solid(framed(flavour, "column", "║║", "||", ["║║║"; 3]))
        }
        Piece::Wrapped(flavour) => solid(framed(flavour, "wrapped", "()", "()", WRAPPER)),
        Piece::Primed(flavour, _) => framed(flavour, "primed", "»«", "))", WRAPPER),
        Piece::Caged(flavour) => framed(flavour, "caged", "╫╫", "{}", ["┼┼┼", "┼ ┼", "┼┼┼"]),
        Piece::Bomb => solid(with_sprites(Tile::new("bomb", "★★★", "(@)"), BOMB).colour(Hue::Pink)),
        Piece::Acorn => with_sprites(Tile::new("acorn", "\\▼/", "\\V/"), ACORN).colour(Hue::Orange),
        Piece::Icing(layers) => icing(layers),
        Piece::Chocolate => {
            with_sprites(Tile::new("chocolate", "▐█▌", "%%%"), CHOCOLATE).colour(Hue::Brown)
        }
        Piece::Empty => Tile::new("empty", "", ""),
        Piece::Hole => Tile::new("hole", "", ""),
    }
}

/// A candy's glyph between two marks, or when larger inside a `border`: the left, middle and right of
/// its top row, inner rows and bottom row.
fn framed(
    flavour: Flavour,
    detail: &str,
    sides: &str,
    ascii_sides: &str,
    border: [&str; 3],
) -> Tile {
    let Design { id, glyph, ascii, hue, .. } = design(flavour);
    let tile =
        Tile::new(format!("{id}-{detail}"), between(sides, glyph), between(ascii_sides, ascii));
    drawn(tile.colour(hue).with(Emphasis::BOLD), |scale| {
        let row = |index: usize| {
            let part = usize::from(index > 0) + usize::from(index == scale - 1);
            let symbols: Vec<_> = border[part].chars().collect();
            let mut row = vec![symbols[1]; 2 * scale];
            (row[0], row[2 * scale - 1]) = (symbols[0], symbols[2]);
            if index == (scale - 1) / 2 || scale == 4 && index == 2 {
                row[scale - 1..=scale].fill(glyph);
            }
            String::from_iter(row)
        };
        (0..scale).map(row).collect()
    })
}

/// Special candies fill their cell with their colour, so that they stand out.
fn solid(tile: Tile) -> Tile {
    tile.with(Emphasis::REVERSE)
}

fn icing(layers: u8) -> Tile {
    let shade = match layers {
        1 => "░",
        2 => "▒",
        _ => "▓",
    };
    let tile = Tile::new(
        format!("icing-{layers}"),
        format!("{shade}{layers}{shade}"),
        format!("[{layers}]"),
    );
    // A margin at the right keeps neighbours apart.
    drawn(tile, |scale| {
        let mut rows = vec![shade.repeat(2 * scale - 1); scale];
        rows[(scale - 1) / 2] = format!("{0}{layers}{0}", shade.repeat(scale - 1));
        rows
    })
}

fn blast(reach: Reach) -> Tile {
    let (glyph, ascii) = match reach {
        Reach::Line(Axis::Row) => ("━", "-"),
        Reach::Line(Axis::Column) => ("┃", "|"),
        Reach::Square(_) | Reach::Flavour(_) | Reach::Board => ("▓", "X"),
    };
    let width = CELL_WIDTH.into();
    drawn(Tile::new("blast", glyph.repeat(width), ascii.repeat(width)), |scale| {
        vec![glyph.repeat(2 * scale); scale]
    })
}

fn points_tile(points: u32) -> Tile {
    let within = |columns: usize| {
        let forms = [format!("+{points}"), points.to_string(), format!("{}k", points / 1000)];
        forms.into_iter().find(|form| form.len() <= columns).unwrap_or_default()
    };
    let short = within(CELL_WIDTH.into());
    let tile = Tile::new("points", &short, &short).with(Emphasis::BOLD).on(Hue::Highlight);
    drawn(tile, |scale| {
        let mut rows = vec![String::new(); scale];
        rows[(scale - 1) / 2] = within(2 * scale);
        rows
    })
}

/// Sets a tile on the board: on this many layers of jelly, or on none.
fn on_jelly(mut tile: Tile, layers: u32) -> Tile {
    let (detail, sides, background) = match layers {
        0 => return tile.on(Hue::Shade),
        1 => ("jelly", "..", JELLY[0]),
        _ => ("jelly2", "::", JELLY[1]),
    };
    tile.id = format!("{}-{detail}", tile.id);
    tile.ascii = flanked(&tile.ascii, sides);
    // A solid candy would hide the jelly, which is what the player is looking for.
    tile.style.emphasis -= Emphasis::REVERSE;
    let foreground = bright(tile.style.foreground);
    tile.colour(foreground).on(background)
}

/// A colour that can be read on jelly, where those of a light theme cannot.
fn bright(colour: Option<Colour>) -> Colour {
    Colour::Rgb(match colour {
        Some(Colour::Named(Hue::Red)) => (255, 95, 95),
        Some(Colour::Named(Hue::Yellow)) => (255, 215, 0),
        Some(Colour::Named(Hue::Blue)) => (95, 135, 255),
        Some(Colour::Named(Hue::Purple)) => (175, 135, 255),
        Some(Colour::Named(Hue::Green)) => (95, 215, 95),
        Some(Colour::Named(Hue::Cyan)) => (0, 215, 255),
        Some(Colour::Named(Hue::Orange)) => (255, 175, 95),
        Some(Colour::Named(Hue::Pink)) => (255, 135, 215),
        Some(Colour::Named(Hue::Brown)) => (175, 135, 95),
        _ => (228, 228, 228),
    })
}

fn marked(tile: Tile, mark: Mark) -> Tile {
    let (detail, sides, mut tile) = match mark {
        Mark::Selected => ("selected", "<>", tile.with(Emphasis::BOLD)),
        Mark::Moving => ("moving", "~~", tile.on(Hue::Highlight)),
        Mark::Refused => ("refused", "!!", tile.colour(Hue::White).on(Hue::Red)),
        Mark::Lit => ("lit", "><", inverted(tile)),
        Mark::Stuck => ("stuck", "??", tile.colour(Hue::Muted)),
    };
    tile.id = format!("{}-{detail}", tile.id);
    tile.glyph = flanked(&tile.glyph, sides);
    tile.ascii = flanked(&tile.ascii, sides);
    tile
}

fn inverted(mut tile: Tile) -> Tile {
    tile.style.emphasis ^= Emphasis::REVERSE;
    tile
}

/// Adds marks to a glyph. One that has marks already keeps the left one.
fn flanked(glyph: &str, sides: &str) -> String {
    match glyph.chars().collect::<Vec<_>>()[..] {
        [middle] => between(sides, middle),
        [left, middle, _] => [left, middle].into_iter().chain(sides.chars().last()).collect(),
        _ => between(sides, ' '),
    }
}

fn between(sides: &str, middle: char) -> String {
    let mut sides = sides.chars();
    sides.next().into_iter().chain([middle]).chain(sides).collect()
}

/// Adds the sprite that `rows` gives for each scale.
fn drawn(tile: Tile, rows: impl Fn(usize) -> Vec<String>) -> Tile {
    SCALES.into_iter().fold(tile, |tile, scale| tile.sprite(rows(scale)))
}
