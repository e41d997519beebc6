//! The SSH transport, on russh.

mod channel;
mod connection;
mod handler;
mod host_key;
mod invitation;
mod listener;
mod refusal;
mod throttled;

pub(super) use listener::Listener;
pub(crate) use listener::Listening;
