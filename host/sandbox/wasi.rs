//! WASI 0.2, sealed and deterministic, so that components from ordinary toolchains load as they are.
//!
//! wasmtime-wasi supplies the interfaces, with no files, environment or network granted. Clocks and
//! randomness are our own, because recordings depend on their exact values. Output goes to the game's log.

use std::time::Duration;

use bytes::Bytes;
use wasmtime::component::types::ComponentItem;
use wasmtime::component::{Component, HasSelf, Linker, Resource, ResourceTable};
use wasmtime_wasi::p2::bindings::cli::{stderr, stdout};
use wasmtime_wasi::p2::bindings::clocks::{monotonic_clock, wall_clock};
use wasmtime_wasi::p2::bindings::random::{insecure, insecure_seed, random};
use wasmtime_wasi::p2::{
    DynOutputStream, DynPollable, OutputStream, Pollable, StreamResult, subscribe,
};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView, async_trait};

use super::budget::{LimitExceeded, MOST_HANDLES};
use super::limits::size;
use super::log::Log;

const NANOSECONDS: u64 = 1_000_000_000;
/// The wall clock starts at 2000-01-01, as some runtimes cannot handle a date of zero.
const FIRST_SECOND: u64 = 946_684_800;
const LARGEST_WRITE: usize = 64 * 1024;

pub(super) struct SealedWasi {
    context: WasiCtx,
    table: ResourceTable,
    log: Log,
    seed: u64,
    tick_rate: u64,
    most_random_bytes: u64,
    pub ticks: u64,
    /// What the monotonic clock reads before the first tick.
    pub clock_origin: Duration,
    play_random: blake3::OutputReader,
    /// Serves the calls that must change no state.
    read_only_random: Option<blake3::OutputReader>,
    is_read_only: bool,
}

pub(super) fn add_to_linker<T: WasiView>(
    linker: &mut Linker<T>,
    sealed: fn(&mut T) -> &mut SealedWasi,
) -> wasmtime::Result<()> {
    type Sealed = HasSelf<SealedWasi>;
    wasmtime_wasi::p2::add_to_linker_sync(linker)?;
    linker.allow_shadowing(true);
    stdout::add_to_linker::<_, Sealed>(linker, sealed)?;
    stderr::add_to_linker::<_, Sealed>(linker, sealed)?;
    monotonic_clock::add_to_linker::<_, Sealed>(linker, sealed)?;
    wall_clock::add_to_linker::<_, Sealed>(linker, sealed)?;
    random::add_to_linker::<_, Sealed>(linker, sealed)?;
    insecure::add_to_linker::<_, Sealed>(linker, sealed)?;
    insecure_seed::add_to_linker::<_, Sealed>(linker, sealed)
}

/// A component that only prints imports the clocks too, for their types.
pub(super) fn reads_the_clock(component: &Component) -> bool {
    let (engine, shape) = (component.engine(), component.component_type());
    let mut clocks = shape.imports(engine).filter(|(name, _)| name.starts_with("wasi:clocks/"));
    clocks.any(|(_, import)| match import.ty {
        ComponentItem::ComponentInstance(clock) => clock
            .exports(engine)
            .any(|(_, item)| matches!(item.ty, ComponentItem::ComponentFunc(_))),
        _ => false,
    })
}

impl SealedWasi {
    pub fn view(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.context, table: &mut self.table }
    }

    pub fn new(log: &Log, seed: u64, tick_rate: u16, most_random_bytes: u64) -> Self {
        let context = WasiCtx::builder()
            .allow_tcp(false)
            .allow_udp(false)
            .allow_ip_name_lookup(false)
            .build();
        let mut table = ResourceTable::new();
        table.set_max_capacity(MOST_HANDLES);
        Self {
            context,
            table,
            log: log.clone(),
            seed,
            tick_rate: tick_rate.max(1).into(),
            most_random_bytes,
            ticks: 0,
            clock_origin: Duration::ZERO,
            play_random: stream("ficha wasi play", seed),
            read_only_random: None,
            is_read_only: false,
        }
    }

    /// Read-only calls all draw the same numbers, and leave those of play untouched.
    pub fn begin_call(&mut self, is_read_only: bool) {
        self.is_read_only = is_read_only;
        self.read_only_random = None;
    }

    fn fill(&mut self, bytes: &mut [u8]) {
        if self.is_read_only {
            self.read_only_random
                .get_or_insert_with(|| stream("ficha wasi aside", self.seed))
                .fill(bytes);
        } else {
            self.play_random.fill(bytes);
        }
    }

    fn nanoseconds(&self) -> u64 {
        self.ticks.saturating_mul(NANOSECONDS) / self.tick_rate
    }

    /// A sleep that is over already.
    fn no_sleep(&mut self) -> wasmtime::Result<Resource<DynPollable>> {
        let elapsed = self.table.push(Elapsed)?;
        subscribe(&mut self.table, elapsed)
    }
}

