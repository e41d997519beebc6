//! A guest that passes the host's limits and breaks its contract, in whichever call a test chooses.

mod escapes;
mod harness;
mod invalid;

use std::hint::black_box;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ficha_sdk::log;
use ficha_sdk::prelude::*;

use harness::{Faults, Harness};

export_game!(Harness<Hostile>);

const MIB: usize = 1024 * 1024;

/// How often a fault has been triggered, for those that differ from one time to the next.
static TRIGGER_COUNT: AtomicU32 = AtomicU32::new(0);

struct Hostile;

impl Faults for Hostile {
    const TITLE: &str = "Hostile";

    fn trigger(fault: &str) -> String {
        let times = TRIGGER_COUNT.fetch_add(1, Relaxed);
        match fault {
            "loop" => loop {
                black_box(());
            },
            "recurse" => _ = black_box(recurse(black_box(1))),
            "log-and-overflow" => {
                log("all is well");
                overflow();
            }
            "hoard" => loop {
                black_box(Vec::<u8>::with_capacity(MIB)).leak();
            },
            "flood" => loop {
                log("flood ".repeat(10_000));
            },
            "chatter" => (1..=10_000).for_each(|line| log(format!("{line:>99}"))),
            "huge-log" => log(huge()),
            "panic" => panic!("on purpose"),
            "escaping-panic" => panic!("{}", escapes::with_escapes("last words")),
            "toil" => (0..10_000).for_each(|step| _ = black_box(step)),
            // Most of what one call may use.
            "burn" => (0..145_000_000).for_each(|step| _ = black_box(step)),
            "late-panic" => assert!(times < 700, "at last"),
            _ => {}
        }
        String::new()
    }

    fn alter_manifest(fault: &str, manifest: &mut Manifest) {
        match fault {
            "huge" => manifest.help = huge(),
            "escapes" => escapes::manifest(manifest),
            "impostor" => {
                manifest.id = "candy".into();
                manifest.modes[0].id = "fixed".into();
            }
            _ => invalid::manifest(fault, manifest),
        }
    }

    fn alter_view(fault: &str, view: &mut View) {
        match fault {
            "huge" => view.board.title = huge(),
            "escapes" => escapes::view(view),
            _ => invalid::view(fault, view),
        }
    }

    fn alter_plan(fault: &str, plan: Plan) -> Plan {
        match fault {
            "huge" => plan.line(huge()),
            "long-plan" => (0..1024).fold(plan, |plan, _| plan.wait(1)),
            "long-line" => plan.line("x".repeat(4097)),
            "bad-action" => plan.press("../x"),
            "dither" => Plan::new().line("ignore"),
            "babble" => {
                let line = |step| {
                    format!("ignore {} {step} {}", TRIGGER_COUNT.load(Relaxed), "x".repeat(4000))
                };
                (0..500).fold(Plan::new(), |plan, step| plan.line(line(step)))
            }
            _ => plan,
        }
    }

    fn refusal(fault: &str) -> Option<StartError> {
        match fault {
            "huge" => Some(StartError::bad_setting(huge())),
            "escapes" => Some(StartError::bad_setting(escapes::with_escapes("setting"))),
            _ => None,
        }
    }
}

/// Just over the default limit on what one call may hand to the host.
fn huge() -> String {
    "x".repeat(4 * MIB + 1)
}

/// Runs off the stack that Rust keeps in linear memory.
#[inline(never)]
fn overflow() {
    black_box(&mut [0_u8; 2 * MIB]);
}

/// Keeps nothing in linear memory, so it is the engine's own stack that runs out.
#[inline(never)]
fn recurse(depth: u64) -> u64 {
    if depth == 0 { 0 } else { recurse(depth.wrapping_mul(3)).rotate_left(1) ^ depth }
}
