//! The tools of those who write games: projects and their builds, script tests, the conformance check,
//! and installing.

mod build_file;
pub(crate) mod check;
mod dev;
mod golden;
mod golden_picture;
pub(crate) mod grade;
mod modules;
mod project;
mod python;
pub(crate) mod results;
mod rust;
pub(crate) mod scaffold;
mod sources;
pub(crate) mod suite;
mod templates;

pub(crate) use dev::{DevScreen, DevTarget};
pub(crate) use project::{Project, component_in};
pub(crate) use templates::Template;