fn stream(purpose: &str, seed: u64) -> blake3::OutputReader {
    blake3::Hasher::new_derive_key(purpose).update(&seed.to_le_bytes()).finalize_xof()
}

impl monotonic_clock::Host for SealedWasi {
    fn now(&mut self) -> wasmtime::Result<u64> {
        Ok(self.nanoseconds().saturating_add(self.clock_origin.as_secs() * NANOSECONDS))
    }

    fn resolution(&mut self) -> wasmtime::Result<u64> {
        Ok(NANOSECONDS / self.tick_rate)
    }

    fn subscribe_instant(&mut self, _when: u64) -> wasmtime::Result<Resource<DynPollable>> {
        self.no_sleep()
    }

    fn subscribe_duration(&mut self, _length: u64) -> wasmtime::Result<Resource<DynPollable>> {
        self.no_sleep()
    }
}

impl wall_clock::Host for SealedWasi {
    fn now(&mut self) -> wasmtime::Result<wall_clock::Datetime> {
        Ok(datetime(self.nanoseconds().saturating_add(FIRST_SECOND * NANOSECONDS)))
    }

    fn resolution(&mut self) -> wasmtime::Result<wall_clock::Datetime> {
        Ok(datetime(NANOSECONDS / self.tick_rate))
    }
}

fn datetime(nanoseconds: u64) -> wall_clock::Datetime {
    let (seconds, nanoseconds) = (nanoseconds / NANOSECONDS, (nanoseconds % NANOSECONDS) as u32);
    wall_clock::Datetime { seconds, nanoseconds }
}

impl random::Host for SealedWasi {
    fn get_random_bytes(&mut self, length: u64) -> wasmtime::Result<Vec<u8>> {
        if length > self.most_random_bytes {
            return Err(LimitExceeded::Transfer.into());
        }
        let mut bytes = vec![0; size(length)];
        self.fill(&mut bytes);
        Ok(bytes)
    }

    fn get_random_u64(&mut self) -> wasmtime::Result<u64> {
        let mut bytes = [0; 8];
        self.fill(&mut bytes);
        Ok(u64::from_le_bytes(bytes))
    }
}

impl insecure::Host for SealedWasi {
    fn get_insecure_random_bytes(&mut self, length: u64) -> wasmtime::Result<Vec<u8>> {
        random::Host::get_random_bytes(self, length)
    }

    fn get_insecure_random_u64(&mut self) -> wasmtime::Result<u64> {
        random::Host::get_random_u64(self)
    }
}

impl insecure_seed::Host for SealedWasi {
    /// Hash tables ask once, in whichever call first needs one, so the answer cannot depend on the call.
    fn insecure_seed(&mut self) -> wasmtime::Result<(u64, u64)> {
        Ok((self.seed, !self.seed))
    }
}

struct Elapsed;

#[async_trait]
impl Pollable for Elapsed {
    async fn ready(&mut self) {}
}

#[async_trait]
impl Pollable for Log {
    async fn ready(&mut self) {}
}

impl OutputStream for Log {
    fn write(&mut self, bytes: Bytes) -> StreamResult<()> {
        Log::write(self, &bytes);
        Ok(())
    }

    fn flush(&mut self) -> StreamResult<()> {
        Ok(())
    }

    fn check_write(&mut self) -> StreamResult<usize> {
        Ok(LARGEST_WRITE)
    }
}

impl stdout::Host for SealedWasi {
    fn get_stdout(&mut self) -> wasmtime::Result<Resource<DynOutputStream>> {
        Ok(self.table.push(Box::new(self.log.clone()) as DynOutputStream)?)
    }
}

impl stderr::Host for SealedWasi {
    fn get_stderr(&mut self) -> wasmtime::Result<Resource<DynOutputStream>> {
        stdout::Host::get_stdout(self)
    }
}
