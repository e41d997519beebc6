//! The rules of the contract that its types cannot state. Each error names the field as the WIT does.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::bot::{LegalMove, Profile};
use super::{
    Board, FollowUp, Input, LARGEST_SCALE, LONGEST_LINE, LONGEST_PROGRESS, Manifest, Mode, Panel,
    Plan, Preferences, Setting, SettingKind, Step, View,
};
use crate::text::{Phrase, phrase, shorten};

type Checked = Result<(), Phrase>;

/// The settings that the host adds to a mode.
pub(crate) const PLAYERS_SETTING: &str = "players";
/// The strength of the computer player that the host supplies.
pub(crate) const RANDOM_STRENGTH: &str = "random";
pub(crate) const STRENGTH_SETTING: &str = "strength";

/// Ids end up in file names, scripts and `config.toml`, so they are kept plain.
pub(crate) fn is_id(text: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    (1..=40).contains(&text.len()) && text.bytes().all(is_plain) && !text.starts_with(['-', '_'])
}

pub(crate) fn manifest(manifest: &Manifest) -> Checked {
    id("manifest.id", &manifest.id)?;
    count("manifest.modes", manifest.modes.len(), 1..=32)?;
    distinct_ids("mode.id", manifest.modes.iter().map(|mode| &mode.id))?;
    manifest.modes.iter().try_for_each(|each| {
        mode(each).map_err(|error| phrase!("nonsense-in-mode", mode = &each.id, error = error))
    })
}

fn mode(mode: &Mode) -> Checked {
    let seats = &mode.seats;
    within("tick-rate", mode.tick_rate, 1..=240)?;
    within("seats.least", seats.least, 1..=16)?;
    within("seats.most", seats.most, seats.least..=16)?;
    count("seats.computer", seats.computer.len(), 0..=seats.most.into())?;
    seats
        .computer
        .iter()
        .try_for_each(|&seat| within("seats.computer", seat, 0..=seats.most - 1))?;
    count("strengths", mode.strengths.len(), usize::from(!seats.computer.is_empty())..=16)?;
    distinct_ids("strengths", mode.strengths.iter().map(|strength| &strength.id))?;
    settings(&mode.settings)?;
    actions(mode)
}

fn settings(settings: &[Setting]) -> Checked {
    count("settings", settings.len(), 0..=16)?;
    distinct_ids("setting.id", settings.iter().map(|setting| &setting.id))?;
    for setting in settings {
        if [PLAYERS_SETTING, STRENGTH_SETTING].contains(&setting.id.as_str()) {
            return Err(phrase!("nonsense-host-setting", id = &setting.id));
        }
        if let SettingKind::Choice { choices, .. } = &setting.kind {
            count("choices", choices.len(), 1..=64)?;
            distinct_ids("choice.id", choices.iter().map(|choice| &choice.id))?;
        }
        setting.parse(&setting.default_value().to_string())?;
    }
    Ok(())
}

fn actions(mode: &Mode) -> Checked {
    count("actions", mode.actions.len(), 0..=64)?;
    distinct_ids("action.id", mode.actions.iter().map(|action| &action.id))?;
    let mut bound = HashSet::new();
    for action in &mode.actions {
        count("action.bindings", action.bindings.len(), 0..=64)?;
        for binding in &action.bindings {
            if !binding.key.is_claimable() {
                let key = binding.key.to_string().escape_unicode().to_string();
                return Err(phrase!("nonsense-host-key", action = &action.id, key = key));
            }
            within("binding.seat", binding.seat.unwrap_or(0), 0..=mode.seats.most - 1)?;
            if !bound.insert((binding.key, binding.seat)) {
                let value = binding.key.to_string();
                return Err(phrase!("nonsense-twice", field = "binding.key", value = value));
            }
        }
    }
    Ok(())
}

pub(super) fn panels(field: &'static str, panels: &[Panel]) -> Checked {
    count(field, panels.len(), 0..=16)?;
    distinct_ids("panel.id", panels.iter().map(|panel| &panel.id))?;
    panels.iter().try_for_each(|panel| count("panel.lines", panel.lines.len(), 0..=200))?;
    let mut lines = panels.iter().flat_map(|panel| &panel.lines);
    lines.try_for_each(|spans| count("panel.lines.spans", spans.len(), 0..=256))
}

