//! Chooses the bindings for the version of the contract that a component exports.
//!
//! A new version is a module beside `v1` that implements the traits of `exports`, and one more arm in [`link`].

use wasmtime::Engine;
use wasmtime::component::{Component, Linker};

use super::exports::Linked;
use super::state::State;
use super::{unavailable, v1, wasi};
use crate::error::Result;
use crate::text::{phrase, shorten};

const PLAY: &str = "ficha:game/play@";
const NEWEST: &str = "1.0.0";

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
        wasi::add_to_linker(&mut linker, |state: &mut State| &mut state.wasi)
            .map_err(unavailable)?;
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
