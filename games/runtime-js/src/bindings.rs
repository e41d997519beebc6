//! The contract's types, generated from its WIT.

/// The canonical ABI is raw memory, so the generated glue is unsafe by nature.
#[allow(unsafe_code, missing_docs, missing_debug_implementations)]
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, clippy::unwrap_used)]
pub mod generated {
    wit_bindgen::generate!({
        path: [
            "../../wit/1.0.0",
            "../../wit/extras/1.0.0",
            "../../wit/party/1.0.0",
            "../../wit/rules/1.0.0",
            "../../wit/media/1.0.0",
            "../../wit/bot/1.0.0",
            "../../wit/source/1.0.0",
        ],
        world: "ficha:source/runtime@1.0.0",
        generate_all,
        additional_derives: [PartialEq, Eq, Hash],
        additional_derives_ignore: ["stop", "figure", "scene"],
    });
}

pub use generated::exports::ficha::bot::player;
pub use generated::exports::ficha::extras::{
    presentation, progress, quiet_time, thinking, what_next,
};
pub use generated::exports::ficha::game::{advisor, play};
pub use generated::exports::ficha::media::staging;
pub use generated::exports::ficha::party::leaving;
pub use generated::exports::ficha::rules::{edition, legal_moves};
pub use generated::ficha::game::{boards, inputs, log, manifests, setups, styles, views};
pub use generated::ficha::source::host;