pub(crate) fn view(view: &View, seats: usize) -> Checked {
    count("view.side-boards", view.side_boards.len(), 0..=16)?;
    distinct_ids("board.id", view.boards().map(|board| &board.id))?;
    view.boards().try_for_each(board)?;
    count("view.stats", view.stats.len(), 0..=32)?;
    distinct_ids("stat.id", view.stats.iter().map(|stat| &stat.id))?;
    panels("view.panels", &view.panels)?;
    count("view.messages", view.messages.len(), 0..=64)?;
    count("view.active", view.active.len(), 0..=seats)?;
    view.active.iter().try_for_each(|&seat| index("view.active", seat.into(), seats))?;
    if let Some(outcome) = &view.outcome {
        count("outcome.seats", outcome.seats.len(), seats..=seats)?;
        outcome.seats.iter().try_for_each(|seat| within("standing.rank", seat.rank, 1..=16))?;
    }
    Ok(())
}

fn board(board: &Board) -> Checked {
    let (width, height) = (usize::from(board.width), usize::from(board.height));
    within("board.width", board.width, 0..=200)?;
    within("board.height", board.height, 0..=100)?;
    within("board.cell-width", board.cell_width, 1..=16)?;
    count("board.cells", board.cells.len(), width * height..=width * height)?;
    count("board.palette", board.palette.len(), 0..=4096)?;
    if let Some(largest) = board.cells.iter().copied().reduce(u16::max) {
        index("board.cells", largest.into(), board.palette.len())?;
    }
    for tile in &board.palette {
        id("tile.id", &tile.id)?;
        count("tile.sprites", tile.sprites.len(), 0..=3)?;
        tile.sprites
            .iter()
            .try_for_each(|sprite| count("sprite.rows", sprite.rows.len(), 2..=4))?;
    }
    for (field, labels, wanted) in [
        ("board.row-labels", &board.row_labels, height),
        ("board.column-labels", &board.column_labels, width),
    ] {
        if !labels.is_empty() {
            count(field, labels.len(), wanted..=wanted)?;
        }
    }
    if let Some(focus) = board.focus.position() {
        index("board.focus.row", focus.row.into(), height)?;
        index("board.focus.column", focus.column.into(), width)?;
    }
    Ok(())
}

pub(crate) fn plan(plan: &Plan) -> Checked {
    count("plan.cells", plan.cells.len(), 0..=256)?;
    steps(&plan.steps)
}

pub(crate) fn legal_moves(moves: &[LegalMove]) -> Checked {
    count("legal-moves", moves.len(), 0..=4096)?;
    let mut labels = HashSet::new();
    moves.iter().try_for_each(|each| match labels.insert(&each.label) {
        true => count("legal-move.steps", each.plan.steps.len(), 1..=1024).and(plan(&each.plan)),
        false => Err(phrase!("moves-same-label", label = shorten(&each.label, 40))),
    })
}

pub(crate) fn profile(profile: &Profile) -> Checked {
    id("id", &profile.id)?;
    id("game", profile.game.rsplit('/').next().unwrap_or_default())?;
    count("title", profile.title.trim().chars().count(), 1..=80)
}

pub(crate) fn steps(steps: &[Step]) -> Checked {
    count("plan.steps", steps.len(), 0..=1024)?;
    steps.iter().try_for_each(|step| match step {
        Step::Send(
            Input::Press(text) | Input::Release(text) | Input::Click { board: text, .. },
        ) => id("plan.steps", text),
        Step::Send(Input::Line(line)) => count("input.line", line.len(), 0..=LONGEST_LINE),
        Step::Send(_) | Step::Wait(_) => Ok(()),
    })
}

