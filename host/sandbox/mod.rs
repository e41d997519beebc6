//! Runs components within limits. No other module knows wasmtime.

mod bookkeeping;
mod budget;
mod compiler;
mod exports;
mod fault;
mod guest;
mod limits;
mod log;
mod state;
mod v1;
mod versions;
mod wasi;
mod watchdog;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, anyhow};
use wasmtime::component::Component;
use wasmtime::{Config, Engine};

pub(crate) use compiler::{COMPILE_COMMAND, Compiler, compile_for_parent, componentize};
pub(crate) use fault::{Call, Fault};
pub(crate) use guest::{Guest, Usage};
pub(crate) use limits::Limits;

use crate::cache::Cache;
use crate::error::{Error, Kind, Result};
use crate::files::MIB;
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::text::phrase;
use exports::Linked;
use watchdog::Watchdog;

/// Half of what Rust gives a thread, so the guest's stack runs out before the host's.
const GUEST_STACK: usize = 1024 * 1024;
/// The addresses kept free after a guest's memory. One that outgrows them is moved.
const ROOM_TO_GROW: u64 = 8 * MIB;
const GUARD_SIZE: u64 = 64 * 1024;

pub(crate) struct Sandbox {
    limits: Limits,
    cache: Cache,
    compiler: Compiler,
    /// Started on first use, so that a menu drawn from the cache does not wait for it.
    runtime: OnceLock<Result<Arc<Runtime>>>,
}

struct Runtime {
    engine: Engine,
    watchdog: Watchdog,
    limits: Limits,
}

/// A compiled and linked component, from which any number of guests can start.
pub(crate) struct Program {
    runtime: Arc<Runtime>,
    linked: Box<dyn Linked>,
    imports: Vec<String>,
    most_instances: usize,
}

impl Sandbox {
    pub fn new(limits: Limits, cache: Cache, compiler: Compiler) -> Self {
        Self { limits, cache, compiler, runtime: OnceLock::new() }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Compiles `bytes`, whose hash is `hash`, unless the cache has them compiled.
    pub fn load(&self, bytes: &[u8], hash: ContentHash, progress: &Progress) -> Result<Program> {
        let runtime = self
            .runtime
            .get_or_init(|| Runtime::start(self.limits).map_err(unavailable))
            .clone()?;
        let engine = &runtime.engine;
        let settings = BuildHasherDefault::<DefaultHasher>::new()
            .hash_one(engine.precompile_compatibility_hash());
        let name = format!("{hash}-{settings:016x}.code");

        let cached = self.cache.get(&name).and_then(|code| deserialize(engine, &code).ok());
        let component = match cached {
            Some(component) => component,
            None => {
                let code = self.compiler.compile(bytes, &self.limits, progress)?;
                self.cache.put(&name, &code);
                deserialize(engine, &code).map_err(unavailable)?
            }
        };
        let imports =
            component.component_type().imports(engine).map(|(name, _)| name.into()).collect();
        let most_instances = bookkeeping::most_instances(bytes);
        Ok(Program {
            linked: versions::link(engine, &component)?,
            imports,
            most_instances,
            runtime,
        })
    }
}

/// Maps compiled code into memory. `code` must come straight from the compiler or from the cache.
#[allow(unsafe_code)]
fn deserialize(engine: &Engine, code: &[u8]) -> wasmtime::Result<Component> {
    // SAFETY: wasmtime trusts these bytes to be its own unchanged output. They came either through a
    // pipe from our compiler process, or from `Cache::get`, which returns only what `Cache::put` wrote
    // in a folder that nobody else can write to, and has checked the copy in memory against its
    // checksum. No dropped-in file gets here but through the compiler.
    unsafe { Component::deserialize(engine, code) }
}

impl Runtime {
    fn start(limits: Limits) -> anyhow::Result<Arc<Self>> {
        let engine = Engine::new(&settings())
            .map_err(|error| anyhow!("{error:#}"))
            .context("setting up wasmtime")?;
        let watchdog = Watchdog::start(engine.clone()).context("starting the watchdog's thread")?;
        Ok(Arc::new(Self { engine, watchdog, limits }))
    }
}

fn settings() -> Config {
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .epoch_interruption(true)
        .max_wasm_stack(GUEST_STACK)
        // By default each memory takes 4 GiB of addresses, to spare bounds checks, which `ulimit -v` forbids.
        .memory_reservation(0)
        .memory_reservation_for_growth(ROOM_TO_GROW)
        .memory_guard_size(GUARD_SIZE)
        // Its images are in-memory files, so a cap on the size of files would stop every game.
        .memory_init_cow(false)
        // The same match must play the same on every processor.
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true);
    config
}

fn unavailable(error: impl std::fmt::Display) -> Error {
    Error::new(Kind::Environment, phrase!("sandbox-unavailable", reason = format!("{error:#}")))
}

impl Program {
    /// A fresh instance, whose sealed WASI draws on `seed` and whose clock follows `tick_rate`.
    pub fn instantiate(&self, seed: u64, tick_rate: u16) -> Result<Guest, Fault> {
        Guest::new(self, seed, tick_rate)
    }

    pub fn limits(&self) -> &Limits {
        &self.runtime.limits
    }

    /// The names of the interfaces that the component imports.
    pub fn imports(&self) -> &[String] {
        &self.imports
    }

    /// Whether it has a computer player.
    pub fn advises(&self) -> bool {
        self.linked.advises()
    }

    /// A guest that can read the clock must see it move at every tick.
    pub fn reads_the_clock(&self) -> bool {
        self.imports.iter().any(|name| name.starts_with("wasi:clocks/"))
    }
}
