//! The keys, as the help dialog lists them.

use super::MatchScreen;
use crate::contract::Hue;
use crate::player::Control;
use crate::render::{ACCENT, Line, cells, keys_label};
use crate::session::MatchCommand;
use crate::text::{Language, pad, say, width};

impl MatchScreen {
    fn escape_label(&self, language: Language) -> String {
        if self.page.can_pause {
            say!(language, "command-pause")
        } else {
            say!(language, "command-menu")
        }
    }

    pub(super) fn key_help(&self, columns: u16, language: Language) -> Vec<Line> {
        let info = &self.page.info;
        let label = |control: &Control| match control.seat {
            None => control.label.clone(),
            Some(seat) => format!("{} ({})", control.label, info.name(seat)),
        };
        let resign_action = info.resign_action.as_ref();
        let mut keys: Vec<_> = self
            .keymap()
            .controls
            .iter()
            .filter(|control| {
                control.seat.is_none_or(|seat| self.page.playable_seats.contains(&seat))
            })
            .filter(|control| !control.keys.is_empty() || Some(&control.action) != resign_action)
            .map(|control| (keys_label(control, language), label(control)))
            .collect();
        let host_keys = [
            (
                MatchCommand::Pause,
                if self.p_pauses() { "Esc P" } else { "Esc" },
                self.escape_label(language),
            ),
            (MatchCommand::Hint, "F2 Ctrl-G", say!(language, "command-hint")),
            (MatchCommand::Rewind, "F3 Ctrl-B", say!(language, "command-rewind")),
            (
                MatchCommand::OfferRestart,
                if self.r_retries() { "R F5 Ctrl-R" } else { "F5 Ctrl-R" },
                say!(language, "command-restart"),
            ),
            (MatchCommand::Leave, "Ctrl-C", say!(language, "command-quit")),
        ];
        let is_allowed =
            |command: &MatchCommand| *command == MatchCommand::Leave || self.allows(command);
        let host_keys = host_keys.into_iter().filter(|(command, ..)| is_allowed(command));
        keys.extend(host_keys.map(|(_, keys, label)| (keys.into(), label)));
        keys.extend(self.has_sound.then(|| ("F6 Ctrl-N".into(), say!(language, "command-mute"))));
        key_columns(&keys, columns)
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
