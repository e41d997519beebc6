//! Names the latest clear beside its well. A message would go with the player's next key.

use ficha_sdk::prelude::*;

use crate::rules::modern::{Callout, Modern};
use crate::texts;

/// Adds at least `rows` lines to the panel, blank if need be, so that what follows it keeps its place.
pub fn add_to(panel: Panel, game: &Modern, rows: usize, language: Language) -> Panel {
    let mut lines = game.callout().map(|callout| lines(callout, language)).unwrap_or_default();
    lines.resize(lines.len().max(rows), Span::plain(""));
    lines.into_iter().fold(panel, |panel, line| panel.line([line]))
}

fn lines(Callout { feat, attack, .. }: Callout, language: Language) -> Vec<Span> {
    let bold = |text: String, hue| Span::new(text, Style::from(hue).with(Emphasis::BOLD));
    let hue = match feat.clear {
        clear if clear.spin.is_some() => Hue::Purple,
        clear if clear.is_difficult() => Hue::Cyan,
        _ => Hue::Ink,
    };
    let mut lines = vec![bold(texts::clear_name(feat.clear, language).into(), hue)];
    if feat.empties_well {
        lines.push(bold(text!(language, "All clear!", "¡Tablero limpio!"), Hue::Pink));
    }
    if feat.is_back_to_back {
        lines.push(bold(text!(language, "Back-to-back", "Consecutivo"), Hue::Yellow));
    }
    if feat.combo > 0 {
        lines.push(bold(format!("Combo {}", feat.combo), Hue::Green));
    }
    if attack.cancelled > 0 {
        let rows = texts::rows(attack.cancelled, language);
        lines.push(bold(text!(language, "Cancels {rows}", "Anula {rows}"), Hue::Blue));
    }
    if attack.delivered > 0 {
        let rows = texts::rows(attack.delivered, language);
        lines.push(bold(text!(language, "Sends {rows}", "Envía {rows}"), Hue::Orange));
    }
    lines
}
