//! What the host calls on a component, whatever version of the contract it exports.

use wasmtime::{Result, Store};

use super::state::State;
use crate::contract::bot::{Decision, LegalMove, Profile, Seating, Sight};
use crate::contract::media::{Assets, Scene};
use crate::contract::{
    FollowUp, Input, Manifest, Plan, Preferences, Seat, Setting, Setup, StartError, Verdict, View,
};
use crate::text::Phrase;

/// A component whose imports and exports match one version of the contract.
pub(super) trait Linked: Send + Sync {
    fn instantiate(&self, store: &mut Store<State>) -> Result<Box<dyn Exports>>;
    fn advises(&self) -> bool;
    fn has_ending_extras(&self) -> bool;
}

/// An instance's exports, in the host's own types, with their text cleaned.
pub(super) trait Exports: Send {
    fn describe(&self, store: &mut Store<State>, language: &str) -> Result<Manifest>;
    fn start(&self, store: &mut Store<State>, setup: &Setup) -> Result<Result<(), StartError>>;
    fn input(&self, store: &mut Store<State>, seat: Seat, input: &Input) -> Result<Verdict>;
    fn tick(&self, store: &mut Store<State>, steps: u32) -> Result<()>;
    fn view(&self, store: &mut Store<State>, seat: Option<Seat>, language: &str) -> Result<View>;
    fn suggest(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        strength: u8,
        seed: u64,
    ) -> Result<Plan>;
    fn extras(&self) -> &dyn Extras;
    /// `None` for a component that can only be a game.
    fn player(&self) -> Option<&dyn Player>;
}

/// A bot's exports.
pub(super) trait Player {
    fn introduce(&self, store: &mut Store<State>) -> Result<Option<Profile>>;
    fn sit(&self, store: &mut Store<State>, seating: &Seating<'_>) -> Result<()>;
    fn choose(&self, store: &mut Store<State>, sight: &Sight<'_>) -> Result<Decision>;
}

/// An instance's extras. Each call also has an answer for a game that lacks it.
pub(super) trait Extras {
    fn has_quiet_time(&self) -> bool;
    fn quiet_ticks(&self, store: &mut Store<State>) -> Result<u32>;
    fn restore(&self, store: &mut Store<State>, seat: Seat, progress: &str) -> Result<()>;
    fn progress_to_keep(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        latest: &str,
    ) -> Result<Option<String>>;
    fn offered_settings(
        &self,
        store: &mut Store<State>,
        mode: &str,
        progress: &str,
        language: &str,
    ) -> Result<Vec<Setting>>;
    fn next_match(&self, store: &mut Store<State>, language: &str) -> Result<Option<FollowUp>>;
    fn table_settings(&self, store: &mut Store<State>, mode: &str) -> Result<Vec<String>>;
    fn present(&self, store: &mut Store<State>) -> Result<Option<Preferences>>;
    fn remove_seat(&self, store: &mut Store<State>, seat: Seat) -> Result<bool>;
    fn rules_edition(&self, store: &mut Store<State>) -> Result<u32>;
    fn lists_moves(&self, store: &mut Store<State>) -> Result<bool>;
    fn legal_moves(&self, store: &mut Store<State>, seat: Seat) -> Result<Vec<LegalMove>>;
    /// The inner error says which picture or sound is wrong.
    fn assets(&self, store: &mut Store<State>) -> Result<Result<Assets, Phrase>>;
    fn scene(&self, store: &mut Store<State>, seat: Option<Seat>, language: &str) -> Result<Scene>;
    fn thinking_budget(&self, store: &mut Store<State>, strength: u8) -> Result<u64>;
    fn deepen(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        strength: u8,
        seed: u64,
        depth: u8,
    ) -> Result<Option<Plan>>;
}
