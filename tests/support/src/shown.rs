//! The words that a page would show for the messages that it has had.

use serde_json::{Value, json};

/// The parts of each kind of screen that people read, as JSON pointers.
const MENU: [&str; 6] =
    ["/game", "/account", "/title", "/notices", "/body", "/question/text/label"];
const MATCH: [&str; 8] = [
    "/to_beat",
    "/room/waiting",
    "/messages",
    "/prompt/text",
    "/notice",
    "/dialog/title",
    "/dialog/text",
    "/dialog/kind/over",
];
const REPLAY: [&str; 5] = ["/game", "/mode", "/viewer", "/messages", "/notice"];

#[derive(Debug, Default)]
pub(crate) struct Shown {
    /// The type of the last message that has a screen of its own.
    pub kind: String,
    /// The last message of each type.
    pub last: Value,
    stats: Value,
    panels: Value,
}

impl Shown {
    pub fn follow(&mut self, message: &Value) {
        let kind = message["type"].as_str().unwrap();
        if ["menu", "waiting", "match", "replay"].contains(&kind) {
            self.kind = kind.into();
        }
        if kind == "view" {
            for (part, name) in [(&mut self.stats, "stats"), (&mut self.panels, "panels")] {
                message.get(name).into_iter().for_each(|changed| part.clone_from(changed));
            }
        }
        self.last[kind] = message.clone();
    }

    /// `None` before the first screen, and on the text-only page.
    pub fn text(&self) -> Option<String> {
        let screen = self.last.get(&self.kind)?;
        let parts = |pointers: &[&str]| -> Vec<String> {
            pointers.iter().filter_map(|pointer| screen.pointer(pointer)).map(words).collect()
        };
        let view = || vec![words(&self.stats), words(&self.panels)];
        let lines = match &*self.kind {
            "menu" => {
                let line =
                    |item: &Value| words(&json!([item["key"], item["label"], item["value"]]));
                let items = entries(&screen["question"]["menu"]).iter().map(line);
                [parts(&MENU), items.collect()].concat()
            }
            "match" => {
                let choices = entries(&screen["dialog"]["choices"]).iter();
                let labels = choices.map(|choice| words(&choice["label"])).collect();
                [vec![words(&self.last["info"]["names"])], view(), parts(&MATCH), labels].concat()
            }
            "replay" => [view(), parts(&REPLAY)].concat(),
            _ => vec![words(screen)],
        };
        Some(lines.join("\n"))
    }

    /// The message that chooses the last item or choice with `label` in its own.
    pub fn choosing(&self, label: &str) -> Option<Value> {
        let screen = self.last.get(&self.kind)?;
        let is_meant = |entry: &Value| entry["label"].as_str().unwrap().contains(label);
        if let Some(item) = entries(&screen["question"]["menu"]).iter().rposition(is_meant) {
            let (question, answer) = (&screen["number"], json!({ "item": item }));
            return Some(json!({ "type": "answer", "question": question, "answer": answer }));
        }
        let choice = entries(&screen["dialog"]["choices"]).iter().rfind(|each| is_meant(each))?;
        Some(json!({ "type": "match", "command": choice["command"] }))
    }
}

fn entries(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Every string in `value`. Those of a list of strings share a line.
fn words(value: &Value) -> String {
    let (parts, gap): (Vec<_>, _) = match value {
        Value::String(text) => return text.clone(),
        Value::Array(all) => {
            let is_flat = all.iter().all(|each| !each.is_array() && !each.is_object());
            (all.iter().collect(), if is_flat { " " } else { "\n" })
        }
        Value::Object(fields) => (
            fields.iter().filter(|(name, _)| *name != "tone").map(|(_, each)| each).collect(),
            "\n",
        ),
        _ => return String::new(),
    };
    let parts: Vec<_> = parts.into_iter().map(words).filter(|part| !part.is_empty()).collect();
    parts.join(gap)
}
