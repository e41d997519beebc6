//! What the host calls on a component, whatever version of the contract it exports.

use wasmtime::Store;

use super::state::State;
use crate::contract::{Input, Manifest, Plan, Seat, Setup, StartError, Verdict, View};

/// A component whose imports and exports match one version of the contract.
pub(super) trait Linked: Send + Sync {
    fn instantiate(&self, store: &mut Store<State>) -> wasmtime::Result<Box<dyn Exports>>;
    fn advises(&self) -> bool;
}

/// An instance's exports, in the host's own types, with their text cleaned.
pub(super) trait Exports: Send {
    fn describe(&self, store: &mut Store<State>, language: &str) -> wasmtime::Result<Manifest>;
    fn start(
        &self,
        store: &mut Store<State>,
        setup: &Setup,
    ) -> wasmtime::Result<Result<(), StartError>>;
    fn input(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        input: &Input,
    ) -> wasmtime::Result<Verdict>;
    fn tick(&self, store: &mut Store<State>, steps: u32) -> wasmtime::Result<()>;
    fn view(
        &self,
        store: &mut Store<State>,
        seat: Option<Seat>,
        language: &str,
    ) -> wasmtime::Result<View>;
    fn suggest(
        &self,
        store: &mut Store<State>,
        seat: Seat,
        strength: u8,
        seed: u64,
    ) -> wasmtime::Result<Plan>;
    fn has_quiet_time(&self) -> bool;
    fn quiet_ticks(&self, store: &mut Store<State>) -> wasmtime::Result<u32>;
}
