//! The web transport, on axum: the page in `page/`, its socket, the games' pictures, and recordings to download.

mod assets;
mod catalogue;
mod cookie;
mod device;
mod document;
mod listener;
mod page_socket;
mod pictures;
mod poster;
mod request;
mod routes;
mod socket;
mod transit;
mod trust;

pub(super) use listener::Listener;
