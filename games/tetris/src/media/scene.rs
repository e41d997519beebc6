//! Each mode's scene, which takes the place of all its tiles.

use ficha_sdk::media::{Easing, Figure, Image, Layer, Scene, Stop};
use ficha_sdk::prelude::*;

use super::stack::Painter;
use super::{Show, art, figures, page};
use crate::rules::Match;
use crate::rules::advanced::Advanced;
use crate::rules::basic::Basic;
use crate::rules::field::Ending;
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::modern::Modern;
use crate::rules::piece::{Kind, Piece};
use crate::rules::versus::Versus;
use crate::view::tiles::TileSet;
use crate::view::two_wells::{
    self, HOLD_ROW, METER_COLUMN, NEXT_ROW, OWN_WELL_COLUMN, RIVAL_TRAY_COLUMN, RIVAL_WELL_COLUMN,
    TRAY_WIDTH,
};
use crate::view::{HOLD_BOARD, NEXT_BOARD};

/// The middle of a side board's first slot, and the rows from one slot to the next.
const SLOT: Stop = Stop::at(0.5, 1.5);
const SLOT_PITCH: f32 = 3.0;
const QUEUE_TICKS: u16 = 6;
/// In a tray, the I must keep clear of the well.
const TRAY_SCALE: f32 = 0.75;

pub fn scene(game: &Match, show: &Show, viewer: Option<Seat>, language: Language) -> Scene {
    let effects = |seat: Seat, left, tiles| {
        let playing = show.effects[usize::from(seat)].playing.iter();
        playing.flat_map(move |effect| figures::of(effect, left, tiles, language))
    };
    let scene = match game {
        Match::Basic(game) => basic(game).figures(effects(0, 0, TileSet::Basic)),
        Match::Advanced(game) => advanced(game).figures(effects(0, 0, TileSet::Advanced)),
        Match::Modern(game) => modern(game).figures(effects(0, 0, TileSet::Modern)),
        Match::Versus(game) => {
            let [own, rival] = two_wells::sides(viewer);
            versus(game, [own, rival], language)
                .figures(effects(own, OWN_WELL_COLUMN, TileSet::Modern))
                .figures(effects(rival, RIVAL_WELL_COLUMN, TileSet::Modern))
        }
    };
    Scene { cues: show.played.heard_by(viewer), ..scene }
        .pointing(page::pointing(game, viewer))
        .tile_names(page::tile_names(game, language))
}

fn basic(game: &Basic) -> Scene {
    let mut painter = Painter::new(WIDTH as u16);
    painter.stack(0, &game.field, TileSet::Basic, false);
    let scene = Scene::new().layer(painter.finish());
    if game.wanted.is_none_or(|wanted| wanted == game.field.pieces) {
        return scene;
    }
    let next = preview("next".into(), game.next, TileSet::Basic.hue(game.next), SLOT);
    scene.layer(bare(NEXT_BOARD)).figure(next.board(NEXT_BOARD))
}

fn advanced(Advanced { field, piece, .. }: &Advanced) -> Scene {
    let mut painter = Painter::new(WIDTH as u16);
    painter.stack(0, field, TileSet::Advanced, field.ending == Some(Ending::NoRoom));
    if field.ending.is_none() {
        // It stands still and has no shadow, so a mark tells it from the stack.
        painter.piece(0, *piece, Image::new("block-gem").colour(TileSet::Advanced.hue(piece.kind)));
    }
    Scene::new().layer(painter.finish())
}

fn modern(game: &Modern) -> Scene {
    let mut painter = Painter::new(WIDTH as u16);
    paint_well(&mut painter, 0, game, game.is_over());
    Scene::new()
        .layer(painter.finish())
        .layer(bare(HOLD_BOARD))
        .layer(bare(NEXT_BOARD))
        .figures(held("held".into(), game, SLOT).map(|figure| figure.board(HOLD_BOARD)))
        .figures(queue("next".into(), game, SLOT).map(|figure| figure.board(NEXT_BOARD)))
}

