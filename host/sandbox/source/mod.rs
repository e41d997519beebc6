//! Games that run from their source. A *runtime* is an interpreter with an SDK inside, as `wit/source` describes.

mod answers;
mod blame;
mod host;
mod join;

use include_dir::{Dir, include_dir};

pub(super) use host::{SourceState, add_to_linker};
pub(crate) use join::Joined;

pub(crate) static SOURCE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/wit/source/1.0.0");

/// What a runtime imports.
pub(super) const INTERFACE: &str = "ficha:source/host@1.0.0";

/// Each a path and a text with LF line endings. The first has the game.
pub(crate) type SourceFiles = Vec<(String, String)>;
