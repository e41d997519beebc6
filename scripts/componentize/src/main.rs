//! Wraps a core module built with wit-bindgen as a component.
//!
//! `ficha build` does the same, but the host embeds the bundled games, so they must be buildable
//! without it.

use anyhow::{Context, Result, bail};
use std::{env, fs};

fn main() -> Result<()> {
    let [_, module, component] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: componentize MODULE COMPONENT");
    };
    let bytes = fs::read(module).with_context(|| format!("reading {module}"))?;
    let encoded =
        wit_component::ComponentEncoder::default().module(&bytes)?.validate(true).encode()?;
    fs::write(component, encoded).with_context(|| format!("writing {component}"))
}
