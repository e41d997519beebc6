//! Chooses the bindings for the version of the contract that a component exports.
//!
//! A new version is a module beside `v1` that implements these two traits, and one more arm in [`link`].

use wasmtime::component::{Component, Linker};
use wasmtime::{Engine, Store};

use super::state::State;
use super::{unavailable, v1, wasi};
use crate::contract::{Input, Manifest, Plan, Seat, Setup, StartError, Verdict, View};
use crate::error::Result;
use crate::text::{phrase, shorten};

const PLAY: &str = "ficha:game/play@";
const NEWEST: &str = "1.0.0";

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
}

pub(super) fn link(engine: &Engine, component: &Component) -> Result<Box<dyn Linked>> {
    let shape = component.component_type();
    let version = shape.exports(engine).find_map(|(name, _)| name.strip_prefix(PLAY));
    let link = match version.ok_or_else(|| phrase!("load-other-world"))? {
        "1.0.0" => v1::link,
        other => return Err(phrase!("load-other-version", version = other, newest = NEWEST).into()),
    };

    let mut linker = Linker::new(engine);
    let imports = || shape.imports(engine).map(|(name, _)| name);
    // Defining WASI takes longer than the rest of a warm load, and most games have no use for it.
    if imports().any(|name| name.starts_with("wasi:")) {
        wasi::add_to_linker(&mut linker).map_err(unavailable)?;
    }
    link(linker, component).map_err(|error| {
        let reason = shorten(&format!("{error:#}"), 240);
        match imports()
            .find(|name| !name.starts_with("ficha:game/") && reason.contains(&format!("`{name}`")))
        {
            Some(import) => phrase!("load-unknown-import", import = shorten(import, 80)).into(),
            None => phrase!("load-mismatch", reason = reason).into(),
        }
    })
}
