//! Runs components within limits. No other module knows wasmtime.

mod bookkeeping;
mod budget;
mod call;
mod compiler;
mod crash;
mod exports;
mod fault;
mod features;
mod guest;
mod http;
mod inspection;
mod libraries;
mod limits;
mod log;
mod memory;
mod module;
mod source;
mod state;
mod v1;
mod versions;
mod wasi;
mod watchdog;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, anyhow};
use wasmtime::component::Component;
use wasmtime::{Config, Engine, Module};

pub(crate) use call::Call;
pub(crate) use compiler::{COMPILE_COMMAND, Compiler, compile_for_parent};
pub(crate) use fault::Fault;
pub(crate) use guest::{Guest, Usage};
pub(crate) use limits::Limits;
pub(crate) use module::{BOT, CONTRACT, EXTRAS, MEDIA, PARTY, RULES, componentize};
pub(crate) use source::{Joined, SOURCE, SourceFiles};

use crate::cache::Cache;
use crate::error::{Error, Kind, Result};
use crate::files::MIB;
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::text::phrase;
use compiler::Unit;
use exports::Linked;
use memory::{MemoryPool, Starting};
use watchdog::Watchdog;

/// Half of what Rust gives a thread, so the guest's stack runs out before the host's.
const GUEST_STACK: usize = 1024 * 1024;
/// The addresses kept free after a guest's memory. One that outgrows them is moved.
const ROOM_TO_GROW: u64 = 8 * MIB;
const GUARD_SIZE: u64 = 64 * 1024;
/// A Rust panic takes ten frames of its own.
const BACKTRACE_FRAMES: Option<NonZeroUsize> = NonZeroUsize::new(32);

pub(crate) struct Sandbox {
    limits: Limits,
    cache: Cache,
    compiler: Compiler,
    pub memory: Arc<MemoryPool>,
    /// Started on first use, so that a menu drawn from the cache does not wait for it.
    machine: OnceLock<Result<Arc<Machine>>>,
}

/// What all guests run on.
struct Machine {
    engine: Engine,
    watchdog: Watchdog,
    limits: Limits,
    memory: Arc<MemoryPool>,
}

/// A compiled and linked component, from which any number of guests can start.
#[derive(Clone)]
pub(crate) struct Program {
    machine: Arc<Machine>,
    linked: Arc<dyn Linked>,
    /// The game's source, if the component is a language's runtime.
    files: Option<Arc<SourceFiles>>,
    /// True if those who meet its errors may not read its source.
    pub is_source_private: bool,
    imports: Vec<String>,
    most_instances: usize,
    reads_the_clock: bool,
    clock_origin: Duration,
}

