//! What the pictures and sounds tell.

use ficha_sdk::media::{self, Figure, Scene};

use super::*;

fn figure<'a>(scene: &'a Scene, id: &str) -> &'a Figure {
    scene.figures.iter().find(|figure| figure.id == id).unwrap_or_else(|| panic!("no {id}"))
}

fn picture(figure: &Figure) -> &str {
    match &figure.appearance {
        media::Appearance::Image(image) => &image.picture,
        media::Appearance::Caption(_) => "",
    }
}

/// What lies on a cell's stones.
fn floor(scene: &Scene, row: i64, column: i64) -> Vec<&str> {
    let at = cell(row, column).position();
    let index = usize::from(at.row * 6 + at.column);
    let images = scene.layers[2..].iter().map(|on| &on.palette[usize::from(on.cells[index])]);
    images.map(|image| image.picture.as_str()).filter(|id| !id.is_empty()).collect()
}

fn sounds(table: &Table, seat: Option<Seat>) -> Vec<String> {
    table.game.scene(seat, Language::ENGLISH).cues.into_iter().map(|cue| cue.sound).collect()
}

#[test]
fn a_seat_sees_the_faces_of_its_own_ghosts_only() {
    let table = arranged(SKIRMISH);
    for (seat, pictures) in [
        (None, ["round", "round", "hooded"]),
        (Some(0), ["round-bad", "round-good", "hooded"]),
        (Some(1), ["round", "round", "hooded-bad"]),
    ] {
        let scene = table.game.scene(seat, Language::ENGLISH);
        let ids = ["ghost-3-2", "ghost-3-3", "ghost-3-4"];
        assert_eq!(ids.map(|id| picture(figure(&scene, id))), pictures);
    }
}

#[test]
fn a_choice_is_marked_and_a_move_slides_and_leaves_an_arrow() {
    let mut table = arranged(SKIRMISH);
    table.line("3 3");
    let scene = table.scene();
    let marks = [(3, 3), (4, 3), (2, 3), (3, 2)].map(|(row, column)| floor(&scene, row, column));
    assert_eq!(marks.map(|marks| marks.concat()), ["frame", "frame", "dot", ""]);
    table.line("2 3");
    let scene = table.scene();
    assert_eq!([floor(&scene, 3, 3), floor(&scene, 2, 3)], [["arrow"], ["glow"]]);
    let rows: Vec<_> = figure(&scene, "ghost-2-3").path.iter().map(|at| at.row.round()).collect();
    assert_eq!(rows, [3.0, 4.0]);
    assert_eq!(sounds(&table, None), ["choose", "slide"]);
}

#[test]
fn a_caught_ghost_shows_its_kind_and_then_fades_even_through_the_reply() {
    for (to, face, sound) in
        [("4 3", "hooded-good-turning", "catch-good"), ("3 4", "hooded-bad-turning", "catch-bad")]
    {
        let mut table = arranged(SKIRMISH);
        let caught = |table: &Table| figure(&table.scene(), "caught-1").clone();
        table.line("3 3");
        table.game.input(0, Input::Line(to));
        assert_eq!((picture(&caught(&table)), caught(&table).path[1].opacity), (face, 1.0));
        assert_eq!(sounds(&table, None), ["choose", sound]);
        table.tick(30);
        let fading = caught(&table);
        assert_eq!(fading.path.last().unwrap().opacity, 0.0);
        type_all(&mut table, ["6 2", "5 2"]);
        assert_eq!(written(&caught(&table)), written(&fading));
    }
}

#[test]
fn the_door_opens_and_unknown_ghosts_turn_over_only_with_the_outcome() {
    let mut table = arranged(["..gb..", "G.....", "......", "......", "......", "..B..."]);
    table.seat = Some(0);
    table.line("5 1");
    table.game.input(0, Input::Line("6 1"));
    let waiting = table.scene();
    assert_eq!(floor(&waiting, 6, 1)[0], "round-door");
    while table.outcome().is_none() {
        assert_eq!(written(&table.scene()), written(&waiting));
        table.tick(1);
    }
    let scene = table.scene();
    assert_eq!([floor(&scene, 6, 1)[0], floor(&scene, 6, 6)[0]], ["round-door-open", "round-door"]);
    let faces = ["ghost-6-3", "ghost-1-3"].map(|id| picture(figure(&scene, id)));
    assert_eq!(faces, ["hooded-good-turning", "round-bad"]);
    assert_eq!(sounds(&table, None), ["choose", "slide", "escape"]);
}

#[test]
fn only_the_placer_hears_each_ghost_and_a_shared_screen_misses_no_sound() {
    let mut table = start("duel", 0, "genius", "manual");
    let mut latest = 0;
    for (seat, line, sound, others) in [
        (0, "2 2", "place", 0),
        (0, "undo", "take-back", 0),
        (0, "2 2", "place", 0),
        (0, "2 3", "appear", 1),
        (0, "undo", "take-back", 2),
        (0, "2 4", "appear", 3),
        (1, "5 2", "place", 3),
        (1, "5 3", "appear", 4),
        (1, "undo", "take-back", 5),
    ] {
        table.seat = Some(seat);
        type_all(&mut table, [line]);
        let cue = table.scene().cues.pop().unwrap();
        assert!(cue.sound == sound && cue.number > latest, "{line}: {cue:?}");
        latest = cue.number;
        assert_eq!([None, Some(1 - seat)].map(|seat| sounds(&table, seat).len()), [others; 2]);
    }
}
