//! Builders for the types of the extras.

use crate::{BoardScale, Chosen, FollowUp, Preferences, SettingValue};

impl FollowUp {
    /// A match with the same settings. With an empty `label`, the host calls it the next level.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), settings: Vec::new() }
    }

    /// Changes a number setting.
    pub fn number(self, id: impl Into<String>, number: impl Into<i64>) -> Self {
        self.with(id.into(), SettingValue::Number(number.into()))
    }

    /// Changes a choice setting.
    pub fn choice(self, id: impl Into<String>, choice: impl Into<String>) -> Self {
        self.with(id.into(), SettingValue::Choice(choice.into()))
    }

    /// Changes a text setting.
    pub fn text(self, id: impl Into<String>, text: impl Into<String>) -> Self {
        self.with(id.into(), SettingValue::Text(text.into()))
    }

    fn with(mut self, id: String, value: SettingValue) -> Self {
        self.settings.push(Chosen { id, value });
        self
    }
}

impl Preferences {
    /// Leaves everything to the host.
    pub const fn new() -> Self {
        Self {
            recommended_mode: None,
            board_scales: Vec::new(),
            tail_panels: Vec::new(),
            letters_yield: false,
            resign_action: None,
            soft_drop_action: None,
            default_strength: None,
        }
    }

    /// Names the mode that the menu previews, and preselects for a newcomer.
    pub fn recommended_mode(self, mode: impl Into<String>) -> Self {
        Self { recommended_mode: Some(mode.into()), ..self }
    }

    /// Keeps a board from being enlarged beyond `largest`, from 1 to 4.
    pub fn largest_scale(mut self, board: impl Into<String>, largest: u8) -> Self {
        self.board_scales.push(BoardScale { board: board.into(), largest });
        self
    }

    /// Has a panel show its last lines when it does not fit.
    pub fn tail_panel(mut self, panel: impl Into<String>) -> Self {
        self.tail_panels.push(panel.into());
        self
    }

    /// Has letters typed at a command prompt, even those that are keys. Entered alone, one does its action.
    pub fn letters_yield(self) -> Self {
        Self { letters_yield: true, ..self }
    }

    /// Names the action that the host's Resign presses. It must give up at once, in turn or out of it.
    pub fn resign_action(self, action: impl Into<String>) -> Self {
        Self { resign_action: Some(action.into()), ..self }
    }

    /// Names the action that repeats with no delay, at the player's soft drop speed.
    pub fn soft_drop_action(self, action: impl Into<String>) -> Self {
        Self { soft_drop_action: Some(action.into()), ..self }
    }

    /// Names the strength that the computer has unless the player chooses, in place of the middle one.
    pub fn default_strength(self, strength: impl Into<String>) -> Self {
        Self { default_strength: Some(strength.into()), ..self }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self::new()
    }
}
