//! `ficha serve`: the only part that knows tokio and russh. See `docs/serving.md`.
//!
//! A transport, such as `ssh`, moves bytes between a socket and a [`Link`](link::Link). At the link's other end
//! a thread runs one `session`: the same lobby and front ends as local play.

pub(crate) mod admin;
mod command;
mod input;
mod line_editor;
mod lines;
mod link;
mod log;
mod rate;
mod run;
mod screen;
mod session;
mod slots;
mod ssh;

pub(crate) use run::serve;
pub(crate) use ssh::Listening;
