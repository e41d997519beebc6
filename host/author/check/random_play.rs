//! Plays a match with seeded random input, sensible and not.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::advice::advice;
use crate::contract::{Button, Input, Mode, Position, Seat, SettingKind, View};
use crate::error::Result;
use crate::play::{Match, offered_settings};
use crate::room::Room;
use crate::text::Language;

pub(super) type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Input and ticks go on coming after the end.
const STEPS_AFTER_THE_END: u32 = 12;
const LONGEST_WAIT: u32 = 240;
const CHARACTERS: [char; 10] = ['a', 'E', 's', 'z', '1', '0', ' ', '-', 'ñ', '日'];
const ODD_LINES: [&str; 10] =
    ["", " ", "-1 -1", "0", "1,2", "y", "SÍ", "99999999999999999999", "1 x", "ñ日本 🍎"];

/// A value for each of the mode's settings, often an extreme one.
pub(super) fn choices(mode: &Mode, rng: &mut Rng) -> Vec<(String, String)> {
    let settings = offered_settings(mode, Language::English).into_iter();
    let mut value = |kind| match kind {
        SettingKind::Choice { choices, default } => {
            choices.choose(rng).map_or(default, |choice| choice.id.clone())
        }
        SettingKind::Number { least, most, .. } => {
            [least, most, rng.random_range(least..=most)][rng.random_range(0..3)].to_string()
        }
        SettingKind::Text { longest, .. } => word(longest.min(200).into(), rng),
    };
    settings.map(|setting| (setting.id, value(setting.kind))).collect()
}

/// With `is_guided`, most steps are the computer player's, which takes the match further.
pub(super) fn play(room: &mut Room, steps: u32, is_guided: bool, rng: &mut Rng) -> Result<()> {
    let is_guided = is_guided && room.played.rules().top_strength().is_some();
    let time_share = if room.played.rules().is_real_time() { 0.4 } else { 0.15 };
    let mut steps_after_the_end = 0;
    for _ in 0..steps {
        let view = room.view()?;
        steps_after_the_end += u32::from(view.outcome.is_some());
        if steps_after_the_end > STEPS_AFTER_THE_END {
            break;
        }
        let active = view.active.choose(rng).copied().filter(|_| rng.random_ratio(7, 8));
        let anyone = rng.random_range(0..room.played.setup().players.len() as Seat);
        match active {
            Some(seat) if is_guided && rng.random_ratio(3, 4) => follow_advice(room, seat)?,
            _ if rng.random_bool(time_share) => room.tick(rng.random_range(1..=30))?,
            _ => act(&mut room.played, active.unwrap_or(anyone), rng)?,
        }
    }
    Ok(())
}

fn follow_advice(room: &mut Room, seat: Seat) -> Result<()> {
    match advice(&mut room.played, seat, 0)?.steps {
        // An animation may be holding it up.
        steps if steps.is_empty() => room.tick(10),
        steps => room.play_plan(seat, steps, LONGEST_WAIT),
    }
}

fn act(played: &mut Match, seat: Seat, rng: &mut Rng) -> Result<()> {
    // The view that a script has when this seat acts.
    let viewer = Some(seat).filter(|_| played.setup().players.len() > 1);
    let view = played.view(viewer, Language::English)?;
    let action = played.rules().actions.choose(rng).map(|action| action.id.clone());
    let input = match (rng.random_range(0..20), action) {
        (0..2, Some(action)) if played.rules().can_hold(&action) => {
            return played.release(seat, &action).map(drop);
        }
        (2..4, Some(action)) => Input::Press(action),
        (0..11, Some(action)) => return played.tap(seat, &action).map(drop),
        (0..4 | 11..14, _) => click(&view, rng),
        (4..8 | 14..=18, _) => Input::Line(line(&view, rng)),
        _ if rng.random() => {
            [Input::Backspace, Input::SeatLeft, Input::SeatReturned][rng.random_range(0..3)].clone()
        }
        _ => Input::Character(character(rng)),
    };
    played.input(seat, &input).map(drop)
}

/// Mostly on the main board, and now and then beyond its edge.
fn click(view: &View, rng: &mut Rng) -> Input {
    let board =
        view.side_boards.choose(rng).filter(|_| rng.random_ratio(1, 4)).unwrap_or(&view.board);
    let mut along =
        |length| if rng.random_ratio(1, 30) { u16::MAX } else { rng.random_range(0..=length) };
    let position = Position { row: along(board.height), column: along(board.width) };
    let buttons = [Button::Primary, Button::Primary, Button::Secondary, Button::Middle];
    Input::Click { board: board.id.clone(), position, button: buttons[rng.random_range(0..4)] }
}

/// Mostly numbers that could be coordinates.
fn line(view: &View, rng: &mut Rng) -> String {
    let largest = view.board.width.max(view.board.height) + 1;
    match rng.random_range(0..10) {
        0..6 => {
            let count = [1, 2, 2, 4][rng.random_range(0..4)];
            let numbers: Vec<_> =
                (0..count).map(|_| rng.random_range(0..=largest).to_string()).collect();
            numbers.join(" ")
        }
        6 => word(600, rng),
        7 => word(5, rng),
        _ => ODD_LINES[rng.random_range(0..ODD_LINES.len())].into(),
    }
}

fn word(longest: usize, rng: &mut Rng) -> String {
    let word: String = (0..rng.random_range(0..=longest)).map(|_| character(rng)).collect();
    word.trim().into()
}

fn character(rng: &mut Rng) -> char {
    CHARACTERS[rng.random_range(0..CHARACTERS.len())]
}
