//! Turns a `.wasm` file into native code. wasmtime does not bound the time or memory that this takes,
//! so it happens in a child process that can be capped and killed.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use wasmtime::Engine;

use super::inspection::inspect;
use super::{Limits, componentize, libraries, settings, unavailable};
use crate::error::{Error, Kind, Result, reason};
use crate::platform;
use crate::progress::Progress;
use crate::text::{Phrase, clean_line, phrase, shorten};

/// The hidden first argument that makes `ficha` the compiler process.
pub(crate) const COMPILE_COMMAND: &str = "__compile";

const MAGIC: &[u8] = b"\0asm";
/// The magic, and a version.
const HEADER_SIZE: usize = 8;
const CHECK_EVERY: Duration = Duration::from_millis(50);

/// The child writes the code, or why there is none, and then one of these bytes.
const COMPILED: u8 = 1;
const REFUSED: u8 = 2;

/// What is being compiled. The child gets it as the first byte of its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Game,
    /// A module that [`libraries::split`] has taken out of a game.
    Library,
}

#[derive(Clone, Debug)]
pub(crate) enum Compiler {
    /// This `ficha` executable, as a child process.
    Child(PathBuf),
    /// This process, with no bound on time or memory: for trusted components.
    Here,
}

impl Compiler {
    pub(super) fn compile(
        &self,
        unit: Unit,
        bytes: &[u8],
        limits: &Limits,
        progress: &Progress,
    ) -> Result<Vec<u8>> {
        match self {
            _ if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) => {
                Err(phrase!("load-not-wasm").into())
            }
            _ if is_cut_short(bytes) => Err(phrase!("load-cut-short").into()),
            Self::Child(program) => {
                compile_in_child(program, &[&[unit as u8], bytes].concat(), limits, progress)
            }
            Self::Here => {
                Ok(compile(&Engine::new(&settings()).map_err(unavailable)?, unit, bytes)?)
            }
        }
    }
}

fn compile_in_child(
    program: &Path,
    bytes: &[u8],
    limits: &Limits,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let mut child = Command::new(program)
        .args([COMPILE_COMMAND, &limits.compile_memory_mib.to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| {
            Error::new(Kind::Environment, phrase!("no-process", reason = reason(&error)))
        })?;
    let output = exchange(&mut child, bytes, limits, progress);
    let finished = child.wait().is_ok_and(|status| status.success());
    let mut output = output?;
    let answer = match output.pop().filter(|_| finished) {
        Some(COMPILED) => return Ok(output),
        Some(REFUSED) => postcard::from_bytes::<Phrase>(&output).ok(),
        _ => None,
    };
    Err(answer.map_or_else(|| death_of(child, limits), Error::from))
}

/// Out of memory or threads, the child says so and ends with no answer. Another time it may get through.
fn death_of(child: Child, limits: &Limits) -> Error {
    let said = child
        .wait_with_output()
        .map(|output| String::from_utf8_lossy(&output.stderr).into_owned())
        .unwrap_or_default();
    let reason = match said.trim().lines().next() {
        Some(line) => phrase!("verbatim", text = shorten(&clean_line(line), 160)),
        None => phrase!("load-compiler-killed"),
    };
    let limit = limits.compile_memory_mib;
    Error::new(Kind::Environment, phrase!("load-compiler-died", reason = reason, limit = limit))
}

/// Feeds the child and collects its output. On an error, the child has been killed.
fn exchange(
    child: &mut Child,
    bytes: &[u8],
    limits: &Limits,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let pipes = child.stdin.take().zip(child.stdout.take());
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        let feeder = thread::Builder::new().spawn_scoped(scope, move || {
            let mut output = Vec::new();
            if let Some((mut stdin, mut stdout)) = pipes {
                let fed = stdin.write_all(bytes);
                drop(stdin);
                let _ = fed.and_then(|()| stdout.read_to_end(&mut output));
            }
            let _ = sender.send(output);
        });
        let output = feeder
            .map_err(Error::no_thread)
            .and_then(|_| wait(&receiver, limits.compile_seconds, progress));
        output.inspect_err(|_| _ = child.kill())
    })
}

/// Counts its own waits, so that time spent suspended does not count against the game.
fn wait(output: &Receiver<Vec<u8>>, seconds: u64, progress: &Progress) -> Result<Vec<u8>> {
    let mut waited = Duration::ZERO;
    while waited.as_secs() < seconds {
        progress.check()?;
        match output.recv_timeout(CHECK_EVERY) {
            Err(RecvTimeoutError::Timeout) => waited += CHECK_EVERY,
            received => return received.map_err(unavailable),
        }
    }
    Err(Error::from(phrase!("load-too-slow", limit = seconds)))
}

/// The child's side: reads a component from stdin, and writes the answer to stdout.
pub(crate) fn compile_for_parent(memory_mib: u64) -> io::Result<()> {
    platform::confine_this_process(Limits::bytes(memory_mib))?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // Left to start its own threads, the compiler would panic if the system refused them.
    let has_threads = rayon_core::ThreadPoolBuilder::new().build_global().is_ok();
    let engine = Engine::new(settings().parallel_compilation(has_threads));
    let engine = engine.map_err(|error| io::Error::other(format!("{error:#}")))?;
    let (&unit, bytes) = bytes.split_first().ok_or(io::ErrorKind::UnexpectedEof)?;
    let unit = if unit == Unit::Library as u8 { Unit::Library } else { Unit::Game };
    let (mut answer, kind) = match compile(&engine, unit, bytes) {
        Ok(code) => (code, COMPILED),
        Err(reason) => (postcard::to_stdvec(&reason).map_err(io::Error::other)?, REFUSED),
    };
    answer.push(kind);
    let mut stdout = io::stdout().lock();
    stdout.write_all(&answer).and_then(|()| stdout.flush())
}

fn compile(engine: &Engine, unit: Unit, bytes: &[u8]) -> Result<Vec<u8>, Phrase> {
    let compiled = match unit {
        Unit::Library => engine.precompile_module(bytes),
        Unit::Game => {
            let component = componentize(bytes)?;
            inspect(&component)?;
            engine.precompile_component(libraries::split(bytes).as_deref().unwrap_or(&component))
        }
    };
    compiled.map_err(|error| {
        phrase!("load-invalid", reason = shorten(&error.root_cause().to_string(), 240))
    })
}

/// Whether the file ends within its header or a section. A section is an id, a length and its bytes.
fn is_cut_short(bytes: &[u8]) -> bool {
    let mut rest = bytes.get(HEADER_SIZE..);
    while let Some([_id, section @ ..]) = rest {
        // Both formats write lengths as LEB128.
        rest = match postcard::take_from_bytes::<u32>(section) {
            Ok((length, contents)) => contents.get(length as usize..),
            Err(error) => return error == postcard::Error::DeserializeUnexpectedEnd,
        };
    }
    rest.is_none()
}
