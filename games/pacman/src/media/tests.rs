//! What the scenes show and play.

use std::collections::HashSet;

use ficha_sdk::media::{Appearance, Figure, Scene, Stop};
use ficha_sdk::prelude::*;

use super::{Trail, Walker, floor};
use crate::PacMan;
use crate::art::figures::Figure as Look;
use crate::hero::Hero;
use crate::maze::{self, Cell};
use crate::timing::{Speed, StepTimer};

type Table = ficha_sdk::testing::Table<PacMan>;

fn figure(table: &Table, id: &str) -> Figure {
    table.scene().figures.into_iter().find(|figure| figure.id == id).unwrap()
}

/// His picture, whether it is mirrored, and its turns.
fn hero_image(table: &Table) -> (String, bool, u8) {
    let Appearance::Image(image) = figure(table, "pacman").appearance else { panic!("a caption") };
    (image.picture, image.mirrored, image.turns)
}

fn columns_and_ticks(path: &[Stop]) -> Vec<(f32, u16)> {
    path.iter().map(|stop| (stop.column, stop.ticks)).collect()
}

/// Without what may change in quiet time.
fn at_rest(mut scene: Scene) -> Scene {
    for figure in &mut scene.figures {
        figure.path = figure.path.last().map(|last| last.ticks(0)).into_iter().collect();
    }
    scene
}

#[test]
fn he_arrives_in_each_cell_as_his_next_step_is_due() {
    let mut table = Table::start("classic", 1);
    table.press("left");
    table.tick(9);
    let mut paths = Vec::new();
    for _ in 0..3 {
        paths.extend(columns_and_ticks(&figure(&table, "pacman").path));
        table.tick(4);
    }
    assert_eq!(paths, [(11.0, 8), (11.0, 4), (10.0, 8)]);
}

#[test]
fn a_turn_back_shows_at_once_and_an_early_turn_at_its_corner() {
    let chomping = |mirrored, turns| ("pacman-chomping".to_string(), mirrored, turns);
    let mut table = Table::start("classic", 1);
    table.press("left");
    table.tick(2);
    table.press("right");
    assert_eq!(hero_image(&table), chomping(false, 0));
    table.press("left");
    table.press("up");
    table.tick(24);
    assert_eq!(table.tiles()[14][9], "pacman-up");
    assert_eq!(hero_image(&table), chomping(true, 0));
    table.tick(8);
    assert_eq!(hero_image(&table), chomping(false, 3));
}

#[test]
fn the_way_through_a_tunnel_leaves_by_one_edge_and_enters_by_the_other() {
    let (maze, speed) = (&*maze::DELUXE[0], Speed(75));
    let mut trail = Trail::Placed;
    trail.extend(Cell::at(9, 0), Cell::at(9, 20), maze);
    let mut hero = Hero::new(Cell::at(9, 20));
    hero.step_timer = StepTimer::default();
    let path = |hero: &Hero| {
        columns_and_ticks(&trail.path(&Walker::hero(hero, Look::hero(hero, maze), speed), maze))
    };
    assert_eq!(path(&hero), [(0.0, 0), (-0.5, 4), (20.5, 0), (20.0, 4)]);
    (0..6).for_each(|_| assert!(!hero.step_timer.advance(speed)));
    assert_eq!(path(&hero), [(20.25, 0), (20.0, 2)]);
}

#[test]
fn every_piece_of_every_maze_has_a_picture() {
    let mut ids: HashSet<_> = PacMan::assets().pictures.into_iter().map(|each| each.id).collect();
    ids.insert(String::new());
    for maze in maze::DELUXE.iter().chain(&maze::ARCADE).chain([&maze::CLASSIC]) {
        for image in floor::layer(maze, &maze.dots, Hue::Blue).palette {
            assert!(ids.contains(&image.picture), "{image:?}");
        }
    }
}

#[test]
fn a_match_plays_every_sound_and_its_scenes_keep_quiet_time() {
    let mut heard = HashSet::new();
    for mode in ["arcade", "deluxe"] {
        let mut table = Table::start(mode, 1);
        while table.outcome().is_none() {
            let before = at_rest(table.scene());
            let mut waiting = table.game.clone();
            (0..waiting.quiet_ticks()).for_each(|_| waiting.tick());
            assert_eq!(at_rest(waiting.scene(Some(0), Language::ENGLISH)), before);
            heard.extend(table.scene().cues.into_iter().map(|cue| cue.sound));
            let is_done = table.stat("score") > if mode == "deluxe" { 10_000 } else { 2_000 };
            if is_done || !table.auto(0, 1) {
                table.tick(5);
            }
        }
    }
    heard.extend(["win", "end"].map(String::from));
    assert_eq!(heard, PacMan::assets().sounds.into_iter().map(|sound| sound.id).collect());
}