fn versus(game: &Versus, seats: [Seat; 2], language: Language) -> Scene {
    let [own, rival] = seats.map(|seat| game.well(seat));
    let mut painter = Painter::new(RIVAL_TRAY_COLUMN + TRAY_WIDTH);
    paint_well(&mut painter, OWN_WELL_COLUMN, own, game.is_over());
    paint_well(&mut painter, RIVAL_WELL_COLUMN, rival, game.is_over());

    let wall = || Image::new("wall").colour(Hue::Muted);
    painter.column(OWN_WELL_COLUMN - 1, HEIGHT as u32, wall().mirrored());
    painter.column(RIVAL_TRAY_COLUMN, HEIGHT as u32, wall());
    let incoming = [own.incoming(), rival.incoming()];
    let mut meters =
        |height, reach| painter.column(METER_COLUMN, height, art::meters_id(reach).into());
    meters(HEIGHT as u32, [false; 2]);
    for height in [incoming[0].max(incoming[1]), incoming[0].min(incoming[1])] {
        meters(height, incoming.map(|rows| rows >= height));
    }

    Scene::new().layer(painter.finish()).figures(tray("own", own, 0, language)).figures(tray(
        "rival",
        rival,
        RIVAL_TRAY_COLUMN,
        language,
    ))
}

fn paint_well(painter: &mut Painter, left: u16, game: &Modern, is_over: bool) {
    painter.stack(left, &game.field, TileSet::Modern, game.field.ending == Some(Ending::NoRoom));
    if !is_over {
        let piece = game.falling.piece;
        let hue = TileSet::Modern.hue(piece.kind);
        painter.shadow(left, game.field.grid().dropped(piece), hue);
        painter.piece(left, piece, Image::new("block-lit").colour(hue));
    }
}

fn tray(side: &str, game: &Modern, left: u16, language: Language) -> impl Iterator<Item = Figure> {
    let column = f32::from(left) + SLOT.column;
    let heading = |name, row: u16| {
        let at = Stop::at(row.into(), column);
        Figure::caption([side, name].concat(), two_wells::heading(row, language), Hue::Muted, at)
    };
    let slot = |row: u16| Stop::at(f32::from(row + 1) + SLOT.row, column).scale(TRAY_SCALE);
    [heading("-hold-heading", HOLD_ROW), heading("-next-heading", NEXT_ROW)]
        .into_iter()
        .chain(held([side, "-held"].concat(), game, slot(HOLD_ROW)))
        .chain(queue([side, "-next"].concat(), game, slot(NEXT_ROW)))
}

fn held(id: String, game: &Modern, at: Stop) -> Option<Figure> {
    let hue = |kind| if game.may_hold { TileSet::Modern.hue(kind) } else { Hue::Grey };
    game.held.map(|kind| preview(id, kind, hue(kind), at))
}

/// A piece keeps its id as it moves up, so it slides.
fn queue(prefix: String, game: &Modern, first: Stop) -> impl Iterator<Item = Figure> {
    (0_u8..).zip(game.queue.previews).map(move |(slot, kind)| {
        let id = format!("{prefix}-{}", game.queue.dealt + u64::from(slot));
        let at = Stop { row: first.row + SLOT_PITCH * f32::from(slot), ..first };
        // The last comes in from below, or it would cover the one that leaves its slot.
        let is_new = usize::from(slot) + 1 == game.queue.previews.len();
        let (hue, arrival) =
            (TileSet::Modern.hue(kind), at.ticks(QUEUE_TICKS).easing(Easing::Slower));
        match is_new {
            true => preview(id, kind, hue, Stop { row: at.row + SLOT_PITCH, ..at }).then(arrival),
            false => preview(id, kind, hue, arrival),
        }
    })
}

fn preview(id: String, kind: Kind, hue: Hue, at: Stop) -> Figure {
    let shape = Piece::new(kind).shape();
    Figure::new(id, Image::new(art::preview_id(kind)).colour(hue), at)
        .size(shape.width.into(), shape.height.into())
}

/// Leaves a side board to its figures.
fn bare(board: &str) -> Layer {
    Layer::filled(Image::NONE).board(board).hiding_tiles()
}
