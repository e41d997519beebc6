//! The tools of those who write games: projects and their builds, script tests, the conformance check,
//! and installing.

pub(crate) mod check;
pub(crate) mod install;
mod project;
mod python;
mod rust;
pub(crate) mod scaffold;
mod screen;
mod sources;
pub(crate) mod suite;
mod templates;
mod tool;

pub(crate) use project::{BuildFailure, Project, Toolchain};
pub(crate) use sources::SourceWatcher;
pub(crate) use tool::Session;
