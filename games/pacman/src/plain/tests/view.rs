//! What the player sees.

use super::*;

fn hero_tile(table: &Table) -> Tile {
    table.view().board.tile(table.game.chase.hero.cell.into()).unwrap().clone()
}

/// The distinct values of `look` over the next `ticks`, in order.
fn frames<T: PartialEq>(table: &mut Table, ticks: u32, look: impl Fn(&Table) -> T) -> Vec<T> {
    let frame = |_| {
        let frame = look(table);
        table.tick(1);
        frame
    };
    let mut frames: Vec<_> = (0..ticks).map(frame).collect();
    frames.dedup();
    frames
}

/// Every tile of a match in which the computer eats a ghost and then leaves Pac-Man to die.
fn tiles_of_a_match() -> Vec<Tile> {
    let mut table = Table::start("classic", 1);
    table.language = Language::SPANISH;
    let (mut tiles, mut has_eaten) = (Vec::new(), false);
    for turn in 0.. {
        let view = table.view();
        for tile in view.board.palette {
            if !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
        has_eaten |= table.game.popup.is_some();
        match view.outcome {
            Some(_) => break,
            None if has_eaten => table.tick(10),
            None => _ = table.auto(0, turn),
        }
    }
    tiles
}

#[test]
fn every_tile_has_a_known_id_and_fits_its_cell_at_every_scale() {
    let tiles = tiles_of_a_match();
    for tile in &tiles {
        assert!(tile.glyph.chars().count() <= 2, "{tile:?}");
        assert!(tile.ascii.len() <= 2 && tile.ascii.is_ascii(), "{tile:?}");
        assert_eq!(tile.sprites.len(), if tile.glyph.is_empty() { 0 } else { 2 }, "{tile:?}");
        for (scale, sprite) in (2..).zip(&tile.sprites) {
            assert_eq!(sprite.rows.len(), scale, "{tile:?}");
            assert!(sprite.rows.iter().all(|row| row.chars().count() <= 2 * scale), "{tile:?}");
        }
    }
    let mut ids: Vec<_> = tiles.iter().map(|tile| tile.id.as_str()).collect();
    ids.sort_unstable();
    ids.dedup();
    assert_eq!(
        ids.join(" "),
        "blinky blinky-blue clyde clyde-blue door dot empty pacman-caught pacman-down pacman-left \
         pacman-right pacman-up pinky pinky-blue power wall"
    );
    for tile in &tiles {
        let is_alike = |other: &&Tile| other.ascii == tile.ascii && other.id != tile.id;
        let is_caption = tile.ascii.contains(['+', '0']);
        assert!(is_caption || tiles.iter().find(is_alike).is_none(), "{tile:?}");
    }
}

#[test]
fn the_maze_leaves_room_for_the_stats_in_80_by_24() {
    let board = Table::start("classic", 1).view().board;
    assert!(board.width * u16::from(board.cell_width) <= 58 && board.height <= 22);
}

#[test]
fn the_start_is_playable_in_ascii() {
    let picture = Table::start("classic", 1).picture();
    let middle = [
        "##. . . ####. . .         BB        . . . ####. . . ##",
        "##. ########. ####  ######==######  ####. ########. ##",
        "##. ########. ####  ##PP      CC##  ####. ########. ##",
        "##. ########. ####  ##############  ####. ########. ##",
        "##. . . . . . ####      READY!      ####. . . . . . ##",
        "########. ########. ##############. ########. ########",
        "########. ########. ##############. ########. ########",
        "##. . . . . . ####. . . . (<. . . . ####. . . . . . ##",
    ];
    assert_eq!(picture[7..15], middle);
}

#[test]
fn walls_are_rounded_lines() {
    let board = Table::start("classic", 1).view().board;
    let row = |row| -> String {
        let glyph = |column| &board.tile(Position::new(row, column)).unwrap().glyph;
        (0..10).map(|column| glyph(column).as_str()).collect()
    };
    let corner = [
        "╭─────────────╮ ╭───",
        "│ · · · · · · │ │ · ",
        "│ ● ╭─────╮ · │ │ · ",
        "│ · ╰─────╯ · ╰─╯ · ",
    ];
    assert_eq!([0, 1, 2, 3].map(row), corner);
}

#[test]
fn pac_man_faces_his_way_at_once_and_chomps_as_he_goes() {
    let mut table = start_at("classic", (20, 13));
    table.press("left");
    assert_eq!(hero_tile(&table).id, "pacman-left");
    assert_eq!(
        frames(&mut table, 5 * STEP, |table| hero_tile(table).ascii),
        [">)", "-)", ">)", "-)"]
    );
}

#[test]
fn pac_man_rests_with_his_mouth_open_to_the_wall() {
    let mut table = start_at("classic", (2, 1));
    table.press("up");
    table.tick(3 * STEP);
    let tile = hero_tile(&table);
    assert_eq!((&*tile.id, &*tile.glyph), ("pacman-up", "▝▘"));
}

#[test]
fn an_eaten_ghost_leaves_its_points_on_the_board_for_a_moment() {
    let mut table = start_at("classic", (20, 24));
    place(&mut table, Name::Clyde, (20, 25), Direction::Left);
    ghost(&mut table, Name::Clyde).blue = true;
    table.press("right");
    table.tick(1);
    assert!(table.picture()[19].ends_with("##+100##"));
    assert_eq!(table.tiles()[19][24..], ["wall", "dot", "wall"]);
    table.tick(seconds(1));
    assert!(table.picture()[19].ends_with("####. ##"));
}

#[test]
fn being_caught_is_shown_step_by_step() {
    let mut table = Table::start("classic", 1);
    tick_until(&mut table, |table| table.game.lives == 0);
    let frames = frames(&mut table, seconds(1), |table| hero_tile(table).ascii);
    assert_eq!(frames, ["XX", "xx", "__", "**"]);
}

#[test]
fn a_cleared_maze_flashes() {
    let mut table = Table::start("classic", 1);
    eat_the_last_dot(&mut table);
    let wall = |table: &Table| table.view().board.palette[0].style.foreground.unwrap();
    let flashes = [Hue::Ink, Hue::Blue, Hue::Ink, Hue::Blue, Hue::Ink].map(Colour::from);
    assert_eq!(frames(&mut table, seconds(1), wall), flashes);
}

#[test]
fn the_score_is_always_shown_in_either_language() {
    let mut table = Table::start("classic", 1);
    for (language, label) in [(Language::ENGLISH, "Score"), (Language::SPANISH, "Puntaje")] {
        table.language = language;
        assert_eq!(table.view().stats[0].label, label);
        table.tick(seconds(60));
    }
    assert!(table.outcome().is_some());
    assert_eq!(table.stat("score"), 0);
}
