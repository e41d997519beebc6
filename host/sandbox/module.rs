//! Makes a component of a core module, as compilers produce it.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::Context;
use include_dir::{Dir, include_dir};
use wasi_preview1_component_adapter_provider::{
    WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME as PREVIEW_1,
    WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER as ADAPTER,
};
use wasmparser::{Parser, Payload};
use wit_component::{ComponentEncoder, StringEncoding, embed_component_metadata};
use wit_parser::{Resolve, SourceMap};

use super::inspection;
use crate::text::{Phrase, phrase, shorten};

pub(crate) static CONTRACT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/1.0.0");
pub(crate) static EXTRAS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/extras/1.0.0");
pub(crate) static PARTY: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/party/1.0.0");
pub(crate) static RULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/rules/1.0.0");
pub(crate) static MEDIA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/media/1.0.0");
pub(crate) static BOT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/bot/1.0.0");

/// Whether an import, by its module and its name, gives away the toolchain that made a file.
type Sign = fn(&str, &str) -> bool;

/// Toolchains whose default output is for another host, each with what to tell its user.
const FOREIGN_IMPORTS: [(Sign, fn() -> Phrase); 6] = [
    (|_, name| name.contains("emscripten") || name == "_abort_js", || phrase!("load-emscripten")),
    (|_, name| name == "__linear_memory", || phrase!("load-object-file")),
    (|module, _| module.starts_with("__wbindgen"), || phrase!("load-wasm-bindgen")),
    (|module, _| module == "gojs", || phrase!("load-go-for-browser")),
    (|module, _| module == "js_code", || phrase!("load-kotlin-for-browser")),
    (
        |module, name| {
            module == "env" && ASSEMBLYSCRIPT.contains(&name.split('.').next().unwrap_or(name))
        },
        || phrase!("load-assemblyscript"),
    ),
];
const ASSEMBLYSCRIPT: [&str; 5] = ["abort", "console", "Date", "seed", "trace"];

/// What a module says of itself.
#[derive(Default)]
struct Outline<'a> {
    /// Each with the module that it comes from.
    imports: Vec<(&'a str, &'a str)>,
    exports: Vec<&'a str>,
    /// Whether a bindings generator has left its world in it.
    has_types: bool,
}

/// Wraps a core module as a component. A component stays as it is.
pub(crate) fn componentize(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Phrase> {
    if !Parser::is_core_wasm(bytes) {
        return Ok(bytes.into());
    }
    inspection::validate(bytes)?;
    let outline = Outline::of(bytes).map_err(|error| inspection::invalid(&error))?;
    outline.check()?;
    let refuse = |error| phrase!("load-core-module", reason = shorten(&format!("{error:#}"), 240));
    wrap(bytes, &outline).map(Cow::Owned).map_err(refuse)
}

fn wrap(bytes: &[u8], outline: &Outline<'_>) -> anyhow::Result<Vec<u8>> {
    let mut module = bytes.to_vec();
    if !outline.has_types {
        add_types(&mut module, &outline.interfaces())?;
    }
    let mut encoder = ComponentEncoder::default().module(&module)?.validate(true);
    if outline.uses_preview_1() {
        encoder = encoder.adapter(PREVIEW_1, ADAPTER)?;
    }
    encoder.encode()
}

/// Gives the module a world that exports these `interfaces` of ours.
fn add_types(module: &mut Vec<u8>, interfaces: &BTreeSet<&str>) -> anyhow::Result<()> {
    let mut resolve = Resolve::new();
    for package in [&CONTRACT, &EXTRAS, &PARTY, &RULES, &MEDIA, &BOT] {
        let mut sources = SourceMap::new();
        for file in package.files() {
            sources.push(file.path(), file.contents_utf8().context("WIT is text")?);
        }
        resolve.push_group(sources.parse().map_err(|(_, error)| error)?)?;
    }
    let exports: String = interfaces.iter().map(|name| format!("export {name};")).collect();
    let world =
        format!("package ficha:module; world game {{ import ficha:game/log@1.0.0; {exports} }}");
    let package = resolve.push_source("module.wit", &world)?;
    let world = resolve.select_world(&[package], None)?;
    embed_component_metadata(module, &resolve, world, StringEncoding::UTF8)
}

impl<'a> Outline<'a> {
    fn of(module: &'a [u8]) -> wasmparser::Result<Self> {
        let mut outline = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        outline.imports.push(import.map(|import| (import.module, import.name))?);
                    }
                }
                Payload::ExportSection(section) => {
                    for export in section {
                        outline.exports.push(export?.name);
                    }
                }
                Payload::CustomSection(section) => {
                    outline.has_types |= section.name().starts_with("component-type");
                }
                _ => {}
            }
        }
        Ok(outline)
    }

    /// Names the usual mistakes in a compiler's flags.
    fn check(&self) -> Result<(), Phrase> {
        let refusal = FOREIGN_IMPORTS
            .iter()
            .find(|(is_sign, _)| self.imports.iter().any(|&(module, name)| is_sign(module, name)));
        if let Some((_, words)) = refusal {
            return Err(words());
        }
        if let Some((_, name)) = self.imports.iter().find(|(module, _)| *module == "env") {
            return Err(phrase!("load-undefined", name = shorten(name, 80)));
        }
        if self.uses_preview_1() && self.exports.contains(&"_start") {
            return Err(phrase!("load-command"));
        }
        if self.exports == ["memory"] {
            return Err(phrase!("load-no-exports"));
        }
        if !self.has_types && self.interfaces().is_empty() {
            return Err(phrase!("load-other-world"));
        }
        Ok(())
    }

    fn uses_preview_1(&self) -> bool {
        self.imports.iter().any(|(module, _)| *module == PREVIEW_1)
    }

    /// Those of ours that it exports. The canonical ABI names a function `INTERFACE#FUNCTION`.
    fn interfaces(&self) -> BTreeSet<&'a str> {
        let interfaces = self.exports.iter().filter_map(|name| Some(name.split_once('#')?.0));
        interfaces.filter(|name| name.starts_with("ficha:")).collect()
    }
}
