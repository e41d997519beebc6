//! All that a game says about itself, whoever plays.

use std::sync::{Arc, OnceLock};

use crate::contract::media::Assets;
use crate::contract::{Manifest, Preferences};
use crate::error::Result;
use crate::sandbox::{Fault, Program};
use crate::text::{Language, Translated, phrase};

/// Visitors can name thousands of languages, and each manifest takes memory.
const MOST_OTHER_LANGUAGES: usize = 64;

pub(super) struct Description {
    pub manifests: Translated<Manifest>,
    /// In the languages that the host does not speak, each asked for on first need.
    other_manifests: [OnceLock<(Language, Option<Box<Manifest>>)>; MOST_OTHER_LANGUAGES],
    /// `None` if it lacks that extra.
    pub preferences: Option<Preferences>,
    pub assets: Arc<Assets>,
    /// By mode.
    pub table_settings: Vec<Vec<String>>,
}

impl Description {
    pub fn of(program: &mut Program) -> Result<Self> {
        let refuse = Fault::into_load_error;
        let mut guest = program.first_instance().map_err(refuse)?;
        let mut manifests =
            Translated::try_new(|language| guest.describe(language)).map_err(refuse)?;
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
        if let Some(preferences) = &preferences {
            preferences.apply_to_manifest(&mut manifests.english);
            preferences.apply_to_manifest(&mut manifests.spanish);
        }
        Ok(Self {
            manifests,
            other_manifests: [const { OnceLock::new() }; _],
            preferences,
            assets: Arc::new(guest.assets().map_err(refuse)?),
            table_settings,
        })
    }

    /// A game that fails in a language which the host does not speak is described in English.
    pub fn manifest(&self, program: &Program, language: Language) -> &Manifest {
        let Language::Other(_) = language else { return &self.manifests[language] };
        let english = &self.manifests.english;
        let describe = || {
            let mut manifest = program.instantiate(0, 1).ok()?.describe(language).ok()?;
            if let Some(preferences) = &self.preferences {
                preferences.apply_to_manifest(&mut manifest);
            }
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
