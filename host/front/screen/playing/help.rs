//! The text of the help dialog.

use super::Playing;
use super::commands::Command;
use crate::config::Control;
use crate::contract::Hue;
use crate::render::{ACCENT, Line, cells, keys_label};
use crate::text::{Language, pad, say, width};

impl Playing {
    /// The keys in force, then the game's help and the mode's.
    pub(super) fn help(&self, columns: u16, language: Language) -> Vec<Line> {
        let played = &self.session.played;
        let label = |control: &Control| match control.seat {
            None => control.label.clone(),
            Some(seat) => format!("{} ({})", control.label, played.setup().name(seat)),
        };
        let mut keys: Vec<_> = self
            .keymap
            .controls
            .iter()
            .map(|control| (keys_label(control, language), label(control)))
            .collect();
        let host_keys = [
            (
                Command::Pause,
                if self.p_pauses() { "Esc P" } else { "Esc" },
                say!(language, "command-pause"),
            ),
            (Command::Hint, "F2 Ctrl-G", say!(language, "command-hint")),
            (Command::Rewind, "F3 Ctrl-B", say!(language, "command-rewind")),
            (Command::Restart, "F5 Ctrl-R", say!(language, "command-restart")),
            (Command::Leave, "Ctrl-C", say!(language, "command-quit")),
        ];
        let host_keys =
            host_keys.into_iter().filter(|(command, ..)| self.refusal(*command).is_none());
        keys.extend(host_keys.map(|(_, key, label)| (key.into(), label)));

        let mut lines = key_columns(&keys, columns);
        for help in [&played.game().manifest(language).help, &played.mode(language).help] {
            if !help.is_empty() {
                lines.push(Line::default());
                lines.extend(Line::wrapped(help, Hue::Ink, columns));
            }
        }
        lines
    }
}

/// Keys beside what they do, in two columns if those fit.
fn key_columns(keys: &[(String, String)], columns: u16) -> Vec<Line> {
    let widest = |part: fn(&(String, String)) -> &String| {
        keys.iter().map(|entry| width(part(entry))).max().unwrap_or(0) + 2
    };
    let (key_width, label_width) = (widest(|entry| &entry.0), widest(|entry| &entry.1));
    let rows = if cells(2 * (key_width + label_width)) <= columns {
        keys.len().div_ceil(2)
    } else {
        keys.len()
    };
    let row = |first: usize| {
        let entries = keys.iter().skip(first).step_by(rows);
        entries.fold(Line::default(), |line, (key, label)| {
            line.and(pad(key, key_width), ACCENT).and(pad(label, label_width), Hue::Ink)
        })
    };
    (0..rows).map(row).collect()
}
