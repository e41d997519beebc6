//! What a page needs: how a finger or a mouse plays, a legend for its pictures, and what a screen reader calls the tiles.

use ficha_sdk::media::{Pointing, TileName};
use ficha_sdk::prelude::*;

use crate::controls::Question;
use crate::rules::{Kind, Placement, Side};
use crate::state::Ghosts;
use crate::texts::Texts;
use crate::view::{Appearance, Figure, Mark, hue};

/// The characters of a player's name that fit in a tile's.
const LONGEST_NAME: usize = 24;

pub fn pointing(ghosts: &Ghosts, texts: Texts<'_>) -> Pointing {
    let Ghosts { game, controls, .. } = ghosts;
    let is_asked = game.ending().is_none() && texts.reader != Some(game.turn().other());
    let question = is_asked.then(|| controls.question(game));
    // Placing is done in a seat's private view, and no other scene may change with it.
    let is_private = game.unplaced().is_some() && texts.reader.is_none();
    // Only the prompt says that a typed row still lacks its column.
    let prompt = question
        .filter(|_| !is_private && controls.typed_row().is_none())
        .and_then(|question| texts.question_for_pointing(game, question));
    let needs_cancel = question == Some(Question::Resignation)
        || texts.reader.is_some_and(|side| game.may_take_back(side));
    // Only a duel has the action, and only a duel has no limit of moves.
    let has_peek = game.options().move_limit.is_none();
    // On a screen of their own, a player's kinds are always in sight.
    let are_kinds_hidden = game.options().placement == Placement::Manual
        && game.unplaced().is_none()
        && !texts.players.are_apart();
    let needs_peek = is_asked && are_kinds_hidden;
    // With a row typed or a resignation to confirm, `cancel` would forget those too.
    let is_only_picked = matches!(question, Some(Question::Destination(_) | Question::Retry))
        && controls.typed_row().is_none();
    let drag_action = is_only_picked.then(|| "cancel".into());
    Pointing { prompt, drag_action, ..Pointing::new() }
        .needless_actions(Direction::ALL.map(Direction::id))
        .needless_actions(["select"])
        .needless_actions((!needs_cancel).then_some("cancel"))
        .needless_actions((has_peek && !needs_peek).then_some("peek"))
}

/// The view's panel explains glyphs and numbered rows, where a page has faces and doors.
pub fn sides(Ghosts { game, controls, .. }: &Ghosts, texts: Texts<'_>) -> Panel {
    let Texts { language, players, reader } = texts;
    let mut panel = Panel::new("sides", "");
    for side in Side::BOTH {
        let has_turn = game.ending().is_none() && game.turn() == side;
        let name = format!("{} {}", if has_turn { "●" } else { "○" }, players.name(side));
        let goal = match side {
            Side::One => language.pick(" exits at the top", " sale por arriba"),
            Side::Two => language.pick(" exits at the bottom", " sale por abajo"),
        };
        let style = Style::from(hue(side, None)).with(Emphasis::BOLD);
        panel = panel.line([Span::new(name, style), Span::new(goal, Hue::Muted)]);
    }
    let knows_kinds = reader.is_some() && game.options().placement == Placement::Manual;
    if knows_kinds || controls.shown_ending(game).is_some() {
        let key = language.pick(
            "A good ghost smiles, and a bad one has horns.",
            "El fantasma bueno sonríe, y el malo tiene cuernos.",
        );
        panel = panel.line([Span::new(key, Hue::Muted)]);
    }
    panel
}

/// Names only what `cells` show, so it knows no more than the view.
pub fn tile_names(cells: &[Appearance], texts: Texts<'_>) -> Vec<TileName> {
    let mut names: Vec<TileName> = Vec::new();
    for &cell in cells {
        let id = cell.id();
        if names.iter().all(|named| named.id != id) {
            names.push(TileName { id, name: tile_name(cell, texts) });
        }
    }
    names
}

fn tile_name(cell: Appearance, Texts { language, players, .. }: Texts<'_>) -> String {
    let name = match cell.figure {
        Figure::Floor => text!(language, "empty", "vacía"),
        Figure::Exit(_) => text!(language, "exit", "salida"),
        Figure::Ghost(side, kind) => {
            let owner: String = players.name(side).chars().take(LONGEST_NAME).collect();
            let ghost = match kind {
                None => language.pick("ghost", "fantasma"),
                Some(Kind::Good) => language.pick("good ghost", "fantasma bueno"),
                Some(Kind::Bad) => language.pick("bad ghost", "fantasma malo"),
            };
            text!(language, "{owner}'s {ghost}", "{ghost} de {owner}")
        }
    };
    match cell.mark {
        Some(Mark::Selected) => text!(language, "{name}, chosen", "{name}, elegido"),
        Some(Mark::Target) => text!(language, "{name}, can go here", "{name}, puede ir aquí"),
        _ => name,
    }
}
