//! Components for tests: the committed guests, and small ones written in WAT.

use std::fs;

use wit_component::{ComponentEncoder, StringEncoding};
use wit_parser::Resolve;

use crate::repository;

/// The bytes of `tests/guests/NAME.wasm`.
pub fn guest(name: &str) -> Vec<u8> {
    fs::read(repository().join(format!("tests/guests/{name}.wasm"))).unwrap()
}

/// The `hostile` or `prying` guest, altered to do `deed` in `describe`. Each costs a compile.
pub fn guest_that_describes(name: &str, deed: &str) -> Vec<u8> {
    marked(name, "DEED IN DESCRIBE:", ' ', deed)
}

/// The `faulty` guest with the fault of this name, or with `""` none.
pub fn faulty(fault: &str) -> Vec<u8> {
    marked("faulty", "FAULT:", '.', fault)
}

/// The `puppet` guest with the fault of this name.
pub fn puppet(fault: &str) -> Vec<u8> {
    marked("puppet", "FAULT:", '.', fault)
}

/// A guest with `word` written over the `blank`s that follow `label` in its bytes.
fn marked(name: &str, label: &str, blank: char, word: &str) -> Vec<u8> {
    let marker = label.to_owned() + &blank.to_string().repeat(word.len());
    let mut bytes = guest(name);
    let found = bytes.windows(marker.len()).position(|window| window == marker.as_bytes());
    let end = found.expect("the guest has a marker with room for the word") + marker.len();
    bytes[end - word.len()..end].copy_from_slice(word.as_bytes());
    bytes
}

/// Assembles WAT.
pub fn wat(text: &str) -> Vec<u8> {
    wat::parse_str(text).unwrap()
}

/// The smallest valid game, which compiles at once: one mode `main`, and an empty board.
#[derive(Clone, Copy, Debug, Default)]
pub struct TinyGame<'a> {
    /// Its id, and so its title.
    pub id: &'a str,
    /// The imports of its core module.
    pub imports: &'a str,
    /// More items for its core module.
    pub items: &'a str,
    /// Instructions for the end of `describe`, whose manifest is at address 256.
    pub in_describe: &'a str,
    /// Instructions for `input`.
    pub in_input: &'a str,
    /// Instructions for the end of `view`, whose view is at address 512.
    pub in_view: &'a str,
}

impl<'a> TinyGame<'a> {
    /// One that behaves.
    pub fn new(id: &'a str) -> Self {
        Self { id, ..Self::default() }
    }

    /// As a component.
    pub fn component(self) -> Vec<u8> {
        ComponentEncoder::default().module(&self.core_module()).unwrap().encode().unwrap()
    }

    /// As a core module, such as wit-bindgen's users build.
    pub fn core_module(self) -> Vec<u8> {
        let mut module = self.bare_module();
        let mut resolve = Resolve::new();
        let (package, _) = resolve.push_dir(repository().join("wit/1.0.0")).unwrap();
        let world = resolve.select_world(&[package], Some("game")).unwrap();
        wit_component::embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)
            .unwrap();
        module
    }

    /// As a core module with no types in it, such as a compiler alone builds.
    pub fn bare_module(self) -> Vec<u8> {
        wat(&self.text())
    }

    /// The offsets are the canonical ABI's. Zeros are empty strings and lists, `none` and `ok`.
    fn text(self) -> String {
        let Self { id, imports, items, in_describe, in_input, in_view } = self;
        let (id_length, play) = (id.len(), "ficha:game/play@1.0.0");
        format!(
            r#"(module
                {imports}
                (memory (export "memory") 1)
                (data (i32.const 16) "main{id}")
                (func $slice (param $at i32) (param $start i32) (param $length i32)
                    (i32.store (local.get $at) (local.get $start))
                    (i32.store offset=4 (local.get $at) (local.get $length)))
                (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32)
                    ;; The adapter of WASI preview 1 asks for whole pages.
                    (if (result i32) (i32.eq (local.get 3) (i32.const 65536))
                        (then (i32.shl (memory.grow (i32.const 1)) (i32.const 16)))
                        (else (i32.const 2048))))
                (func (export "{play}#describe") (param i32 i32) (result i32)
                    (call $slice (i32.const 256) (i32.const 20) (i32.const {id_length})) ;; id
                    (call $slice (i32.const 312) (i32.const 128) (i32.const 1))          ;; modes
                    (call $slice (i32.const 128) (i32.const 16) (i32.const 4))           ;; mode.id
                    (i32.store16 (i32.const 160) (i32.const 0x0101))                     ;; seats
                    (i32.store16 (i32.const 174) (i32.const 30))                         ;; tick-rate
                    {in_describe}
                    (i32.const 256))
                (func (export "{play}#start") (param i32 i32 i32 i32 i64 i32 i32) (result i32)
                    (i32.const 0))
                (func (export "{play}#input") (param i32 i32 i32 i32 i32 i32 i32) (result i32)
                    {in_input}
                    (i32.const 0))
                (func (export "{play}#tick") (param i32))
                (func (export "{play}#view") (param i32 i32 i32 i32) (result i32)
                    (call $slice (i32.const 512) (i32.const 16) (i32.const 4))           ;; board.id
                    (i32.store8 (i32.const 532) (i32.const 1))                           ;; cell-width
                    {in_view}
                    (i32.const 512))
                {items})"#
        )
    }
}