pub(crate) fn preferences(preferences: &Preferences, manifest: &Manifest) -> Checked {
    let Preferences { recommended_mode, board_scales, tail_panels, .. } = preferences;
    count("board-scales", board_scales.len(), 0..=64)?;
    distinct_ids("board-scale.board", board_scales.iter().map(|(board, _)| board))?;
    let mut scales = board_scales.iter();
    scales
        .try_for_each(|(_, largest)| within("board-scale.largest", *largest, 1..=LARGEST_SCALE))?;
    count("tail-panels", tail_panels.len(), 0..=64)?;
    distinct_ids("tail-panels", tail_panels.iter())?;
    if let Some(id) = recommended_mode {
        known("recommended-mode", id, manifest.mode(id))?;
    }
    if let Some(id) = &preferences.default_strength {
        let mut strengths = manifest.modes.iter().flat_map(|mode| &mode.strengths);
        known("default-strength", id, strengths.find(|strength| strength.id == *id))?;
    }
    let actions = [
        ("resign-action", &preferences.resign_action),
        ("soft-drop-action", &preferences.soft_drop_action),
    ];
    for (field, id) in actions {
        if let Some(id) = id {
            known(field, id, manifest.modes.iter().find_map(|mode| mode.action(id)))?;
        }
    }
    Ok(())
}

pub(crate) fn table_settings(ids: &[String], mode: &Mode) -> Checked {
    count("table-settings", ids.len(), 0..=16)?;
    distinct_ids("table-settings", ids.iter())?;
    ids.iter().try_for_each(|id| known("table-settings", id, mode.setting(id)).map(drop))
}

/// Each may allow no value that the manifest's does not.
pub(crate) fn offered_settings(offered: &[Setting], mode: &Mode) -> Checked {
    use SettingKind::{Choice, Number, Text};
    settings(offered)?;
    offered.iter().try_for_each(|setting| {
        let whole = known("offered-settings", &setting.id, mode.setting(&setting.id))?;
        let is_narrower = match (&setting.kind, &whole.kind) {
            (Choice { choices, .. }, Choice { .. }) => {
                choices.iter().all(|choice| whole.parse(&choice.id).is_ok())
            }
            (Number { least, most, .. }, Number { least: lowest, most: highest, .. }) => {
                lowest <= least && most <= highest
            }
            (Text { longest, .. }, Text { longest: limit, .. }) => longest <= limit,
            _ => false,
        };
        if is_narrower { Ok(()) } else { Err(phrase!("nonsense-wider", id = &setting.id)) }
    })
}

pub(crate) fn follow_up(follow_up: &FollowUp, mode: &Mode) -> Checked {
    count("follow-up.settings", follow_up.settings.len(), 0..=16)?;
    follow_up.settings.iter().try_for_each(|(id, value)| {
        known("follow-up.settings", id, mode.setting(id))?.parse(&value.to_string()).map(drop)
    })
}

pub(crate) fn progress(progress: &str) -> Checked {
    match progress.len() {
        ..=LONGEST_PROGRESS => Ok(()),
        size => Err(phrase!("nonsense-progress", size = size, limit = LONGEST_PROGRESS)),
    }
}

/// `found` is what the manifest has under this id.
fn known<T>(field: &str, id: &str, found: Option<T>) -> Result<T, Phrase> {
    found.ok_or_else(|| phrase!("nonsense-unknown", field = field, value = shorten(id, 48)))
}

fn id(field: &str, text: &str) -> Checked {
    if is_id(text) {
        Ok(())
    } else {
        Err(phrase!("nonsense-id", field = field, value = shorten(text, 48)))
    }
}

/// Lists are counted first, so comparing every pair is cheap.
pub(super) fn distinct_ids<'a>(field: &str, ids: impl Iterator<Item = &'a String>) -> Checked {
    let mut seen = Vec::new();
    for each in ids {
        id(field, each)?;
        if seen.contains(&each) {
            return Err(phrase!("nonsense-twice", field = field, value = each));
        }
        seen.push(each);
    }
    Ok(())
}

pub(super) fn within<T: Copy + PartialOrd + Into<i128>>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    let [value, least, most] = [value, *range.start(), *range.end()].map(T::into);
    Err(phrase!("nonsense-range", field = field, value = value, least = least, most = most))
}

pub(super) fn count(field: &str, count: usize, range: RangeInclusive<usize>) -> Checked {
    match range.into_inner() {
        (least, most) if (least..=most).contains(&count) => Ok(()),
        (least, most) if least == most => {
            Err(phrase!("nonsense-exact-count", field = field, count = count, wanted = least))
        }
        (least, most) => {
            Err(phrase!("nonsense-count", field = field, count = count, least = least, most = most))
        }
    }
}

pub(super) fn index(field: &str, index: usize, length: usize) -> Checked {
    if index < length {
        return Ok(());
    }
    Err(phrase!("nonsense-index", field = field, index = index, length = length))
}
