//! wasmtime keeps a record of every function, global and segment for each instance of a module, and
//! tells no limiter of it. So the larger a component's largest module, the fewer instances it gets.

use wasmparser::{Parser, Payload};

// A Python game has about 40 instances, and a largest module of about 1 MiB.
const MOST_INSTANCES: u64 = 256;
const BUDGET: u64 = 256 * crate::files::MIB;
/// No record is larger.
const RECORD_SIZE: u64 = 32;

/// How many core instances the component in `bytes` may have.
pub(super) fn most_instances(bytes: &[u8]) -> usize {
    let (mut records, mut most_records) = (0, 1);
    for payload in Parser::new(0).parse_all(bytes).map_while(Result::ok) {
        records += match payload {
            Payload::ImportSection(section) => section.count().into(),
            Payload::FunctionSection(section) => section.count().into(),
            Payload::GlobalSection(section) => section.count().into(),
            Payload::DataSection(section) => section.count().into(),
            // Each element takes at least a byte.
            Payload::ElementSection(section) => section.range().count() as u64,
            Payload::End(_) => {
                most_records = most_records.max(std::mem::take(&mut records));
                0
            }
            _ => 0,
        };
    }
    (BUDGET / (most_records * RECORD_SIZE)).min(MOST_INSTANCES) as usize
}
