//! All that a game says about itself, whoever plays.

use std::sync::{Arc, OnceLock};

use super::origin::Origin;
use crate::contract::media::Assets;
use crate::contract::validate::RANDOM_STRENGTH;
use crate::contract::{Choice, Manifest, Preferences, SettingKind};
use crate::error::Result;
use crate::sandbox::{Fault, Guest, Program};
use crate::text::{Language, Translated, phrase, say};

/// Visitors can name thousands of languages, and each manifest takes memory.
const MOST_OTHER_LANGUAGES: usize = 64;

pub(super) struct Description {
    pub manifests: Translated<Manifest>,
    /// In the languages that the host does not speak, each asked for on first need.
    other_manifests: [OnceLock<(Language, Option<Box<Manifest>>)>; MOST_OTHER_LANGUAGES],
    /// `None` if it lacks that extra.
    pub preferences: Option<Preferences>,
    edition: u32,
    pub lists_moves: bool,
    origin: Origin,
    pub assets: Arc<Assets>,
    /// By mode.
    pub table_settings: Vec<Vec<String>>,
}

impl Description {
    /// `guest` is an instance of `program`.
    pub fn of(guest: &mut Guest, program: &Program, origin: &Origin) -> Result<Self> {
        let refuse = Fault::into_load_error;
        let manifests = Translated::try_new(|language| guest.describe(language)).map_err(refuse)?;
        let manifest = &manifests.english;
        if manifest.structure() != manifests.spanish.structure() {
            return Err(phrase!("load-languages-differ").into());
        }
        if let Some(mode) = manifest.modes.iter().find(|mode| !mode.strengths.is_empty())
            && !program.advises()
        {
            return Err(phrase!("load-no-advisor", mode = &mode.id).into());
        }
        let preferences = guest.present(manifest).map_err(refuse)?;
        let table_settings = manifest.modes.iter().map(|mode| guest.table_settings(mode));
        let table_settings = table_settings.collect::<Result<_, _>>().map_err(refuse)?;
        let (edition, assets) =
            (guest.rules_edition().map_err(refuse)?, guest.assets().map_err(refuse)?);
        let mut description = Self {
            manifests: manifests.clone(),
            other_manifests: [const { OnceLock::new() }; _],
            preferences,
            edition,
            lists_moves: guest.lists_moves().map_err(refuse)?,
            origin: origin.clone(),
            assets: Arc::new(assets),
            table_settings,
        };
        description.manifests =
            Translated::new(|language| description.complete(&manifests[language], language));
        Ok(description)
    }

    /// `manifest`, with what the game's extras and its origin add.
    fn complete(&self, manifest: &Manifest, language: Language) -> Manifest {
        let mut manifest = manifest.clone();
        if let Some(preferences) = &self.preferences {
            preferences.apply_to_manifest(&mut manifest);
        }
        self.origin.mark(&mut manifest.title);
        for mode in &mut manifest.modes {
            mode.edition = self.edition;
            mode.is_advised_at_random = self.lists_moves && mode.strengths.is_empty();
            if mode.is_advised_at_random {
                mode.strengths.push(Choice {
                    id: RANDOM_STRENGTH.into(),
                    label: say!(language, "strength-random"),
                });
            }
            // Such a setting is asked for as the host asks for a name.
            let typed = mode
                .settings
                .iter_mut()
                .filter(|each| matches!(each.kind, SettingKind::Text { .. }));
            typed.for_each(|setting| self.origin.mark(&mut setting.label));
        }
        manifest
    }

    /// A game that fails in a language which the host does not speak is described in English.
    pub fn manifest(&self, program: &Program, language: Language) -> &Manifest {
        let Language::Other(_) = language else { return &self.manifests[language] };
        let english = &self.manifests.english;
        let describe = || {
            let manifest =
                self.complete(&program.instantiate(0, 1).ok()?.describe(language).ok()?, language);
            (manifest.structure() == english.structure()).then(|| Box::new(manifest))
        };
        // It takes the first slot that is free, unless it has one.
        let mut slots =
            self.other_manifests.iter().map(|slot| slot.get_or_init(|| (language, describe())));
        slots
            .find(|(each, _)| *each == language)
            .and_then(|(_, found)| found.as_deref())
            .unwrap_or(english)
    }
}
