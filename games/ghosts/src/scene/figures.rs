//! The ghosts that are on the board.

use ficha_sdk::media::{Easing, Figure, Image, Stop};

use crate::art::ghosts as art;
use crate::rules::{CELLS, Cell, Side};
use crate::state::Ghosts;
use crate::view::{self, Appearance, Mark, hue};

const SLIDE_TICKS: u16 = 8;

/// A ghost is named after its cell and listed in the order of the cells, so neither tells when it was placed.
pub fn standing(
    ghosts: &Ghosts,
    viewer: Option<Side>,
    cells: &[Appearance; CELLS],
    escape: Option<Cell>,
) -> impl Iterator<Item = Figure> {
    let Ghosts { game, controls, soundtrack, .. } = ghosts;
    let is_revealed = controls.shown_ending(game).is_some();
    Cell::all().zip(cells).filter_map(move |(cell, appearance)| {
        let view::Figure::Ghost(side, kind) = appearance.figure else { return None };
        let was_known = || game.ghost_at(cell, viewer).is_some_and(|ghost| ghost.kind.is_some());
        let image = match kind {
            Some(kind) if is_revealed && !was_known() => Image::new(art::turning(side, kind)),
            _ => Image::new(art::standing(side, kind)),
        };
        let rest = Stop::from(cell.position());
        let path = match game.last_move().filter(|last| last.to == cell) {
            _ if escape == Some(cell) => leaving(rest),
            _ if is_revealed => hopping(rest),
            _ if appearance.mark == Some(Mark::Selected) => vec![lifted(rest).ticks(4)],
            Some(last) => {
                vec![
                    lifted(last.from.position().into()),
                    rest.ticks(SLIDE_TICKS).easing(Easing::Smooth),
                ]
            }
            None if !soundtrack.has_play_begun() => appearing(rest),
            None => vec![rest.ticks(4)],
        };
        let id = format!("ghost-{}-{}", cell.row(), cell.column());
        Some(Figure { path, ..Figure::new(id, image.colour(hue(side, kind)), rest) })
    })
}

fn raised(stop: Stop, cells: f32) -> Stop {
    Stop { row: stop.row - cells, ..stop }
}

fn lifted(rest: Stop) -> Stop {
    raised(rest, 0.07).easing(Easing::Slower)
}

fn appearing(rest: Stop) -> Vec<Stop> {
    vec![raised(rest, 0.25).opacity(0.0), rest.ticks(7).easing(Easing::Slower)]
}

fn hopping(rest: Stop) -> Vec<Stop> {
    vec![raised(rest, 0.2).ticks(6).easing(Easing::Slower), rest.ticks(7).easing(Easing::Faster)]
}

/// It shows its face, flies off into the light, and comes back to the doorway, where the last board has it.
fn leaving(rest: Stop) -> Vec<Stop> {
    let doorway = raised(rest, -0.08);
    vec![
        rest.scale(1.15).ticks(6).easing(Easing::Slower),
        rest.scale(1.15).ticks(10),
        doorway.scale(0.15).opacity(0.0).ticks(16).easing(Easing::Faster),
        doorway.scale(0.7).opacity(0.0).ticks(14),
        doorway.scale(0.7).ticks(10),
    ]
}
