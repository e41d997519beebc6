//! A tiny component that stands in for ficha as a runtime's `host`: it has the source, and ignores the rest.

use wasm_encoder::{
    CanonicalOption, CodeSection, ComponentBuilder, ComponentExportKind, ComponentValType,
    ConstExpr, DataSection, ExportKind, ExportSection, Function, FunctionSection, MemorySection,
    MemoryType, Module, PrimitiveValType, TypeSection, ValType,
};
use wasmparser::{Parser, Payload};

use super::SourceFiles;

const PAGE: usize = 64 * 1024;
/// The canonical ABI gives a list or a string as a 32-bit address and a 32-bit length.
const SLICE: usize = 8;

/// `None` if the files would not fit in a memory.
pub(super) fn component(files: &SourceFiles) -> Option<Vec<u8>> {
    let mut builder = ComponentBuilder::default();
    let module = builder.core_module(None, &module(&memory(files)?)?);
    let instance = builder.core_instantiate(None, module, []);
    let options = [
        CanonicalOption::Memory(builder.core_alias_export(
            None,
            instance,
            "memory",
            ExportKind::Memory,
        )),
        CanonicalOption::Realloc(builder.core_alias_export(
            None,
            instance,
            "realloc",
            ExportKind::Func,
        )),
    ];
    let [text, number, flag] =
        [PrimitiveValType::String, PrimitiveValType::U32, PrimitiveValType::Bool]
            .map(ComponentValType::Primitive);
    let files = list_of_tuples(&mut builder, &[text, text]);
    let frames = list_of_tuples(&mut builder, &[text, number, text]);
    for (name, parameters, result) in [
        ("files", vec![], Some(files)),
        ("locate", vec![("call", text), ("file", text), ("line", number)], None),
        ("is-overdue", vec![], Some(flag)),
        ("report", vec![("english", text), ("spanish", text), ("frames", frames)], None),
    ] {
        let (signature, mut encoder) = builder.type_function(None);
        encoder.params(parameters).result(result);
        let core = builder.core_alias_export(None, instance, name, ExportKind::Func);
        let function = builder.lift_func(None, core, signature, options);
        builder.export(name, ComponentExportKind::Func, function, None);
    }
    Some(builder.finish())
}

/// The files that [`component`] was given.
pub(super) fn files_in(component: &[u8]) -> Option<SourceFiles> {
    let memory = Parser::new(0).parse_all(component).find_map(|payload| match payload {
        Ok(Payload::DataSection(section)) => Some(section.into_iter().next()?.ok()?.data),
        _ => None,
    })?;
    let word = |at: usize| Some(u32::from_le_bytes(*memory.get(at..)?.first_chunk()?) as usize);
    let count = word(4)?;
    // The texts lie one after another, so a false table cannot make them larger than the memory.
    let mut rest = memory.get(count.checked_mul(2 * SLICE)?.checked_add(SLICE)?..)?;
    let mut text = |index: usize| {
        let bytes = rest.split_off(..word(SLICE * (1 + index) + 4)?)?;
        String::from_utf8(bytes.into()).ok()
    };
    (0..count).map(|file| Some((text(2 * file)?, text(2 * file + 1)?))).collect()
}

fn list_of_tuples(builder: &mut ComponentBuilder, fields: &[ComponentValType]) -> ComponentValType {
    let (tuple, encoder) = builder.type_defined(None);
    encoder.tuple(fields.iter().copied());
    let (list, encoder) = builder.type_defined(None);
    encoder.list(ComponentValType::Type(tuple));
    ComponentValType::Type(list)
}

/// What `files` returns, from address 0: the list, its items, and then their texts.
fn memory(files: &SourceFiles) -> Option<Vec<u8>> {
    let texts = || files.iter().flat_map(|(path, text)| [path, text]);
    let (mut words, mut address) = (vec![SLICE, files.len()], SLICE + 2 * SLICE * files.len());
    for text in texts() {
        words.extend([address, text.len()]);
        address += text.len();
    }
    let mut memory = Vec::with_capacity(address);
    for word in words {
        memory.extend(u32::try_from(word).ok()?.to_le_bytes());
    }
    memory.extend(texts().flat_map(|text| text.bytes()));
    Some(memory)
}

/// Each function returns a constant, or nothing. No argument is read, so all are put in one spare page.
fn module(memory: &[u8]) -> Option<Module> {
    let pages = memory.len().div_ceil(PAGE);
    let spare_page = i32::try_from(pages * PAGE).ok()?;
    let (mut types, mut functions) = (TypeSection::new(), FunctionSection::new());
    let (mut exports, mut code) = (ExportSection::new(), CodeSection::new());
    let by_name = [
        ("realloc", 4, Some(spare_page)),
        ("files", 0, Some(0)),
        ("locate", 5, None),
        ("is-overdue", 0, Some(0)),
        ("report", 6, None),
    ];
    for (index, (name, parameters, result)) in (0..).zip(by_name) {
        types.ty().function(vec![ValType::I32; parameters], result.map(|_| ValType::I32));
        functions.function(index);
        exports.export(name, ExportKind::Func, index);
        let mut body = Function::new([]);
        if let Some(result) = result {
            body.instructions().i32_const(result);
        }
        body.instructions().end();
        code.function(&body);
    }
    exports.export("memory", ExportKind::Memory, 0);
    let (mut memories, mut data) = (MemorySection::new(), DataSection::new());
    let minimum = pages as u64 + 1;
    memories.memory(MemoryType {
        minimum,
        maximum: None,
        memory64: false,
        shared: false,
        page_size_log2: None,
    });
    data.active(0, &ConstExpr::i32_const(0), memory.iter().copied());

    let mut module = Module::new();
    module.section(&types).section(&functions).section(&memories);
    module.section(&exports).section(&code).section(&data);
    Some(module)
}
