//! Chooses the bindings for the version of the contract that a component exports.
//!
//! A new version is a module beside `v1` that implements the traits of `exports`, and one more arm in [`bindings_for`].

use wasmtime::component::{Component, Linker};
use wasmtime::{Engine, Module};

use super::exports::Linked;
use super::state::State;
use super::{http, source, unavailable, v1, wasi};
use crate::error::Result;
use crate::text::{Phrase, phrase, shorten};

const PLAY: &str = "ficha:game/play@";
const PLAYER: &str = "ficha:bot/player@";
const NEWEST: &str = "1.0.0";

type Link = fn(Linker<State>, &Component) -> wasmtime::Result<Box<dyn Linked>>;

/// The way to link a component with these exports.
pub(super) fn bindings_for<'a>(mut exports: impl Iterator<Item = &'a str>) -> Result<Link, Phrase> {
    let version =
        exports.find_map(|name| name.strip_prefix(PLAY).or_else(|| name.strip_prefix(PLAYER)));
    match version.ok_or_else(|| phrase!("load-other-world"))? {
        "1.0.0" => Ok(v1::link),
        other => Err(phrase!("load-other-version", version = shorten(other, 40), newest = NEWEST)),
    }
}

pub(super) fn link(
    engine: &Engine,
    component: &Component,
    libraries: &[(&str, Module)],
) -> Result<Box<dyn Linked>> {
    let shape = component.component_type();
    let link = bindings_for(shape.exports(engine).map(|(name, _)| name))?;
    let mut linker = Linker::new(engine);
    for (name, module) in libraries {
        linker.root().module(name, module).map_err(unavailable)?;
    }
    source::add_to_linker(&mut linker, |state: &mut State| &mut state.source)
        .map_err(unavailable)?;
    let imports = || shape.imports(engine).map(|(name, _)| name);
    // Defining WASI takes longer than the rest of a warm load, and most games have no use for it.
    if imports().any(|name| name.starts_with("wasi:")) {
        wasi::add_to_linker(&mut linker, |state: &mut State| &mut state.wasi)
            .and_then(|()| http::add_to_linker(&mut linker, component))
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
