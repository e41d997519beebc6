use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::Origin;
use super::description::Description;
use super::loaded::{Component, Loaded};
use crate::contract::media::Assets;
use crate::contract::{Manifest, Mode, Preferences};
use crate::error::{Error, Result};
use crate::hash::ContentHash;
use crate::sandbox::Program;
use crate::text::{Language, Translated, phrase};

/// A loaded game, from which any number of matches can start. Clones are cheap.
#[derive(Clone)]
pub struct Game(pub(super) Arc<Loaded>, pub(super) Arc<Description>);

impl Game {
    /// Its id.
    pub fn id(&self) -> &str {
        &self.1.manifests.english.id
    }

    /// What commands and links call it: its id, or `PUBLISHER/ID`.
    pub(crate) fn name(&self) -> String {
        self.0.origin.name_of(self.id())
    }

    /// Whether `name`, in lower case, is its name or its bare id.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        name == self.id() || name == self.name().to_lowercase()
    }

    /// What it says about itself. Only the words differ between languages.
    pub fn manifest(&self, language: Language) -> &Manifest {
        self.1.manifest(self.program(), language)
    }

    /// The mode with this id in any case, or with `None` the first.
    pub(crate) fn mode(&self, id: Option<&str>, language: Language) -> Result<&Mode> {
        Ok(&self.manifest(language).modes[self.mode_index(id)?])
    }

    pub(crate) fn mode_index(&self, id: Option<&str>) -> Result<usize> {
        let Some(id) = id else { return Ok(0) };
        let ids = || self.1.manifests.english.modes.iter().map(|mode| mode.id.as_str());
        ids().position(|known| known.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let known = ids().collect::<Vec<_>>().join(", ");
            Error::usage(phrase!("no-such-mode", game = self.title(), mode = id, known = known))
        })
    }

    /// The index of the mode to show a newcomer.
    pub(crate) fn recommended_mode(&self) -> usize {
        let named =
            self.preferences().and_then(|preferences| preferences.recommended_mode.as_deref());
        let named = named.and_then(|id| self.mode_index(Some(id)).ok());
        named.unwrap_or_else(|| self.manifest(Language::English).likeliest_mode())
    }

    /// `None` if it lacks the presentation extra.
    pub(crate) fn preferences(&self) -> Option<&Preferences> {
        self.1.preferences.as_ref()
    }

    pub(crate) fn lists_moves(&self) -> bool {
        self.1.lists_moves
    }

    pub(crate) fn assets(&self) -> &Arc<Assets> {
        &self.1.assets
    }

    /// The ids of the settings of a mode whose values each have a high-score table.
    pub(crate) fn table_settings(&self, mode: usize) -> &[String] {
        &self.1.table_settings[mode]
    }

    pub(crate) fn title(&self) -> Translated<String> {
        Translated::new(|language| self.manifest(language).title.clone())
    }

    pub(crate) fn program(&self) -> &Program {
        &self.0.program
    }

    pub(crate) fn component(&self) -> &Component {
        &self.0.component
    }

    /// Its component as one file.
    pub(crate) fn bytes(&self) -> Cow<'_, [u8]> {
        self.0.component.bytes()
    }

    pub(crate) fn hash(&self) -> ContentHash {
        self.0.hash
    }

    pub(crate) fn origin(&self) -> Origin {
        self.0.origin.clone()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Game").field("id", &self.id()).finish_non_exhaustive()
    }
}
