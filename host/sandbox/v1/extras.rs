//! Version 1.0.0 of the extras. Where a game lacks one, the answer is that of the SDKs' default.

use wasmtime::component::{Instance, InstancePre};
use wasmtime::{Result, Store};

use super::generated::exports::ficha::extras::{
    presentation, progress, quiet_time, thinking, what_next,
};
use super::generated::exports::ficha::media::staging;
use super::generated::exports::ficha::party::leaving;
use super::generated::exports::ficha::rules::{edition, legal_moves};
use super::wit::setups;
use super::{each, optional};
use crate::contract::bot::LegalMove;
use crate::contract::media::{Assets, Scene};
use crate::contract::{FollowUp, Plan, Preferences, Seat, Setting, SettingValue};
use crate::sandbox::exports::Extras;
use crate::sandbox::state::State;
use crate::text::{Phrase, clean_line};

/// Declares where each extra is in a component, and what it is in an instance.
macro_rules! extras {
    ($($extra:ident: $name:literal),+) => {
        pub(super) struct Indices {
            $($extra: Option<$extra::GuestIndices>),+
        }

        pub(super) struct Exported {
            $($extra: Option<$extra::Guest>),+
        }

        impl Indices {
            pub fn find(ready: &InstancePre<State>) -> Result<Self> {
                Ok(Self { $($extra: optional(ready, $name, $extra::GuestIndices::new)?),+ })
            }

            pub fn load(&self, store: &mut Store<State>, instance: &Instance) -> Result<Exported> {
                Ok(Exported {
                    $($extra: self.$extra.as_ref().map(|extra| extra.load(&mut *store, instance)).transpose()?),+
                })
            }
        }
    };
}

extras! {
    quiet_time: "ficha:extras/quiet-time@1.0.0",
    progress: "ficha:extras/progress@1.0.0",
    what_next: "ficha:extras/what-next@1.0.0",
    presentation: "ficha:extras/presentation@1.0.0",
    thinking: "ficha:extras/thinking@1.0.0",
    leaving: "ficha:party/leaving@1.0.0",
    edition: "ficha:rules/edition@1.0.0",
    legal_moves: "ficha:rules/legal-moves@1.0.0",
    staging: "ficha:media/staging@1.0.0"
}

impl Indices {
    pub fn has_ending_extras(&self) -> bool {
        self.progress.is_some() || self.what_next.is_some()
    }
}

impl Extras for Exported {
    fn has_quiet_time(&self) -> bool {
        self.quiet_time.is_some()
    }

    fn quiet_ticks(&self, store: &mut Store<State>) -> Result<u32> {
        self.quiet_time.as_ref().map_or(Ok(0), |extra| extra.call_quiet_ticks(store))
    }

    fn restore(&self, store: &mut Store<State>, seat: Seat, progress: &str) -> Result<()> {
        self.progress.as_ref().map_or(Ok(()), |extra| extra.call_restore(store, seat, progress))
    }

    fn progress_to_keep(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        latest: &str,
    ) -> Result<Option<String>> {
        let Some(extra) = &self.progress else { return Ok(None) };
        extra.call_progress_to_keep(store, seat, latest)
    }

    fn offered_settings(
        &self,
        store: &mut Store<State>,
        mode: &str,
        progress: &str,
        language: &str,
    ) -> Result<Vec<Setting>> {
        let Some(extra) = &self.progress else { return Ok(Vec::new()) };
        extra.call_offered_settings(store, mode, progress, language).map(each)
    }

    fn next_match(&self, store: &mut Store<State>, language: &str) -> Result<Option<FollowUp>> {
        let Some(extra) = &self.what_next else { return Ok(None) };
        Ok(extra.call_next_match(store, language)?.map(Into::into))
    }

    fn table_settings(&self, store: &mut Store<State>, mode: &str) -> Result<Vec<String>> {
        let Some(extra) = &self.what_next else { return Ok(Vec::new()) };
        extra.call_table_settings(store, mode)
    }

    fn present(&self, store: &mut Store<State>) -> Result<Option<Preferences>> {
        self.presentation
            .as_ref()
            .map(|extra| extra.call_present(store).map(Into::into))
            .transpose()
    }

    fn remove_seat(&self, store: &mut Store<State>, seat: Seat) -> Result<bool> {
        self.leaving.as_ref().map_or(Ok(false), |extra| extra.call_remove_seat(store, seat))
    }

    fn rules_edition(&self, store: &mut Store<State>) -> Result<u32> {
        self.edition.as_ref().map_or(Ok(1), |extra| extra.call_rules_edition(store))
    }

    fn lists_moves(&self, store: &mut Store<State>) -> Result<bool> {
        self.legal_moves.as_ref().map_or(Ok(false), |extra| extra.call_lists_moves(store))
    }

    fn legal_moves(&self, store: &mut Store<State>, seat: Seat) -> Result<Vec<LegalMove>> {
        let Some(extra) = &self.legal_moves else { return Ok(Vec::new()) };
        let cleaned = |each: legal_moves::LegalMove| LegalMove {
            label: clean_line(each.label),
            plan: each.plan.into(),
        };
        Ok(extra.call_list_moves(store, seat)?.into_iter().map(cleaned).collect())
    }

    fn assets(&self, store: &mut Store<State>) -> Result<Result<Assets, Phrase>> {
        let Some(extra) = &self.staging else { return Ok(Ok(Assets::default())) };
        extra.call_list_assets(store).map(TryInto::try_into)
    }

    fn scene(&self, store: &mut Store<State>, seat: Option<Seat>, language: &str) -> Result<Scene> {
        let Some(extra) = &self.staging else { return Ok(Scene::default()) };
        extra.call_show_scene(store, seat, language).map(Into::into)
    }

    fn thinking_budget(&self, store: &mut Store<State>, strength: u8) -> Result<u64> {
        self.thinking.as_ref().map_or(Ok(0), |extra| extra.call_thinking_budget(store, strength))
    }

    fn deepen(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        strength: u8,
        seed: u64,
        depth: u8,
    ) -> Result<Option<Plan>> {
        let Some(extra) = &self.thinking else { return Ok(None) };
        Ok(extra.call_deepen(store, seat, strength, seed, depth)?.map(Into::into))
    }
}

impl From<what_next::FollowUp> for FollowUp {
    fn from(follow_up: what_next::FollowUp) -> Self {
        let setting = |setups::Chosen { id, value }| match value {
            setups::SettingValue::Choice(choice) => (id, SettingValue::Choice(clean_line(choice))),
            setups::SettingValue::Number(number) => (id, SettingValue::Number(number)),
            setups::SettingValue::Text(text) => (id, SettingValue::Text(clean_line(text))),
        };
        Self {
            label: clean_line(follow_up.label),
            settings: follow_up.settings.into_iter().map(setting).collect(),
        }
    }
}

impl From<presentation::Preferences> for Preferences {
    fn from(preferences: presentation::Preferences) -> Self {
        let scales = preferences.board_scales.into_iter();
        Self {
            recommended_mode: preferences.recommended_mode,
            board_scales: scales.map(|scale| (scale.board, scale.largest)).collect(),
            tail_panels: preferences.tail_panels,
            letters_yield: preferences.letters_yield,
            resign_action: preferences.resign_action,
            soft_drop_action: preferences.soft_drop_action,
            default_strength: preferences.default_strength,
        }
    }
}
