use std::io;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

#[cfg(not(target_os = "linux"))]
use crate::platform::memory_watch::limit_memory;

/// A path that starts this very program. On Linux it does so even after an upgrade has replaced the file.
pub(crate) fn own_executable() -> io::Result<PathBuf> {
    let link = PathBuf::from("/proc/self/exe");
    if cfg!(target_os = "linux") && link.exists() { Ok(link) } else { std::env::current_exe() }
}

/// Caps this process's memory, and has it leave no core file. On Linux it also ends with its parent.
pub(crate) fn confine_this_process(memory_bytes: u64) -> io::Result<()> {
    lower_limit(Resource::Core, 0)?;
    limit_memory(memory_bytes)?;
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    Ok(())
}

#[cfg(target_os = "linux")]
fn limit_memory(bytes: u64) -> io::Result<()> {
    lower_limit(Resource::Data, bytes)
}

fn lower_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).current.map_or(wanted, |current| current.min(wanted)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

/// Lets [`kill_with_group`] reach the processes that the command starts in turn.
pub(crate) fn start_in_own_group(command: &mut Command) {
    command.process_group(0);
}

/// Kills `child`, and its group if it has one of its own.
pub(crate) fn kill_with_group(child: &mut Child) {
    let group = rustix::process::Pid::from_child(child);
    let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    let _ = child.kill();
}

/// Has this thread give way to the others. Only Linux keeps a priority for each thread.
pub(crate) fn lower_thread_priority() {
    if cfg!(target_os = "linux") {
        let _ = rustix::process::nice(10);
    }
}

/// Lets this process open as many files as the system allows it, and returns that number.
pub(crate) fn raise_open_file_limit() -> Option<u64> {
    // macOS refuses to have no limit.
    let limit = getrlimit(Resource::Nofile);
    let current = limit.maximum.or(Some(1 << 16)).max(limit.current);
    let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    getrlimit(Resource::Nofile).current
}
