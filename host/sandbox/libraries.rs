//! Sets apart the large modules of a component, so that each is compiled and cached by itself.
//!
//! Nearly all the code of a Python game is its interpreter, which is the same in every build and every game.

use std::collections::HashMap;

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    Component, ComponentImportSection, ComponentTypeRef, CoreTypeSection, EntityType, ModuleType,
    RawSection,
};
use wasmparser::types::{self, TypesRef};
use wasmparser::{Chunk, FuncType, Parser, Payload, ValType, Validator};

use super::features::FEATURES;

/// A module with less code than this is compiled with the rest.
const LEAST_CODE: u32 = 256 * 1024;
const MOST_LIBRARIES: usize = 4;
/// Followed by the module's place among the sections of the component.
const IMPORT_PREFIX: &str = "ficha-library-n";
const MODULE_SECTION: u8 = 1;
const CORE_TYPE_SECTION: u8 = 3;

/// `component`, which is valid, importing its libraries in place of holding them. `None` if it has only one
/// large module, which is then the game itself, or if it has a shape that is not handled here.
pub(super) fn split(component: &[u8]) -> Option<Vec<u8>> {
    let sections = sections(component)?;
    let is_library =
        |&(id, contents): &(u8, &[u8])| id == MODULE_SECTION && code_size(contents) >= LEAST_CODE;
    let libraries = sections.iter().filter(|section| is_library(section)).count();
    // Each import needs a type, which would renumber the component's own.
    let has_core_types = sections.iter().any(|&(id, _)| id == CORE_TYPE_SECTION);
    if !(2..=MOST_LIBRARIES).contains(&libraries) || has_core_types {
        return None;
    }
    let (mut rest, mut types) = (Component::new(), 0..);
    for (place, section @ &(id, data)) in sections.iter().enumerate() {
        if !is_library(section) {
            rest.section(&RawSection { id, data });
            continue;
        }
        let (mut declared, mut imports) = (CoreTypeSection::new(), ComponentImportSection::new());
        declared.ty().module(&module_type(data)?);
        imports.import(format!("{IMPORT_PREFIX}{place}"), ComponentTypeRef::Module(types.next()?));
        rest.section(&declared).section(&imports);
    }
    let rest = rest.finish();
    // Two types of the same shape may still differ, in ways that a declaration loses.
    Validator::new_with_features(FEATURES).validate_all(&rest).is_ok().then_some(rest)
}

/// The module that [`split`] replaced with the import `name`, if that is such an import.
pub(super) fn find<'a>(component: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let place: usize = name.strip_prefix(IMPORT_PREFIX)?.parse().ok()?;
    sections(component)?
        .get(place)
        .filter(|(id, _)| *id == MODULE_SECTION)
        .map(|(_, contents)| *contents)
}

/// The id and the contents of each section at the top level.
pub(super) fn sections(component: &[u8]) -> Option<Vec<(u8, &[u8])>> {
    if !Parser::is_component(component) {
        return None;
    }
    let (mut parser, mut at, mut sections) = (Parser::new(0), 0, Vec::new());
    loop {
        let Chunk::Parsed { consumed, payload } = parser.parse(component.get(at..)?, true).ok()?
        else {
            return None;
        };
        at += consumed;
        if let Some((id, range)) = payload.as_section() {
            at = range.end;
            sections.push((id, component.get(range)?));
        } else if let Payload::End(_) = payload {
            return Some(sections);
        }
    }
}

fn code_size(module: &[u8]) -> u32 {
    let size = |payload| {
        if let Payload::CodeSectionStart { size, .. } = payload { Some(size) } else { None }
    };
    Parser::new(0).parse_all(module).map_while(Result::ok).find_map(size).unwrap_or(0)
}

fn module_type(module: &[u8]) -> Option<ModuleType> {
    let types = Validator::new_with_features(FEATURES).validate_all(module).ok()?;
    let mut declaration =
        Declaration { types: types.as_ref(), module: ModuleType::new(), functions: HashMap::new() };
    for (from, name, entity) in types.as_ref().core_imports()? {
        let entity = declaration.entity(entity)?;
        declaration.module.import(from, name, entity);
    }
    for (name, entity) in types.as_ref().core_exports()? {
        let entity = declaration.entity(entity)?;
        declaration.module.export(name, entity);
    }
    Some(declaration.module)
}

struct Declaration<'a> {
    types: TypesRef<'a>,
    module: ModuleType,
    /// The index of each function type that has been declared.
    functions: HashMap<FuncType, u32>,
}

impl Declaration<'_> {
    fn entity(&mut self, entity: types::EntityType) -> Option<EntityType> {
        match entity {
            types::EntityType::Func(id) => {
                self.function(self.types[id].unwrap_func().clone()).map(EntityType::Function)
            }
            types::EntityType::Table(table) => {
                RoundtripReencoder.table_type(table).ok().map(Into::into)
            }
            types::EntityType::Memory(memory) => {
                RoundtripReencoder.memory_type(memory).ok().map(Into::into)
            }
            types::EntityType::Global(global) => {
                RoundtripReencoder.global_type(global).ok().map(Into::into)
            }
            _ => None,
        }
    }

    fn function(&mut self, function: FuncType) -> Option<u32> {
        if let Some(&index) = self.functions.get(&function) {
            return Some(index);
        }
        let encode = |list: &[ValType]| RoundtripReencoder.val_types(list.to_vec()).ok();
        let index = self.module.type_count();
        self.module.ty().function(encode(function.params())?, encode(function.results())?);
        self.functions.insert(function, index);
        Some(index)
    }
}
