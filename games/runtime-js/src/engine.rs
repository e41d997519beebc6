//! Starts QuickJS, loads the game into it, and calls it.

use std::cell::{Cell, LazyCell};

use rquickjs::convert::List;
use rquickjs::function::IntoArgs;
use rquickjs::{Context, Ctx, FromJs, Function, Module, Object, Persistent, Runtime, Value};

use crate::bindings::{host, log};
use crate::mistake::{Failure, Result, Words, stop, words};
use crate::modules::{FILES, Modules};
use crate::read::Read;

/// QuickJS counts only the stack in linear memory. This much runs out before the sandbox's own stack does, so
/// endless recursion is an error with a line.
const STACK_BYTES: usize = 256 * 1024;

thread_local! {
    static ENGINE: LazyCell<Engine> = LazyCell::new(Engine::start);
    static IS_OVERDUE: Cell<bool> = const { Cell::new(false) };
}

struct Engine {
    context: Context,
    /// What `connect` in `calls.js` returned.
    calls: Persistent<Function<'static>>,
}

/// One of the game's methods, ready to be called.
pub struct Method<'js>(Function<'js>);

impl<'js> Method<'js> {
    pub fn ctx(&self) -> &Ctx<'js> {
        self.0.ctx()
    }

    pub fn call<T: Read>(&self, arguments: impl IntoArgs<'js>) -> Result<T> {
        T::read(&self.call_unchecked(arguments)?)
    }

    pub fn call_unchecked(&self, arguments: impl IntoArgs<'js>) -> Result<Value<'js>> {
        Ok(self.0.call(arguments)?)
    }
}

/// Runs `work` on the method `name`. If it fails, the game stops.
pub fn with_method<T>(name: &str, work: impl for<'js> FnOnce(Method<'js>) -> Result<T>) -> T {
    ENGINE.with(|engine| {
        engine.context.with(|ctx| {
            let run = || work(Method(engine.calls.clone().restore(&ctx)?.call((name,))?));
            run().unwrap_or_else(|failure| fail(&ctx, failure.within(&format!("{name}()"))))
        })
    })
}

impl Engine {
    fn start() -> Self {
        let context = new_context().unwrap_or_else(|error| give_up(&error));
        let calls = context.with(|ctx| match load(&ctx) {
            Ok(calls) => Persistent::save(&ctx, calls),
            Err(error) => fail(&ctx, error.into()),
        });
        Self { context, calls }
    }
}

fn new_context() -> rquickjs::Result<Context> {
    let runtime = Runtime::new()?;
    runtime.set_loader(Modules, Modules);
    runtime.set_max_stack_size(STACK_BYTES);
    // It interrupts once, and then lets the report be made.
    let interrupts = || host::is_overdue() && !IS_OVERDUE.replace(true);
    runtime.set_interrupt_handler(Some(Box::new(interrupts)));
    Context::full(&runtime)
}

fn load<'js>(ctx: &Ctx<'js>) -> rquickjs::Result<Function<'js>> {
    let write = |line: rquickjs::String<'_>| line.to_string_lossy().map(|line| log::write(&line));
    let () = glue(ctx, "globals", "setGlobals", (Function::new(ctx.clone(), write)?,))?;
    let (main, _) = FILES.first().ok_or_else(|| rquickjs::Error::new_loading("the game"))?;
    let module: Object<'js> = Module::import(ctx, main.as_str())?.finish()?;
    let locate = |call: String, file: String, line: u32| host::locate(&call, &file, line);
    glue(ctx, "calls", "connect", (module, files(), Function::new(ctx.clone(), locate)?))
}

fn files() -> Vec<List<(&'static str, &'static str)>> {
    FILES.iter().map(|(path, text)| List((path.as_str(), text.as_str()))).collect()
}

/// Calls a function in `js/`. A module is parsed on first use, so a game that works never pays for `explain.js`.
fn glue<'js, T: FromJs<'js>>(
    ctx: &Ctx<'js>,
    module: &str,
    function: &str,
    arguments: impl IntoArgs<'js>,
) -> rquickjs::Result<T> {
    let module: Object<'js> =
        Module::import(ctx, format!("ficha:runtime/{module}.js"))?.finish()?;
    module.get::<_, Function<'js>>(function)?.call(arguments)
}

fn fail(ctx: &Ctx<'_>, failure: Failure) -> ! {
    match failure {
        Failure::Wrong { path, problem: Words { english, spanish } } => {
            let cause = words!("{path} {english}.", "{path} {spanish}.");
            stop(&cause, &[], &format!("TypeError: {}", cause.english))
        }
        Failure::Thrown(rquickjs::Error::Exception) => {
            let arguments = (ctx.catch(), files());
            match glue(ctx, "explain", "explain", arguments) {
                Ok(List((english, spanish, frames, original))) => {
                    let (frames, original): (Vec<List<_>>, String) = (frames, original);
                    let frames: Vec<_> = frames.into_iter().map(|List(frame)| frame).collect();
                    stop(&Words { english, spanish }, &frames, &original)
                }
                Err(error) => give_up(&error),
            }
        }
        Failure::Thrown(rquickjs::Error::WouldBlock) => {
            let cause = words!(
                "The game awaits something that never comes.",
                "El juego espera con await algo que nunca llega."
            );
            stop(&cause, &[], &cause.english)
        }
        Failure::Thrown(error) => give_up(&error),
    }
}

fn give_up(error: &rquickjs::Error) -> ! {
    let cause =
        words!("JavaScript cannot run it: {error}.", "JavaScript no puede ejecutarlo: {error}.");
    stop(&cause, &[], &cause.english)
}

/// The clock that QuickJS seeds its hash tables from. It stands still, so every run is the same.
// SAFETY: rquickjs-sys declares this name, with this signature, for its embedder to define. Nothing else has it.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn __rquickjs_host_now_us() -> f64 {
    0.0
}
