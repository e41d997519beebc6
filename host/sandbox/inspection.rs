//! Finds why a file cannot load, before any time goes into compiling it.

use wasmparser::component_types::ComponentEntityType;
use wasmparser::types::Types;
use wasmparser::{BinaryReaderError, Parser, Payload, Validator, WasmFeatures};

use super::features::FEATURES;
use super::versions;
use crate::text::{Phrase, phrase, shorten};

/// The packages of WASI 0.2 that the sandbox has.
const WASI: [&str; 7] = ["cli", "clocks", "filesystem", "http", "io", "random", "sockets"];

/// Fails unless `component` is valid, is a game, and imports only what is offered.
pub(super) fn inspect(component: &[u8]) -> Result<(), Phrase> {
    let types = validate(component)?;
    let (imports, exports) = outer_names(component).map_err(|error| invalid(&error))?;
    versions::bindings_for(exports.into_iter())?;
    match imports.into_iter().find(|name| !is_offered(name) && needs_the_host(name, &types)) {
        Some(name) if name.starts_with("wasi:") && name.contains("@0.3") => {
            Err(phrase!("load-async"))
        }
        Some(name) => Err(phrase!("load-unknown-import", import = shorten(name, 80))),
        None => Ok(()),
    }
}

/// For a component or a core module.
pub(super) fn validate(bytes: &[u8]) -> Result<Types, Phrase> {
    let with = |features| Validator::new_with_features(features).validate_all(bytes);
    with(FEATURES).map_err(|error| match error.missing_wasm_feature() {
        Some(WasmFeatures::THREADS) => phrase!("load-threads"),
        Some(WasmFeatures::LEGACY_EXCEPTIONS) => phrase!("load-legacy-exceptions"),
        Some(WasmFeatures::CM_ASYNC) => phrase!("load-async"),
        _ if with(WasmFeatures::all()).is_ok() => {
            phrase!("load-feature", reason = shorten(error.message(), 240))
        }
        _ => invalid(&error),
    })
}

pub(super) fn invalid(error: &BinaryReaderError) -> Phrase {
    phrase!("load-invalid", reason = shorten(&error.to_string(), 240))
}

/// The imports and the exports of the component itself, and not of those within it.
fn outer_names(component: &[u8]) -> wasmparser::Result<(Vec<&str>, Vec<&str>)> {
    let (mut imports, mut exports, mut depth) = (Vec::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(component) {
        match payload? {
            Payload::Version { .. } => depth += 1,
            Payload::End(_) => depth -= 1,
            Payload::ComponentImportSection(section) if depth == 1 => {
                for import in section {
                    imports.push(import?.name.name);
                }
            }
            Payload::ComponentExportSection(section) if depth == 1 => {
                for export in section {
                    exports.push(export?.name.name);
                }
            }
            _ => {}
        }
    }
    Ok((imports, exports))
}

fn is_offered(import: &str) -> bool {
    let package = import.strip_prefix("wasi:").and_then(|rest| rest.split('/').next());
    import.starts_with("ficha:game/")
        || import == super::source::INTERFACE
        || import.contains("@0.2") && package.is_some_and(|package| WASI.contains(&package))
}

/// An import of types alone needs nothing.
fn needs_the_host(import: &str, types: &Types) -> bool {
    match types.component_item_for_import(import).map(|item| item.ty) {
        Some(ComponentEntityType::Instance(instance)) => types[instance]
            .exports
            .values()
            .any(|item| matches!(item.ty, ComponentEntityType::Func(_))),
        Some(ComponentEntityType::Type { .. }) | None => false,
        Some(_) => true,
    }
}
