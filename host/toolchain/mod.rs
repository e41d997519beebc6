//! What builds a game: the SDKs that the binary carries, and the running of other people's tools.

pub(crate) mod embedded;
pub(crate) mod python;
mod tool;

pub(crate) use tool::ToolRunner;
