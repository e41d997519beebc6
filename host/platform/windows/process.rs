use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};

use crate::platform::memory_watch::limit_memory;

/// A path that starts this very program.
pub(crate) fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// Caps this process's memory.
pub(crate) fn confine_this_process(memory_bytes: u64) -> io::Result<()> {
    limit_memory(memory_bytes)
}

/// Cargo and Python's launchers put what they start in a job object, which ends with them.
pub(crate) fn start_in_own_group(_command: &mut Command) {}

pub(crate) fn kill_with_group(child: &mut Child) {
    let _ = child.kill();
}

/// The standard library has no call for it.
pub(crate) fn lower_thread_priority() {}

/// Windows has no such limit.
pub(crate) fn raise_open_file_limit() -> Option<u64> {
    None
}
