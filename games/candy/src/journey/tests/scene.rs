//! What the scene shows and plays.

use ficha_sdk::media::{Appearance, Figure, Scene};

use super::*;
use crate::art;

fn picture(figure: &Figure) -> Option<&str> {
    match &figure.appearance {
        Appearance::Image(image) => Some(&image.picture),
        Appearance::Caption(_) => None,
    }
}

fn named<'a>(scene: &'a Scene, prefix: &'a str) -> impl Iterator<Item = &'a Figure> {
    scene.figures.iter().filter(move |figure| figure.id.starts_with(prefix))
}

/// The cell in which its path starts, and that in which it ends.
fn ends(figure: &Figure) -> [Cell; 2] {
    let stops = [&figure.path[0], &figure.path[figure.path.len() - 1]];
    stops.map(|stop| (stop.row as u16, stop.column as u16))
}

/// Types a line, and gives the scene at each tick, up to the first at rest.
fn scenes(table: &mut Table, line: &str) -> Vec<Scene> {
    table.game.input(0, Input::Line(line));
    let mut scenes = vec![table.scene()];
    while table.view().pace == Pace::Animating {
        table.tick(1);
        scenes.push(table.scene());
    }
    scenes
}

fn sounds(table: &Table) -> Vec<String> {
    table.scene().cues.into_iter().map(|cue| cue.sound).collect()
}

#[test]
fn a_refused_swap_goes_to_the_neighbour_and_back() {
    let mut table = table_on(with_a_line(&[]), Goal::Score(9000), 5);
    let scenes = scenes(&mut table, "1 1 1 2");
    let paths: Vec<_> =
        named(&scenes[0], "refused").map(|it| (ends(it), it.path[1].column)).collect();
    assert_eq!(paths, [([(8, 1); 2], 0.0), ([(8, 0); 2], 1.0)]);
    assert_eq!(sounds(&table), ["swap", "refusal"]);
    assert_eq!(named(&table.scene(), "refused").count(), 0);
}

#[test]
fn a_candy_falls_past_icing_in_one_path() {
    let line = [(6, 0), (6, 1), (6, 3)];
    let grid = board(&[(CANDY, &line), (Piece::Icing(3), &[(5, 0)])]);
    let mut table = table_on(grid, Goal::Score(9000), 5);
    let scenes = scenes(&mut table, "3 4 3 3");
    let first = scenes.iter().find(|scene| named(scene, "fall").next().is_some()).unwrap();
    assert!(named(first, "fall").any(|figure| ends(figure) == [(4, 0), (6, 0)]));
    assert!(named(first, "burst").map(|figure| ends(figure)[0]).eq([(6, 0), (6, 1), (6, 2)]));
}

#[test]
fn a_win_shows_its_stars_and_a_loss_none() {
    let mut won = table_on(with_a_line(&[]), Goal::Score(10), 1);
    assert_eq!(named(&scenes(&mut won, LINE_SWAP)[0], "star").count(), 0);
    assert_eq!(named(&won.scene(), "star").count() as i64, won.stat("stars"));

    let mut lost = table_on(with_a_line(&[]), Goal::Score(90_000), 1);
    lost.line(LINE_SWAP);
    assert_eq!(named(&lost.scene(), "star").count(), 0);
    assert_eq!(sounds(&lost).last().unwrap(), "loss");
}

#[test]
fn every_level_uses_only_listed_assets_and_never_reuses_an_id_in_a_scene() {
    let assets = art::assets();
    for level in 1..=LEVELS.len() {
        let mut table = start(level, 1);
        for _ in 0..4 {
            let Some(swap) = grid(&table).legal_swaps().next() else { break };
            for scene in scenes(&mut table, &notation::write(swap)) {
                let images = scene.layers.iter().flat_map(|layer| &layer.palette);
                let laid = images.map(|image| image.picture.as_str()).filter(|id| !id.is_empty());
                for id in laid.chain(scene.figures.iter().filter_map(picture)) {
                    assert!(assets.pictures.iter().any(|picture| picture.id == id), "{id}");
                }
                for cue in &scene.cues {
                    assert!(assets.sounds.iter().any(|sound| sound.id == cue.sound), "{cue:?}");
                }
                let ids: std::collections::HashSet<_> =
                    scene.figures.iter().map(|it| &it.id).collect();
                assert_eq!(ids.len(), scene.figures.len());
            }
        }
    }
}
