//! The SSH transport, on russh.

mod algorithms;
mod channel;
mod command;
mod connection;
mod handler;
mod host_key;
mod listener;
mod publish;
mod refusal;
mod request;
mod screen;

pub(super) use listener::Listener;
