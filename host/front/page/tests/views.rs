//! Each view can be rebuilt from the changes that were told.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::super::media::{WireColour, style};
use super::super::views::Views;
use super::decoder::Decoder;
use super::*;
use crate::contract::media::{Appearance, Figure, Image, Stop};

fn image(image: &Image) -> Value {
    json!([image.picture, image.colour.map(WireColour), image.mirrored, image.turns])
}

fn figure(figure: &Figure, view: &View) -> Value {
    let look = match &figure.appearance {
        Appearance::Image(own) => image(own),
        Appearance::Caption { text, colour } => json!([text, WireColour(*colour)]),
    };
    let stop = |Stop { pose, ticks, easing }: &Stop| {
        json!([pose.row, pose.column, pose.scale, pose.opacity, ticks, *easing as u8])
    };
    let board = view.boards().position(|board| board.id == figure.board);
    let path: Vec<_> = figure.path.iter().map(stop).collect();
    json!([figure.id, board, look, figure.width, figure.height, path])
}

#[track_caller]
fn assert_rebuilt(decoder: &Decoder, view: &View, is_real_time: bool) {
    let (scene, mut grids) = (view.scene.as_ref().unwrap(), decoder.grids.iter());
    for (board, grid) in view.boards().zip(&mut grids) {
        assert_eq!(grid.len(), board.cells.len());
        if is_real_time && scene.hides_tiles_of(board) {
            assert!(grid.iter().all(Value::is_null));
            continue;
        }
        for (tile, told) in board.rows().flatten().zip(grid) {
            let expected =
                json!([tile.id, scene.name_of_tile(&tile.id), tile.glyph, style(tile.style)]);
            assert_eq!(json!([told["id"], told["name"], told["glyph"], told["style"]]), expected);
        }
    }
    assert_eq!(grids.len(), scene.layers.len());
    for (layer, grid) in scene.layers.iter().zip(grids) {
        let palette: Vec<_> = layer.palette.iter().map(image).collect();
        for (at, told) in grid.iter().enumerate() {
            assert_eq!(*told, palette[layer.cells.get(at).map_or(0, |&cell| cell.into())]);
        }
    }
    assert_eq!(
        decoder.figures,
        Vec::from_iter(scene.figures.iter().map(|each| figure(each, view)))
    );
    let stats = view.shown_stats().map(|stat| json!([stat.label, stat.value.to_string()]));
    assert_eq!(decoder.parts["stats"], Value::from_iter(stats));
    assert_eq!(
        decoder.parts["focus"],
        Value::from_iter(view.boards().map(|board| json!(board.focus)))
    );
    assert_eq!(decoder.parts["pointing"], json!(scene.pointing));
    assert_eq!(decoder.parts["turn"], json!([view.pace, view.active]));
    assert_eq!(list(&decoder.parts["panels"]).len(), view.panels.len());
}

/// A press in real time, and otherwise a drag's two clicks.
fn random_move(tab: &Tab, rng: &mut StdRng) -> Vec<Value> {
    let (info, board) = (tab.last("info"), &tab.view().board);
    if info["is_real_time"] == true {
        let controls = list(&info["keymap"]["controls"]);
        let action = &controls[rng.random_range(0..controls.len())]["action"];
        return ["press", "release"].map(|kind| json!({ "type": kind, "action": action })).into();
    }
    let (row, column) = (rng.random_range(1..board.height), rng.random_range(0..board.width));
    vec![click(&board.id, row - 1, column), click(&board.id, row, column)]
}

#[test]
fn the_changes_in_order_rebuild_each_view_of_a_real_game() {
    let (club, mut rng) = (Club::open(), StdRng::seed_from_u64(1));
    for (game, mode) in [
        ("candy", "fixed"),
        ("candy", "journey"),
        ("ghosts", "computer"),
        ("tetris", "marathon"),
        ("pacman", "deluxe"),
    ] {
        let (mut tab, mut decoder) = (Tab::seeded(&club, game, mode), Decoder::default());
        let is_real_time = tab.last("info")["is_real_time"] == true;
        tab.wait_out_countdown();
        decoder.follow(&tab.heard);
        for _ in 0..30 {
            for input in random_move(&tab, &mut rng) {
                decoder.follow(tab.say(input));
                assert_rebuilt(&decoder, &tab.view(), is_real_time);
            }
            decoder.follow(tab.pass(150));
            assert_rebuilt(&decoder, &tab.view(), is_real_time);
        }
        let changes = tab.heard.iter().filter(|message| message["figures"].is_array()).count();
        assert!(changes > 5, "{game} {mode} has hardly moved: {changes}");
    }
}

#[test]
fn a_view_that_has_not_changed_sends_nothing_and_a_moved_cursor_no_cells() {
    let club = Club::open();
    let mut tab = Tab::seeded(&club, "candy", "fixed");
    assert_eq!(tab.pass(1000), [Value::Null; 0]);
    // The game refuses it, and gives an equal view.
    let kinds: Vec<_> = tab.say(press("cancel")).iter().map(|message| &message["type"]).collect();
    assert_eq!(kinds, ["sound"]);

    let (mut views, mut output) = (Views::default(), Vec::new());
    views.tell(&tab.view(), false, Duration::ZERO, &mut Vec::new());
    views.tell(&Arc::new(View::clone(&tab.view())), false, Duration::from_secs(1), &mut output);
    assert!(output.is_empty());

    let [moved] = tab.say(press("left")) else { panic!("more than the view has changed") };
    assert!(moved["focus"].is_array(), "{moved}");
    for part in ["shape", "pictures", "tiles", "cells", "stats"] {
        assert_eq!(moved.get(part), None);
    }
}
