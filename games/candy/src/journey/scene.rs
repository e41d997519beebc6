//! What the player sees in pictures, and hears.

use ficha_sdk::media::{Easing, Figure, Image, Layer, Scene, Stop};
use ficha_sdk::prelude::*;

use super::effects::sweet;
use super::frame::{Banner, Caption, Frame, Mark};
use super::rules::{Cells, Ending, Goal, Grid, Level, Piece, Special, State};
use super::{Journey, goal_view, names, words};
use crate::show::{self, Sweet, banners};
use crate::swap::SIDE;

pub fn scene(game: &Journey, language: Language) -> Scene {
    let Journey { round, controls, animation, .. } = game;
    let at_rest = game.at_rest();
    let frame = animation.frame().unwrap_or(&at_rest);
    let grid = &frame.state.grid;
    let mut scene = Scene { layers: ground(frame), ..Scene::new() };
    let piece = |at| Some(grid[at]).filter(|piece| !matches!(piece, Piece::Empty | Piece::Hole));
    scene = show::with_pieces(scene, &animation.script, controls.held(), piece, sweet);
    let cages = grid.find(|piece| matches!(piece, Piece::Caged(_)));
    scene.layers.extend(show::marks("cage", cages.iter()));
    if round.level.goals.contains(&Goal::Acorns) {
        scene.layers.extend(show::marks("exit", exits(grid)));
    }
    scene.layers.extend(show::marks("veil", frame.with_mark(Mark::Stuck)));
    let prompt = controls.words_for_pointing(language).filter(|_| round.ending.is_none());
    scene = scene
        .pointing(controls.pointing(prompt.map(String::from)))
        .tile_names(names::of_tiles(round.level, frame, controls.held(), language))
        .layer(Layer::filled(Image::NONE).board(goal_view::BOARD).hiding_tiles())
        .figures(goals(round.level, &frame.state))
        .figures(frame.caption.map(|caption| headline(caption, language)))
        .figures(frame.banner.into_iter().flat_map(|kind| banner(kind, language)));
    match round.ending.filter(|_| animation.frame().is_none()) {
        Some(ending) => with_ending(scene, game, ending, language),
        None => scene,
    }
}

/// All that lies under the pieces.
fn ground(frame: &Frame) -> Vec<Layer> {
    let grid = &frame.state.grid;
    let layers = [
        Some(show::floor(|at| grid[at] == Piece::Hole)),
        (grid.jelly_in(Cells::ALL) > 0).then(|| jelly(grid)),
        show::marks(Sweet::new("glow", Hue::Yellow), frame.with_mark(Mark::Lit)),
        show::marks(Sweet::new("halo", Hue::Red), frame.with_mark(Mark::Refused)),
    ];
    layers.into_iter().flatten().collect()
}

fn jelly(grid: &Grid) -> Layer {
    let layers = |at| Some(grid.jelly_in(Cells::one(at))).filter(|&layers| layers > 0);
    show::layer(layers, |layers| if layers == 1 { "jelly-1" } else { "jelly-2" })
}

fn exits(grid: &Grid) -> impl Iterator<Item = Position> {
    (0..SIDE).filter_map(|column| {
        (0..SIDE).rev().map(|row| Position::new(row, column)).find(|&at| grid[at] != Piece::Hole)
    })
}

/// Each goal's picture, and how much of it is missing.
fn goals(level: &Level, state: &State) -> impl Iterator<Item = Figure> {
    (0..).zip(level.goals).flat_map(|(index, &goal)| {
        let picture = match goal {
            Goal::Score(_) => Sweet::new("star", Hue::Yellow),
            Goal::Combos(_) => Sweet::new("spark", Hue::Pink),
            Goal::Jelly => Sweet::new("jelly-2", Hue::Pink),
            Goal::Cages => Sweet::new("cage", Hue::Grey),
            Goal::Collect(flavour, _) => Sweet::candy(flavour),
            Goal::Make(Special::Striped, _) => Sweet::new("c1-row", Hue::Pink),
            Goal::Make(Special::Wrapped, _) => Sweet::new("c1-wrapped", Hue::Pink),
            Goal::Make(Special::Bomb, _) => sweet(Piece::Bomb),
            Goal::Icing => sweet(Piece::Icing(1)),
            Goal::Chocolate => sweet(Piece::Chocolate),
            Goal::Acorns => sweet(Piece::Acorn),
        };
        let (words, hue) = match goal.missing(state) {
            0 => ("✓".into(), Hue::Green),
            count => (count.to_string(), Hue::Ink),
        };
        [
            Figure::new(format!("goal-{index}"), picture, Position::new(0, 2 * index))
                .size(0.9, 0.9),
            Figure::caption(
                format!("missing-{index}"),
                words,
                hue,
                Position::new(0, 2 * index + 1),
            ),
        ]
        .map(|figure| figure.board(goal_view::BOARD))
    })
}

/// Rises near the top of the board, and stays for as long as its wave.
fn headline(caption: Caption, language: Language) -> Figure {
    let id = match caption {
        Caption::Pair(_) => "pair".into(),
        Caption::Multiplier(times) => format!("cascade-{times}"),
        Caption::Bonus => "bonus".into(),
    };
    let middle = f32::from(SIDE / 2);
    Figure::caption(id, words::caption(caption, language), Hue::Yellow, Stop::at(2.0, middle))
        .then(Stop::at(1.0, middle).ticks(6).easing(Easing::Slower))
}

fn banner(banner: Banner, language: Language) -> [Figure; 2] {
    let (id, hue) = match banner {
        Banner::Praise(_) => ("praise", Hue::Pink),
        Banner::Won => ("cleared", Hue::Green),
        Banner::Reshuffle => ("shuffle", Hue::Cyan),
    };
    banners::banner(id, words::banner(banner, language), hue)
}

fn with_ending(mut scene: Scene, game: &Journey, ending: Ending, language: Language) -> Scene {
    let cells = game.round.state.grid.find(|piece| piece != Piece::Hole);
    scene.layers.extend(show::marks("veil", cells.iter()));
    let number = game.index + 1;
    let words = match ending {
        Ending::Won => text!(language, "Level {number} won!", "¡Nivel {number}!"),
        Ending::OutOfMoves => text!(language, "Out of moves", "Sin jugadas"),
        Ending::Blocked => text!(language, "No swap left", "Sin salida"),
        Ending::GaveUp => text!(language, "Given up", "Abandonado"),
    };
    if ending != Ending::Won {
        return scene.figures(banners::banner("result", &words, Hue::Muted));
    }
    scene
        .figures(banners::banner("result", &words, Hue::Pink))
        .figures(banners::stars(game.round.stars()))
        .figures(banners::confetti())
}
