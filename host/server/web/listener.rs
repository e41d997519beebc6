//! HTTP connections, each within limits of number, size and time.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::time::timeout;
use tower_layer::Layer;

use super::routes::{PeerAddress, router};
use crate::server::acceptor::Acceptor;
use crate::server::slots::Slots;
use crate::server::tcp::Port;
use crate::server::throttled::Throttled;

/// A browser fetches the page's files over up to six connections, and opens one more for its socket.
const CONNECTIONS_PER_BROWSER: u64 = 7;
/// For a request's line and headers.
const LONGEST_HEAD: usize = 16 * 1024;
/// Enough to download a recording over a slow link. A socket that has been opened is no longer bound by it.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);

/// It never returns.
pub(in crate::server) async fn accept_all(port: Port, acceptor: Arc<Acceptor>) {
    let settings = &acceptor.online.settings;
    let most = settings.connections;
    let direct = Slots::new(most, settings.connections_per_address * CONNECTIONS_PER_BROWSER);
    let proxied = Slots::new(most, most);
    let routes = router(&acceptor);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(Duration::from_secs(settings.handshake_seconds))
        .max_buf_size(LONGEST_HEAD);
    loop {
        let (stream, peer) = port.accept(settings.stall_seconds).await;
        let address = peer.ip().to_canonical();
        let slots = if settings.trusted_proxies.contains(&address) { &proxied } else { &direct };
        let Ok(slot) = slots.take(address) else { continue };
        let routes = Extension(PeerAddress(address)).layer(routes.clone());
        let connection = http
            .serve_connection(
                TokioIo::new(Throttled::new(stream)),
                TowerToHyperService::new(routes),
            )
            .with_upgrades();
        tokio::spawn(async move {
            let _ = timeout(LONGEST_CONNECTION, connection).await;
            drop(slot);
        });
    }
}
