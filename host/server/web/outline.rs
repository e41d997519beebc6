//! An outline as the page reads it.

use serde_json::{Value, json};

use super::events::name_of;
use super::runs::rgb_of_hue;
use crate::contract::Hue;
use crate::front::screen::{LabelledKey, Outline};
use crate::look::Look;
use crate::render::ACCENT;
use crate::text::Language;

pub(super) fn to_json(outline: &Outline, look: Look, language: Language) -> Value {
    let colour = |hue| rgb_of_hue(look.palette, hue);
    let keys = |keys: &[LabelledKey]| -> Vec<_> {
        let named = keys.iter().filter_map(|(stroke, label)| Some((name_of(*stroke)?, label)));
        named.map(|(key, label)| json!({ "key": key, "label": label })).collect()
    };
    let field = outline.field.as_ref().map(|field| {
        json!({
            "column": field.area.x,
            "row": field.area.y,
            "columns": field.area.width,
            "label": field.label,
            "kind": field.kind,
            "value": field.value,
        })
    });
    let sizes = (outline.sizes.iter())
        .map(|(size, scale)| json!({ "columns": size.width, "rows": size.height, "scale": scale }));
    json!({
        "language": language.tag(),
        "title": outline.title,
        "theme": {
            "paper": colour(Hue::Paper),
            "ink": colour(Hue::Ink),
            "accent": colour(ACCENT),
            "muted": colour(Hue::Muted),
            "shade": colour(Hue::Shade),
        },
        "screen": outline.screen,
        "real_time": outline.is_real_time,
        "probed": outline.needs_link,
        "address": outline.address,
        "depth": outline.depth,
        "share": outline.share,
        "download": outline.download,
        "buttons": keys(&outline.buttons),
        "pad": keys(&outline.pad),
        "field": field,
        "prompt": outline.prompt,
        "sizes": sizes.collect::<Vec<_>>(),
    })
}
