//! What Linux says of a running program.

use std::fs;
use std::time::Duration;

use ficha_test_support::Terminal;

/// In MiB, with the pages of its own file and its libraries.
pub fn resident_memory(terminal: &Terminal) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.id())).unwrap();
    first_number(status.split_once("VmRSS:").unwrap().1) as f64 / 1024.0
}

/// How long its living threads have run, to the nanosecond.
pub fn processor_time(terminal: &Terminal) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", terminal.id())).unwrap();
    let statistics = threads.map(|thread| fs::read_to_string(thread?.path().join("schedstat")));
    let total = statistics.map(|line| first_number(&line.unwrap())).sum();
    assert!(total > 0, "this kernel keeps no scheduler statistics");
    Duration::from_nanos(total)
}

fn first_number(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
