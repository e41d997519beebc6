//! Which of WebAssembly's proposals a game may use.

use wasmparser::WasmFeatures;

/// What wasmtime runs, as it is built here. Threads would let a match differ from its replay.
pub(super) const FEATURES: WasmFeatures =
    WasmFeatures::WASM3.union(WasmFeatures::COMPONENT_MODEL).difference(WasmFeatures::THREADS);
