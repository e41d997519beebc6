//! A guest that tries to leave the sandbox through WASI, in whichever call a test chooses, and
//! reports what it finds.
//!
//! It is apart from `hostile` because the host never batches the ticks of a guest that imports a clock.

mod access;
#[path = "../../hostile/src/harness.rs"]
mod harness;

use ficha_sdk::prelude::*;
use wasip2::cli::{exit, stderr, stdin, stdout};
use wasip2::clocks::{monotonic_clock, wall_clock};
use wasip2::random::{insecure, insecure_seed, random};

use harness::{Faults, Harness};

export_game!(Harness<Prying>);

const YEAR: u64 = 365 * 24 * 3600 * 1_000_000_000;

struct Prying;

impl Faults for Prying {
    const TITLE: &str = "Prying";

    fn trigger(fault: &str) -> String {
        match fault.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["reach", port, file] => access::everything(port.parse().expect("a port"), file),
            ["block"] => block(),
            ["busy-wait"] => busy_wait(),
            ["exit"] => {
                exit::exit(Err(()));
                "still here".into()
            }
            ["print"] => print(),
            ["handles"] => loop {
                std::mem::forget(stdout::get_stdout());
            },
            ["huge-random"] => random::get_random_bytes(u64::MAX).len().to_string(),
            ["clock"] => format!("{} {}", monotonic_clock::now(), wall_clock::now().seconds),
            ["random"] => draw(),
            _ => String::new(),
        }
    }

    /// Every view draws random numbers, so that tests can see whether that disturbs play.
    fn alter_view(_fault: &str, view: &mut View) {
        view.stats.push(Stat { id: "drawn".into(), label: String::new(), value: draw().into() });
    }
}

fn block() -> String {
    let before = monotonic_clock::now();
    monotonic_clock::subscribe_duration(YEAR).block();
    monotonic_clock::subscribe_instant(before + YEAR).block();
    let input = stdin::get_stdin();
    input.subscribe().block();
    let read = input.blocking_read(100);
    format!("slept {} ns, read {read:?}", monotonic_clock::now() - before)
}

fn busy_wait() -> String {
    let until = monotonic_clock::now() + 1;
    while monotonic_clock::now() < until {
        monotonic_clock::subscribe_instant(until).block();
    }
    "time passed".into()
}

fn print() -> String {
    let out = stdout::get_stdout().blocking_write_and_flush(b"to stdout\x1b[2J\n");
    let error = stderr::get_stderr().blocking_write_and_flush(b"to stderr\n");
    format!("{out:?} {error:?}")
}

fn draw() -> String {
    let (secure, insecure) = (random::get_random_u64(), insecure::get_insecure_random_u64());
    let (bytes, (seed, _)) = (random::get_random_bytes(4), insecure_seed::insecure_seed());
    format!("{secure:x} {insecure:x} {bytes:x?} {seed:x}")
}
