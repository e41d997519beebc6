//! What a game says through the extras of the contract.

use super::{Choice, Manifest, SettingValue, View};

/// The most bytes in a player's progress.
pub(crate) const LONGEST_PROGRESS: usize = 64 * 1024;
/// The largest scale at which the host draws any board.
pub(crate) const LARGEST_SCALE: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub recommended_mode: Option<String>,
    /// By board id.
    pub board_scales: Vec<(String, u8)>,
    pub tail_panels: Vec<String>,
    pub letters_yield: bool,
    pub resign_action: Option<String>,
    pub soft_drop_action: Option<String>,
    pub default_strength: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FollowUp {
    /// May be empty.
    pub label: String,
    pub settings: Vec<(String, SettingValue)>,
}

impl Preferences {
    /// Gives each mode its default strength.
    pub fn apply_to_manifest(&self, manifest: &mut Manifest) {
        for mode in &mut manifest.modes {
            let is_named = |strength: &Choice| Some(&strength.id) == self.default_strength.as_ref();
            mode.default_strength =
                mode.strengths.iter().position(is_named).unwrap_or(mode.default_strength);
        }
    }

    /// Marks the parts of `view` that they concern, so that whatever shows a view needs nothing else.
    pub fn apply_to(&self, view: &mut View) {
        for board in std::iter::once(&mut view.board).chain(&mut view.side_boards) {
            if let Some((_, largest)) = self.board_scales.iter().find(|(id, _)| *id == board.id) {
                board.largest_scale = *largest;
            }
        }
        for panel in &mut view.panels {
            panel.shows_tail = self.tail_panels.contains(&panel.id);
        }
        if let Some(prompt) = &mut view.prompt {
            prompt.letters_yield = self.letters_yield;
        }
    }
}

impl FollowUp {
    /// The settings that change, as `--set` takes them.
    pub fn choices(&self) -> Vec<(String, String)> {
        self.settings.iter().map(|(id, value)| (id.clone(), value.to_string())).collect()
    }
}
