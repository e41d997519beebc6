//! Makes one standard component of a runtime and a game's source, and takes it apart again.
//!
//! The component is the runtime, nested whole, and then a short *tail*: a second nested component that holds the
//! source, and the wiring between the two. Any host can run that. ficha recognises it, so that it compiles and
//! stores a runtime only once.

use wasm_encoder::{
    Alias, Component, ComponentAliasSection, ComponentExportKind, ComponentExportSection,
    ComponentInstanceSection, ComponentSectionId as Id, Encode, RawSection,
};
use wasmparser::{BinaryReader, ComponentExportSectionReader, ComponentImportSectionReader};

use super::{INTERFACE, SourceFiles, answers};
use crate::hash::ContentHash;
use crate::sandbox::libraries::sections;

// The two nested components, by index.
const RUNTIME: u32 = 0;
const ANSWERS: u32 = 1;

#[derive(Clone, Copy)]
pub(crate) struct Joined<'a> {
    pub runtime: &'a [u8],
    pub tail: &'a [u8],
}

impl<'a> Joined<'a> {
    /// The tail that gives `files` to `runtime`. `None` if that is no runtime.
    pub fn tail_for(runtime: &[u8], files: &SourceFiles) -> Option<Vec<u8>> {
        let (sections, mut tail) = (sections(runtime)?, Component::new());
        tail.section(&RawSection { id: Id::Component.into(), data: &answers::component(files)? });

        // The runtime's imports are declared again, with their types, but for the one that is answered here.
        let mut imports = Vec::new();
        let last_import = sections.iter().rposition(|&(id, _)| id == u8::from(Id::Import))?;
        for &(id, data) in &sections[..=last_import] {
            let names = if id == u8::from(Id::Import) { imported(data)? } else { Vec::new() };
            if names == [INTERFACE] {
                tail.section(&instance_of(ANSWERS, &[]));
            } else {
                tail.section(&RawSection { id, data });
            }
            imports.extend(names);
        }
        imports.contains(&INTERFACE).then_some(())?;
        tail.section(&instance_of(RUNTIME, &imports));

        let (instance, kind) = (u32::try_from(imports.len()).ok()?, ComponentExportKind::Instance);
        let (mut aliases, mut exports) =
            (ComponentAliasSection::new(), ComponentExportSection::new());
        for (name, index) in exported(&sections)?.into_iter().zip(instance + 1..) {
            aliases.alias(Alias::InstanceExport { instance, kind, name });
            exports.export(name, kind, index, None);
        }
        tail.section(&aliases).section(&exports);
        Some(tail.as_slice()[Component::HEADER.len()..].to_vec())
    }

    /// The parts of `component` and its source, if it is exactly what joining them gives.
    pub fn split(component: &'a [u8]) -> Option<(Self, SourceFiles)> {
        let (runtime, tail) = nested_component(component.strip_prefix(&Component::HEADER)?)?;
        let (joined, files) =
            (Self { runtime, tail }, answers::files_in(nested_component(tail)?.0)?);
        let is_exact =
            component.starts_with(&joined.head()) && Self::tail_for(runtime, &files)? == tail;
        is_exact.then_some((joined, files))
    }

    /// The whole component. Saves are stored in these parts, so this must never change.
    pub fn to_bytes(self) -> Vec<u8> {
        [&self.head(), self.runtime, self.tail].concat()
    }

    /// That of [`to_bytes`](Self::to_bytes).
    pub fn hash(self) -> ContentHash {
        ContentHash::of_parts(&[&self.head(), self.runtime, self.tail])
    }

    pub fn len(self) -> usize {
        self.head().len() + self.runtime.len() + self.tail.len()
    }

    fn head(self) -> Vec<u8> {
        let mut head = Vec::from(Component::HEADER);
        head.push(Id::Component.into());
        self.runtime.len().encode(&mut head);
        head
    }
}

/// The component that `sections` begin with, and the sections after it.
fn nested_component(sections: &[u8]) -> Option<(&[u8], &[u8])> {
    // Both formats write lengths as LEB128.
    let (length, rest) =
        postcard::take_from_bytes::<u32>(sections.strip_prefix(&[Id::Component.into()])?).ok()?;
    rest.split_at_checked(length as usize)
}

/// Instantiates a nested component. Each of its `imports` is the instance at that place in the list.
fn instance_of(component: u32, imports: &[&str]) -> ComponentInstanceSection {
    let arguments =
        (0..).zip(imports).map(|(index, name)| (name, ComponentExportKind::Instance, index));
    let mut section = ComponentInstanceSection::new();
    section.instantiate(component, Vec::from_iter(arguments));
    section
}

fn imported(section: &[u8]) -> Option<Vec<&str>> {
    let imports = ComponentImportSectionReader::new(BinaryReader::new(section, 0)).ok()?;
    imports.into_iter().map(|import| Some(import.ok()?.name.name)).collect()
}

/// The names of ficha's interfaces among a component's exports. A toolchain may add others of its own.
fn exported<'a>(sections: &[(u8, &'a [u8])]) -> Option<Vec<&'a str>> {
    let mut names = Vec::new();
    for (_, section) in sections.iter().filter(|&&(id, _)| id == u8::from(Id::Export)) {
        for export in ComponentExportSectionReader::new(BinaryReader::new(section, 0)).ok()? {
            names.push(export.ok()?.name.name);
        }
    }
    names.retain(|name| name.starts_with("ficha:"));
    Some(names)
}
