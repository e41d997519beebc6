//! What the player sees.

use super::*;
use crate::art::figures::Figure;
use crate::fruit::Fruit;
use crate::notice::Banner;
use crate::texts;

/// A side board in ASCII.
fn side_board(table: &Table, id: &str) -> String {
    let board = table.view().side_boards.into_iter().find(|board| board.id == id).unwrap();
    let width = usize::from(board.cell_width);
    let ascii = |&cell: &u16| format!("{:width$}", board.palette[usize::from(cell)].ascii);
    board.cells.iter().map(ascii).collect()
}

/// The distinct values of `look` over the next `ticks`, in order.
fn frames<T: PartialEq>(table: &mut Table, ticks: u16, look: impl Fn(&Table) -> T) -> Vec<T> {
    let frame = |_| {
        let frame = look(table);
        table.tick(1);
        frame
    };
    let mut frames: Vec<_> = (0..ticks).map(frame).collect();
    frames.dedup();
    frames
}

#[test]
fn every_maze_is_whole_in_44_columns_and_has_its_own_colour() {
    let mut colours = Vec::new();
    for level in 1..=4 {
        let board = start_on(level, (7, 10)).view().board;
        assert!(board.width * u16::from(board.cell_width) <= 44 && board.height <= 22);
        assert!(!colours.contains(&board.palette[0].style));
        colours.push(board.palette[0].style);
    }
}

#[test]
fn the_start_is_playable_in_ascii() {
    let middle = [
        "######. ####        BB        ####. ######",
        "######. ####  ######==######  ####. ######",
        "      . . .   ##II  PP  CC##  . . .       ",
        "######. ####  ##############  ####. ######",
        "######. ####      READY!      ####. ######",
    ];
    assert_eq!(Table::start(ID, 1).picture()[7..12], middle);
}

#[test]
fn lives_and_fruit_eaten_are_icons_on_boards_of_a_fixed_size() {
    let mut table = Table::start(ID, 1);
    assert_eq!(side_board(&table, "lives"), "(<  (<  (<    ");
    assert_eq!(side_board(&table, "fruit"), ".  ".repeat(8));
    (table.game.lives, table.game.fruit_eaten[Fruit::Orange as usize]) = (4, true);
    assert_eq!(side_board(&table, "lives"), "(<  (<  (<  (<");
    assert_eq!(side_board(&table, "fruit"), ".  .  @' .  .  .  .  .  ");
}

#[test]
fn each_fruit_has_its_own_ascii_and_a_sprite_for_each_scale() {
    let tiles = Fruit::ALL.map(|fruit| Figure::Fruit(fruit).tile());
    for (index, tile) in tiles.iter().enumerate() {
        assert!(tiles[..index].iter().all(|other| other.ascii != tile.ascii), "{tile:?}");
        assert!(tile.sprites.iter().map(|sprite| sprite.rows.len()).eq([2, 3]), "{tile:?}");
    }
}

#[test]
fn of_ghosts_that_share_a_cell_the_dangerous_one_shows() {
    let mut table = start_at((17, 10));
    NAMES.into_iter().for_each(|name| place(&mut table, name, (4, 4), Left));
    ghost(&mut table, Blinky).blue = true;
    ghost(&mut table, Inky).blue = true;
    ghost(&mut table, Clyde).send_home();
    assert_eq!(table.tiles()[4][4], "pinky");
}

#[test]
fn blue_ghosts_are_steady_at_first_and_flash_at_the_end_on_every_level() {
    for level in [1, LEVELS] {
        let mut table = after_a_big_dot(level);
        let ticks = table.game.chase.blue_left + 1;
        let looks = frames(&mut table, ticks, |table| table.picture()[9][16..18].to_owned());
        assert_eq!(looks[..3], ["ii", "i!", "ii"]);
        assert_eq!(looks[looks.len() - 2..], ["i!", "II"]);
    }
}

#[test]
fn a_death_shows_the_ghosts_and_then_pac_man_alone() {
    let mut table = start_at((4, 4));
    place(&mut table, Blinky, (4, 4), Left);
    table.tick(1);
    let look = |table: &Table| format!("{} {}", &table.picture()[4][8..10], count(table, "inky"));
    assert_eq!(frames(&mut table, ENDING_TICKS, look), ["XX 1", "xx 0", "__ 0", "** 0"]);
}

#[test]
fn a_cleared_maze_flashes_and_the_next_is_announced_in_either_language() {
    for (language, cleared, next) in
        [(Language::ENGLISH, "WELL DONE!", "LEVEL 2"), (Language::SPANISH, "MUY BIEN!", "NIVEL 2")]
    {
        let mut table = Table::start(ID, 1);
        table.language = language;
        eat_down_to(&mut table, 0);
        assert!(shows(&table, cleared));
        let walls = frames(&mut table, ENDING_TICKS, |table| table.picture()[0][..2].to_owned());
        assert_eq!(walls, ["##", "::"].repeat(4));
        assert!(shows(&table, next));
    }
}

#[test]
fn the_last_life_ends_under_a_banner() {
    let mut table = Table::start(ID, 1);
    tick_until(&mut table, |table| table.game.ending().is_some());
    assert!(shows(&table, "GAME OVER"));
    table.language = Language::SPANISH;
    assert!(shows(&table, "FIN DEL JUEGO"));
}

#[test]
fn a_banner_fills_whole_cells_and_none_of_them_looks_like_a_big_dot() {
    use Banner::{Cleared, ExtraLife, GameOver, Level, Ready};
    for banner in [Ready, Level(2), Level(LEVELS), Cleared, ExtraLife, GameOver] {
        for language in [Language::ENGLISH, Language::SPANISH] {
            let letters: Vec<_> = texts::banner(banner, language).chars().collect();
            let (cells, rest) = letters.as_chunks();
            assert!(rest.is_empty(), "{letters:?}");
            assert!(!cells.contains(&['O', ' ']) && !cells.contains(&[' ', 'O']), "{letters:?}");
        }
    }
}
