//! How quick and small ficha is, beside two native Tetris games: `scripts/bench [SECTION...]`.
//!
//! It prints a Markdown table, and fails if a figure is much worse than in `docs/performance.md`, which
//! also gives the method. It reads `/proc`, so it needs Linux.
#![allow(clippy::unwrap_used)]

mod bots;
mod crowd;
mod hour;
mod idle;
mod memory;
mod moves;
mod native;
mod pictures;
mod process;
mod programs;
mod real_time;
mod report;
mod serve;
mod sharing;
mod source;
mod start;
mod stopwatch;
mod tape;

use std::process::ExitCode;
use std::{env, fs};

use report::Row;

type Section = (&'static str, fn() -> Vec<Row>);

/// Starts are timed first: once this process has loaded games, it is slower to fork.
const USUAL: [Section; 9] = [
    ("start", start::rows),
    ("crowd", crowd::rows),
    ("moves", moves::rows),
    ("idle", idle::rows),
    ("real-time", real_time::rows),
    ("pictures", pictures::rows),
    ("memory", memory::rows),
    ("hour", hour::rows),
    ("native", native::rows),
];
const ON_REQUEST: [Section; 13] = [
    ("bots", bots::rows),
    ("sharing", sharing::rows),
    ("source", source::rows),
    ("wheel", source::wheel),
    ("real-hour", memory::real_hour),
    ("serve-each", serve::each_player),
    ("serve-web", serve::each_browser),
    ("serve-full", serve::many_players),
    ("serve-idle", serve::idle_connections),
    ("serve-noise", serve::beside_noise),
    ("serve-ladder", serve::beside_the_ladder),
    ("serve-churn", serve::come_and_gone),
    ("serve-history", serve::history::rows),
];

fn main() -> ExitCode {
    // Cargo passes `--bench`.
    let names: Vec<_> = env::args().skip(1).filter(|name| name != "--bench").collect();
    let all = || USUAL.into_iter().chain(ON_REQUEST);
    if let Some(unknown) = names.iter().find(|&name| all().all(|(known, _)| known != name)) {
        let known: Vec<_> = all().map(|(name, _)| name).collect();
        eprintln!("There is no section called {unknown}. They are: {}.", known.join(", "));
        return ExitCode::from(2);
    }
    let chosen = all().filter(|(name, _)| names.iter().any(|wanted| wanted == name));
    let sections = if names.is_empty() { USUAL.to_vec() } else { chosen.collect() };

    let load = fs::read_to_string("/proc/loadavg").unwrap();
    println!("Load average at the start: {}\n", load.split(' ').next().unwrap());
    println!("{}", report::HEADING);
    let mut regressions = Vec::new();
    for row in sections.into_iter().flat_map(|(_, measure)| measure()) {
        println!("{row}");
        regressions.extend(row.regression());
    }
    for regression in &regressions {
        eprintln!("Regression. {regression}");
    }
    if regressions.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
