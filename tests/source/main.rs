//! Games that run from their source, on the real runtimes. Python's tests need componentize-py on `PATH`, so they
//! run only with `--ignored`.
#![allow(clippy::unwrap_used)]

mod bots;
mod commands;
mod downloads;
mod grading;
mod javascript_mistakes;
mod javascript_values;
mod keeping;
mod python;
mod starter;
