//! How much memory a server gives its matches.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::config::ServeSettings;
use crate::sandbox::Limits;

/// In bytes: what the operator has set, or else two fifths of the machine's or the cgroup's. Matches that run may
/// grow to twice that, which leaves a fifth for all else.
pub(super) fn budget(settings: &ServeSettings) -> u64 {
    if settings.memory_mib > 0 {
        return Limits::bytes(settings.memory_mib);
    }
    machine_size().unwrap_or(u64::MAX) / 5 * 2
}

/// `None` if the system does not say.
fn machine_size() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let cgroup = sysinfo::get_current_pid().ok().and_then(|own| {
        let (which, what) = (ProcessesToUpdate::Some(&[own]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(which, false, what);
        system.process(own)?.cgroup_limits()
    });
    let sizes = cgroup.map(|cgroup| cgroup.total_memory).into_iter().chain([system.total_memory()]);
    sizes.filter(|&size| size > 0).min()
}
