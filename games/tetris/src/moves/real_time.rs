//! The legal moves in real time: each place that a piece can reach at one steady pace.

use std::cmp::Reverse;

use ficha_sdk::LegalMove;

use super::choice::Choice;
use super::label;
use super::placement::{Placement, PlacementSet};
use super::routes::Course;
use crate::rules::clear::Spin;
use crate::rules::modern::Modern;

/// Ticks after each key: ten keys a second, for every bot, so that they compete by choosing well.
const PAUSE: u32 = 6;

/// `first_column` is where the well starts in the main board.
pub fn legal(game: &Modern, first_column: u16) -> Vec<LegalMove> {
    // A piece has just locked by itself, and the hard drop that ends every move would not count yet.
    if game.ticks_until_drop() > 0 {
        return Vec::new();
    }
    let own = Choice::without_hold(game, PAUSE, true);
    let mut held = Choice::with_hold(game, PAUSE, true);
    // A piece of the same kind would only repeat the places.
    held.retain(|choice| choice.start.piece.kind != game.falling.piece.kind);
    let choices = [own, held].into_iter().flat_map(one_for_each_place);
    choices.map(|choice| as_move(&choice, game, first_column)).collect()
}

/// Where a T can come to rest both with a spin and without, this keeps the way that scores most.
fn one_for_each_place(mut choices: Vec<Choice>) -> Vec<Choice> {
    choices
        .sort_by_key(|choice| Reverse(choice.route.placement.spin.map(|spin| spin == Spin::Full)));
    let mut places = PlacementSet::default();
    choices.retain(|choice| places.insert(Placement { spin: None, ..choice.route.placement }));
    choices
}

fn as_move(choice: &Choice, game: &Modern, first_column: u16) -> LegalMove {
    let steering = Course::of(game).accepted_presses(choice.start, &choice.route, PAUSE);
    let decision = choice.decision(PAUSE, steering, PAUSE);
    let place = label::of(decision.landing);
    let label = if choice.holds { format!("hold {place}") } else { place };
    decision.plan(game, first_column).labelled(label)
}
