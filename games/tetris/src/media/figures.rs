//! The figures of each effect. Each plays once, and ends unseen.

use ficha_sdk::media::{Easing, Figure, Image, Stop};
use ficha_sdk::prelude::*;

use super::art::SHATTER_CELLS;
use super::effects::Effect;
use super::stack;
use crate::rules::event::{Event, FullRow};
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::piece::{Block, Piece};
use crate::texts;
use crate::view::callout;
use crate::view::tiles::TileSet;

const MIDDLE: f32 = (WIDTH - 1) as f32 / 2.0;
const LONGEST_TRAIL: i8 = 7;
/// Under where pieces enter, and over most stacks.
const LEVEL_ROW: f32 = 3.0;
const CALLOUT_ROW: f32 = 5.0;
const CAPTION_TICKS: u16 = 50;

/// The figures of `effect`, in a well whose first column is `left`.
pub fn of(effect: &Effect, left: u16, tiles: TileSet, language: Language) -> Vec<Figure> {
    let mut figures = Vec::new();
    match &effect.event {
        &Event::Dropped { piece, rows } if rows > 0 => figures.extend(trails(piece, rows, tiles)),
        &Event::Settled(piece) => figures.extend(piece.positions().map(glint)),
        Event::Cleared(rows) => {
            figures.extend(rows.iter().flat_map(|row| shards(row, tiles)));
            if effect.flashes {
                figures.extend(rows.iter().map(|row| flash(row.row, Hue::White, 0.75)));
            }
        }
        &Event::GarbageRose(rows) if effect.flashes => {
            figures.extend((HEIGHT - rows as i8..HEIGHT).map(|row| flash(row, Hue::Red, 0.5)));
        }
        &Event::CalledOut(callout) => {
            let words = callout::words(callout, language);
            // A plain single is too common to be worth covering the well for.
            if words.len() > 1 || callout.feat.clear.rows > 1 || callout.feat.clear.spin.is_some() {
                let line =
                    |(at, (text, hue)): (u8, _)| caption(text, hue, CALLOUT_ROW + f32::from(at));
                figures.extend((0..).zip(words).map(line));
            }
        }
        &Event::LevelReached(level) => {
            figures.push(caption(texts::level(level, language), Hue::Yellow, LEVEL_ROW));
        }
        _ => {}
    }
    if !figures.is_empty() {
        let suffix = format!("-{left}-{}-", effect.number);
        for (part, figure) in (0_u8..).zip(&mut figures) {
            figure.id.push_str(&suffix);
            figure.id.extend([part / 10, part % 10].map(|digit| char::from(b'0' + digit)));
            for stop in &mut figure.path {
                stop.column += f32::from(left);
                // The modes by turns have half the tick rate.
                stop.ticks /= if tiles == TileSet::Modern { 1 } else { 2 };
            }
        }
    }
    figures
}

fn fading(id: &str, image: Image, at: Stop, ticks: u16) -> Figure {
    Figure::new(id, image, at).then(at.opacity(0.0).ticks(ticks))
}

/// A streak over the top block of each of the piece's columns.
fn trails(piece: Piece, rows: i8, tiles: TileSet) -> impl Iterator<Item = Figure> {
    let hue = stack::hue(Block { kind: Some(piece.kind), is_last: true }, tiles);
    let length = f32::from(rows.min(LONGEST_TRAIL));
    let is_top =
        move |&(row, column): &(i8, i8)| piece.cells().all(|cell| cell != (row - 1, column));
    piece.cells().filter(is_top).map(move |(row, column)| {
        let at = Stop::at(f32::from(row) - 0.5 - length / 2.0, column.into());
        fading("trail", Image::new("trail").colour(hue), at, 12).size(1.0, length)
    })
}

fn glint(at: Position) -> Figure {
    fading("glint", Image::new("light").colour(Hue::White), Stop::from(at).opacity(0.5), 10)
}

fn flash(row: i8, hue: Hue, opacity: f32) -> Figure {
    let at = Stop::at(row.into(), MIDDLE).opacity(opacity);
    fading("flash", Image::new("light").colour(hue), at, 10).size(WIDTH.into(), 1.0)
}

/// Each block breaks, and is thrown up and away from the middle.
fn shards(&FullRow { row, blocks }: &FullRow, tiles: TileSet) -> impl Iterator<Item = Figure> {
    (0..WIDTH).zip(blocks).filter_map(move |(column, block)| {
        let image = Image::new("shatter").colour(stack::hue(block?, tiles));
        let image = image.turned((row + 3 * column).rem_euclid(4) as u8);
        let lift = 0.3 + 0.2 * f32::from((2 * row + 3 * column).rem_euclid(5));
        let (row, column) = (f32::from(row), f32::from(column));
        let drift = (column - MIDDLE) * 0.1;
        let top = Stop::at(row - lift, column + drift).ticks(10).easing(Easing::Slower);
        let end = Stop::at(row + 0.6, column + 2.0 * drift);
        let path = vec![
            Stop::at(row, column),
            top,
            end.ticks(14).easing(Easing::Faster),
            end.opacity(0.0),
        ];
        Some(Figure { path, ..Figure::new("shard", image, end) }.size(SHATTER_CELLS, SHATTER_CELLS))
    })
}

fn caption(text: String, hue: Hue, row: f32) -> Figure {
    let at = Stop::at(row, MIDDLE);
    Figure::caption("callout", text, hue, at).then(at.ticks(CAPTION_TICKS)).then(at.opacity(0.0))
}
