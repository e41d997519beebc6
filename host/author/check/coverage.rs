//! What the matches of a check have put to the test, so that it claims no more.

use std::collections::{BTreeSet, HashSet};

use super::rule::Rule;
use crate::catalog::Game;
use crate::contract::{Mode, View};
use crate::text::{Phrase, phrase};

#[derive(Debug, Default)]
pub(crate) struct Coverage {
    /// The ids of the modes that were played, and of those in which a match ended.
    modes: BTreeSet<String>,
    ended: BTreeSet<String>,
    pub(super) has_ticks: bool,
    pub(super) has_messages: bool,
    pub(super) has_moves: bool,
    pub(super) has_computer: bool,
    pub(super) has_asked_computer: bool,
    pub(super) has_quiet_ticks: bool,
    boards: HashSet<String>,
    panels: HashSet<String>,
}

impl Coverage {
    pub(super) fn begin(&mut self, mode: &Mode) {
        self.modes.insert(mode.id.clone());
        self.has_computer |= mode.top_strength().is_some();
    }

    /// `is_resigned` is whether the host, and not the game, has ended the match.
    pub(super) fn see(&mut self, mode: &str, view: &View, is_resigned: bool) {
        if view.outcome.is_some() && !is_resigned {
            self.ended.insert(mode.into());
        }
        self.has_messages |= !view.messages.is_empty();
        self.boards.extend(view.boards().map(|board| board.id.clone()));
        self.panels.extend(view.panels.iter().map(|panel| panel.id.clone()));
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.modes.extend(other.modes);
        self.ended.extend(other.ended);
        self.has_ticks |= other.has_ticks;
        self.has_messages |= other.has_messages;
        self.has_moves |= other.has_moves;
        self.has_computer |= other.has_computer;
        self.has_asked_computer |= other.has_asked_computer;
        self.has_quiet_ticks |= other.has_quiet_ticks;
        self.boards.extend(other.boards);
        self.panels.extend(other.panels);
    }

    /// Why `rule` was not put to the test, if it was not.
    pub fn gap(&self, rule: Rule, game: &Game) -> Option<Phrase> {
        let unended =
            Vec::from_iter(self.modes.difference(&self.ended).map(String::as_str)).join(", ");
        match rule {
            Rule::Outcome if !unended.is_empty() => {
                Some(phrase!("check-never-ended", modes = unended))
            }
            Rule::Extras if !unended.is_empty() && game.program().has_ending_extras() => {
                Some(phrase!("check-never-ended", modes = unended))
            }
            Rule::Suggest if self.has_computer && !self.has_asked_computer => {
                Some(phrase!("check-never-asked"))
            }
            Rule::Ticks if !self.has_ticks => Some(phrase!("check-never-ticked")),
            _ => None,
        }
    }

    /// The ids in the game's preferences that no view has had.
    pub(super) fn unseen<'a>(&self, game: &'a Game) -> Vec<&'a String> {
        let Some(preferences) = game.preferences() else { return Vec::new() };
        let boards = preferences
            .board_scales
            .iter()
            .map(|(id, _)| id)
            .filter(|id| !self.boards.contains(*id));
        boards
            .chain(preferences.tail_panels.iter().filter(|id| !self.panels.contains(*id)))
            .collect()
    }
}
