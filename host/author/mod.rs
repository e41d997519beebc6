//! The tools of those who write games: projects and their builds, script tests, the conformance check,
//! and installing.

pub(crate) mod check;
mod dev;
mod golden;
pub(crate) mod install;
mod project;
mod python;
mod rust;
pub(crate) mod scaffold;
mod sources;
pub(crate) mod suite;
mod templates;
mod tool;

pub(crate) use dev::DevScreen;
pub(crate) use project::Project;
pub(crate) use tool::{ToolRunner, Toolchain};
