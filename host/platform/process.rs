use std::io;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Caps this process's memory, and has it end with its parent and leave no core file.
pub(crate) fn confine_this_process(memory_bytes: u64) -> io::Result<()> {
    for (resource, wanted) in [(Resource::Data, memory_bytes), (Resource::Core, 0)] {
        let limit = Some(getrlimit(resource).current.map_or(wanted, |current| current.min(wanted)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    Ok(())
}
