//! What Linux says of a running program, by its process id.

use std::fs;
use std::time::Duration;

/// In MiB, with the pages of its own file and its libraries.
pub fn resident_memory(process: u32) -> f64 {
    mebibytes(process, "status", "VmRSS:")
}

/// In MiB, with each page that processes share divided among them.
pub fn proportional_memory(process: u32) -> f64 {
    mebibytes(process, "smaps_rollup", "Pss:")
}

/// How long its living threads have run, to the nanosecond.
pub fn processor_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let statistics =
        threads.flat_map(|thread| fs::read_to_string(thread?.path().join("schedstat")));
    let total = statistics.map(|line| first_number(&line)).sum();
    assert!(total > 0, "this kernel keeps no scheduler statistics");
    Duration::from_nanos(total)
}

/// How many it has of `task`, which are threads, or of `fd`.
pub fn count(process: u32, kind: &str) -> usize {
    fs::read_dir(format!("/proc/{process}/{kind}")).unwrap().count()
}

/// It, and all that descend from it.
pub fn family(process: u32) -> Vec<u32> {
    let parent = |entry: fs::DirEntry| {
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        Some((
            entry.file_name().to_str()?.parse().ok()?,
            first_number(status.split_once("PPid:")?.1) as u32,
        ))
    };
    let parents: Vec<(u32, u32)> =
        fs::read_dir("/proc").unwrap().flatten().filter_map(parent).collect();
    let (mut family, mut next) = (vec![process], 0);
    while let Some(&member) = family.get(next) {
        family
            .extend(parents.iter().filter(|(_, parent)| *parent == member).map(|(child, _)| child));
        next += 1;
    }
    family
}

fn mebibytes(process: u32, file: &str, field: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    first_number(text.split_once(field).unwrap().1) as f64 / 1024.0
}

fn first_number(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}
