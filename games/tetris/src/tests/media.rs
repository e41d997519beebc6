use ficha_sdk::media::{Appearance, Figure, Image, Scene};

use super::*;

/// With an upright I in the last column, each of these rows clears.
const OPEN_ROW: &str = "#########.";

fn image_at(scene: &Scene, row: usize, column: usize) -> &Image {
    let layer = &scene.layers[0];
    &layer.palette[usize::from(layer.cells[row * layer.cells.len() / 20 + column])]
}

fn cells(scene: &Scene, is_wanted: impl Fn(&Image) -> bool) -> Vec<(usize, usize)> {
    let all = (0..20).flat_map(|row| (0..10).map(move |column| (row, column)));
    all.filter(|&(row, column)| is_wanted(image_at(scene, row, column))).collect()
}

fn figures(table: &Table, name: &str) -> Vec<Figure> {
    table.scene().figures.into_iter().filter(|figure| base(&figure.id) == name).collect()
}

fn sounds(table: &Table) -> Vec<String> {
    table.scene().cues.into_iter().map(|cue| cue.sound).collect()
}

fn drop_i_at_the_right(table: &mut Table) {
    table.spawn(Kind::I);
    table.press_all("clockwise right right right right hard");
}

#[test]
fn the_piece_and_its_shadow_are_where_the_tiles_have_them() {
    let mut table = marathon(&["###..#####"], Kind::T);
    for action in ["left", "clockwise", "soft", "hold", "hard", "flip"] {
        table.press(action);
        let scene = table.scene();
        assert_eq!(cells(&scene, |image| image.picture == "block-lit"), table.find("falling"));
        assert_eq!(cells(&scene, |image| base(&image.picture) == "shadow"), table.find("shadow"));
    }
}

#[test]
fn in_basic_only_the_last_piece_is_red() {
    let mut table = Table::start("basic", 1);
    table.line("20");
    for _ in 0..20 {
        table.press("next");
        let red = cells(&table.scene(), |image| image.colour == Some(Hue::Red.into()));
        assert_eq!(red, table.find("last"));
    }
}

#[test]
fn four_rows_flash_break_up_and_are_named_and_then_leave_nothing_behind() {
    let mut table = marathon(&[OPEN_ROW; 5], Kind::I);
    drop_i_at_the_right(&mut table);
    assert_eq!(["flash", "shard"].map(|name| figures(&table, name).len()), [4, 40]);
    assert!(sounds(&table).ends_with(&["drop".into(), "four-rows".into()]));
    let Appearance::Caption(caption) = &figures(&table, "callout")[0].appearance else { panic!() };
    assert_eq!(caption.text, "Tetris!");
    for figure in table.scene().figures.iter().filter(|figure| figure.board.is_empty()) {
        assert!(figure.path.last().unwrap().opacity <= 0.0, "{} stays", figure.id);
    }
    table.tick(60);
    assert!(table.scene().figures.iter().all(|figure| !figure.board.is_empty()));
}

#[test]
fn clears_flash_at_most_three_times_a_second() {
    for (ticks, flashes) in [(19, 0), (20, 4)] {
        let mut table = marathon(&[OPEN_ROW; 8], Kind::I);
        drop_i_at_the_right(&mut table);
        table.tick(ticks);
        drop_i_at_the_right(&mut table);
        assert_eq!(["flash", "shard"].map(|name| figures(&table, name).len()), [flashes, 40]);
    }
}

#[test]
fn each_player_has_their_meter_on_the_left_and_hears_only_their_own_well() {
    let mut table = Table::start("versus", 1);
    table.versus().wells[1].receive(2);
    table.seat = Some(0);
    table.press("left");
    for (seat, meters, heard) in [
        (Some(0), "meters-right", &["shift"][..]),
        (Some(1), "meters-left", &["warning"]),
        (None, "meters-right", &["shift", "warning"]),
    ] {
        table.seat = seat;
        let scene = table.scene();
        assert_eq!([17, 18].map(|row| &image_at(&scene, row, 14).picture), ["meters", meters]);
        assert_eq!(sounds(&table), heard);
    }
}

#[test]
fn a_stack_that_tops_out_is_heard_and_turns_grey() {
    let mut table = at_level("marathon", 20);
    table.tick(10_000);
    assert_eq!(sounds(&table).last().unwrap(), "top-out");
    let grey = cells(&table.scene(), |image| image.colour == Some(Hue::Grey.into()));
    assert_eq!(grey, table.find("locked"));
}
