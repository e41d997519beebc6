//! The web transport, on axum: the page in `page/`, its socket, and recordings to download.

mod assets;
mod cookie;
mod device;
mod events;
mod listener;
mod outline;
mod request;
mod routes;
mod runs;
mod screen;
mod socket;
mod transit;
mod trust;

pub(super) use listener::Listener;
