//! Names the latest clear beside its well. A message would go with the player's next key.

use ficha_sdk::prelude::*;

use crate::rules::event::Callout;
use crate::rules::modern::Modern;
use crate::texts;

/// Adds at least `rows` lines to the panel, blank if need be, so that what follows it keeps its place.
pub fn add_to(panel: Panel, game: &Modern, rows: usize, language: Language) -> Panel {
    let bold = |(text, hue): (String, Hue)| Span::new(text, Style::from(hue).with(Emphasis::BOLD));
    let words = game.callout().map(|callout| words(callout, language)).unwrap_or_default();
    let mut lines: Vec<_> = words.into_iter().map(bold).collect();
    lines.resize(lines.len().max(rows), Span::plain(""));
    lines.into_iter().fold(panel, |panel, line| panel.line([line]))
}

/// The clear's name, and then each thing about it.
pub fn words(Callout { feat, attack, .. }: Callout, language: Language) -> Vec<(String, Hue)> {
    let hue = match feat.clear {
        clear if clear.spin.is_some() => Hue::Purple,
        clear if clear.is_difficult() => Hue::Cyan,
        _ => Hue::Ink,
    };
    let mut lines = vec![(texts::clear_name(feat.clear, language).into(), hue)];
    if feat.empties_well {
        lines.push((text!(language, "All clear!", "¡Tablero limpio!"), Hue::Pink));
    }
    if feat.is_back_to_back {
        lines.push((text!(language, "Back-to-back", "Consecutivo"), Hue::Yellow));
    }
    if feat.combo > 0 {
        lines.push((format!("Combo {}", feat.combo), Hue::Green));
    }
    if attack.cancelled > 0 {
        let rows = texts::rows(attack.cancelled, language);
        lines.push((text!(language, "Cancels {rows}", "Anula {rows}"), Hue::Blue));
    }
    if attack.delivered > 0 {
        let rows = texts::rows(attack.delivered, language);
        lines.push((text!(language, "Sends {rows}", "Envía {rows}"), Hue::Orange));
    }
    lines
}
