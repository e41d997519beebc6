//! The front ends. Each is handed its input and output, and keeps no global state.

pub(crate) mod line_reader;
pub(crate) mod lines;
pub(crate) mod page;
pub(crate) mod screen;
pub(crate) mod script;
