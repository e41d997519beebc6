use serde::{Deserialize, Serialize};

/// What a game may use. Each field is named as in the `[limits]` table of `config.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub component_mib: u64,
    pub compile_seconds: u64,
    pub compile_memory_mib: u64,
    /// For all of an instance's memories together.
    pub memory_mib: u64,
    /// For one call.
    pub fuel: u64,
    pub call_milliseconds: u64,
    /// For what one call hands to the host.
    pub transfer_mib: u64,
    pub log_kib: u64,
    /// Unpacked.
    pub recording_mib: u64,
    /// For one file, from the first request to its last byte.
    pub download_seconds: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            component_mib: 64,
            // A JavaScript engine of 12 MB takes about a minute of one core.
            compile_seconds: 180,
            compile_memory_mib: 2048,
            memory_mib: 128,
            fuel: 1_000_000_000,
            call_milliseconds: 2000,
            transfer_mib: 4,
            log_kib: 256,
            recording_mib: 128,
            download_seconds: 120,
        }
    }
}

impl Limits {
    /// Each limit with its name in `config.toml`.
    pub fn by_name(&mut self) -> [(&'static str, &mut u64); 10] {
        [
            ("component_mib", &mut self.component_mib),
            ("compile_seconds", &mut self.compile_seconds),
            ("compile_memory_mib", &mut self.compile_memory_mib),
            ("memory_mib", &mut self.memory_mib),
            ("fuel", &mut self.fuel),
            ("call_milliseconds", &mut self.call_milliseconds),
            ("transfer_mib", &mut self.transfer_mib),
            ("log_kib", &mut self.log_kib),
            ("recording_mib", &mut self.recording_mib),
            ("download_seconds", &mut self.download_seconds),
        ]
    }

    /// A limit given in MiB, in bytes.
    pub fn bytes(mib: u64) -> u64 {
        mib.saturating_mul(crate::files::MIB)
    }
}

/// A limit as a size in memory. One beyond the address space is no limit.
pub(super) fn size(bytes: u64) -> usize {
    usize::try_from(bytes).unwrap_or(usize::MAX)
}
