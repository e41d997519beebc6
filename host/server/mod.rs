//! `ficha serve`: the only part that knows tokio, russh and axum. See `docs/serving.md`.
//!
//! A transport, `ssh` or `web`, moves data between a socket and a [`Link`](link::Link). At the link's other end
//! a thread runs one `session`: the same lobby and front ends as local play.

mod acceptor;
pub(crate) mod admin;
mod event_queue;
mod input;
mod invitation;
mod line_editor;
mod lines;
mod link;
mod link_watch;
mod log;
mod memory;
mod page_messages;
mod rate;
mod run;
mod session;
mod slots;
mod ssh;
mod tcp;
mod throttled;
mod tls;
mod web;

pub(crate) use invitation::{Endpoints, is_only_here};
pub(crate) use run::{Listening, serve};