impl Sandbox {
    pub fn new(limits: Limits, cache: Cache, compiler: Compiler) -> Self {
        Self { limits, cache, compiler, memory: Arc::default(), machine: OnceLock::new() }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Compiles `bytes`, whose hash is `hash`, unless the cache has them compiled.
    pub fn load(&self, bytes: &[u8], hash: ContentHash, progress: &Progress) -> Result<Program> {
        let machine = self
            .machine
            .get_or_init(|| {
                Machine::start(self.limits, Arc::clone(&self.memory)).map_err(unavailable)
            })
            .clone()?;
        let engine = &machine.engine;
        let component =
            self.code(engine, (Unit::Game, Component::deserialize), bytes, hash, progress)?;
        let (mut imports, mut libraries) = (Vec::new(), Vec::new());
        let shape = component.component_type();
        for (name, _) in shape.imports(engine) {
            match libraries::find(bytes, name) {
                Some(module) => {
                    let (how, hash) =
                        ((Unit::Library, Module::deserialize as _), ContentHash::of(module));
                    libraries.push((name, self.code(engine, how, module, hash, progress)?));
                }
                None => imports.push(name.into()),
            }
        }
        let most_instances = bookkeeping::most_instances(bytes);
        Ok(Program {
            linked: versions::link(engine, &component, &libraries)?.into(),
            files: None,
            is_source_private: false,
            imports,
            most_instances,
            reads_the_clock: wasi::reads_the_clock(&component),
            clock_origin: Duration::ZERO,
            machine,
        })
    }

    fn code<T>(
        &self,
        engine: &Engine,
        (unit, by): (Unit, Deserializer<T>),
        bytes: &[u8],
        hash: ContentHash,
        progress: &Progress,
    ) -> Result<T> {
        let settings = BuildHasherDefault::<DefaultHasher>::new()
            .hash_one((engine.precompile_compatibility_hash(), unit as u8));
        let name = format!("{hash}-{settings:016x}.code");
        if let Some(cached) =
            self.cache.get(&name).and_then(|code| deserialize(by, engine, code).ok())
        {
            return Ok(cached);
        }
        let code = self.compiler.compile(unit, bytes, &self.limits, progress)?;
        self.cache.put(&name, &code);
        deserialize(by, engine, code).map_err(unavailable)
    }
}

/// `Component::deserialize` or `Module::deserialize`.
type Deserializer<T> = unsafe fn(&Engine, Vec<u8>) -> wasmtime::Result<T>;

/// Maps compiled code into memory. `code` must come straight from the compiler or from the cache.
#[allow(unsafe_code)]
fn deserialize<T>(by: Deserializer<T>, engine: &Engine, code: Vec<u8>) -> wasmtime::Result<T> {
    // SAFETY: wasmtime trusts these bytes to be its own unchanged output. They came either through a
    // pipe from our compiler process, or from `Cache::get`, which returns only what `Cache::put` wrote
    // in a folder that nobody else can write to, and has checked the copy in memory against its
    // checksum. No dropped-in file gets here but through the compiler.
    unsafe { by(engine, code) }
}

impl Machine {
    fn start(limits: Limits, memory: Arc<MemoryPool>) -> anyhow::Result<Arc<Self>> {
        let engine = Engine::new(&settings())
            .map_err(|error| anyhow!("{error:#}"))
            .context("setting up wasmtime")?;
        let watchdog = Watchdog::start(engine.clone()).context("starting the watchdog's thread")?;
        Ok(Arc::new(Self { engine, watchdog, limits, memory }))
    }
}

fn settings() -> Config {
    let mut config = Config::new();
    config
        .consume_fuel(true)
        .epoch_interruption(true)
        .max_wasm_stack(GUEST_STACK)
        .wasm_backtrace_max_frames(BACKTRACE_FRAMES)
        // By default each memory takes 4 GiB of addresses, to spare bounds checks, which `ulimit -v` forbids.
        .memory_reservation(0)
        .memory_reservation_for_growth(ROOM_TO_GROW)
        .memory_guard_size(GUARD_SIZE)
        .gc_heap_reservation(0)
        .gc_heap_reservation_for_growth(ROOM_TO_GROW)
        .gc_heap_guard_size(GUARD_SIZE)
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
    /// The game that this runtime makes of `files`. It shares the compiled code.
    pub fn with_files(&self, files: SourceFiles) -> Self {
        Self { files: Some(Arc::new(files)), ..self.clone() }
    }

    pub fn files(&self) -> Option<&SourceFiles> {
        self.files.as_deref()
    }

    /// A fresh instance, whose sealed WASI draws on `seed` and whose clock follows `tick_rate`.
    pub fn instantiate(&self, seed: u64, tick_rate: u16) -> Result<Guest, Fault> {
        Guest::new(self, seed, tick_rate)
    }

    /// Fails if there is no memory for another match. Keep what it returns until the match has started.
    pub fn admit(&self) -> Result<Starting> {
        self.machine.memory.admit(Limits::bytes(self.limits().memory_mib))
    }

    /// The first instance, which also settles where the monotonic clock starts. That is at 0, on which
    /// recordings depend, unless the program cannot even begin so, as Go's runtime cannot.
    pub fn first_instance(&mut self) -> Result<Guest, Fault> {
        match self.instantiate(0, 1) {
            Err(fault) if fault.is_crash && self.reads_the_clock() => {
                self.clock_origin = Duration::from_secs(1);
                self.instantiate(0, 1)
            }
            first => first,
        }
    }

    pub fn limits(&self) -> &Limits {
        &self.machine.limits
    }

    /// The names of the interfaces that the component imports.
    pub fn imports(&self) -> &[String] {
        &self.imports
    }

    /// Whether it has a computer player.
    pub fn advises(&self) -> bool {
        self.linked.advises()
    }

    /// Whether it exports an extra that is called after the outcome.
    pub fn has_ending_extras(&self) -> bool {
        self.linked.has_ending_extras()
    }

    /// A guest that can read the clock must see it move at every tick.
    pub fn reads_the_clock(&self) -> bool {
        self.reads_the_clock
    }
}
