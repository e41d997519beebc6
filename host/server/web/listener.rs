//! HTTP connections, with or without TLS, each within limits of number, size and time.

use std::io;
use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tower_layer::Layer;

use super::routes::router;
use super::transit::Peer;
use crate::config::ServeSettings;
use crate::error::Result;
use crate::server::acceptor::Acceptor;
use crate::server::slots::Slots;
use crate::server::tcp::Port;
use crate::server::throttled::Throttled;
use crate::server::tls::{self, Tls};

/// A browser fetches the page's files over up to six connections, and opens one more for its socket.
const CONNECTIONS_PER_BROWSER: u64 = 7;
/// For a request's line and headers.
const LONGEST_HEAD: usize = 16 * 1024;
/// Enough to download a recording over a slow link. A socket that has been opened is no longer bound by it.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);

pub(in crate::server) struct Listener {
    pub port: Port,
    pub tls: Tls,
}

/// What each connection needs.
struct Site {
    tls: Tls,
    http: http1::Builder,
    routes: Router,
    /// For a first byte, for a handshake, and for a request's head.
    patience: Duration,
}

impl Listener {
    pub fn new(port: Port, data_folder: &Path, settings: &ServeSettings) -> Result<Self> {
        Ok(Self { port, tls: Tls::start(data_folder, settings)? })
    }

    /// It never returns.
    pub async fn accept_all(self, acceptor: Arc<Acceptor>) {
        let settings = &acceptor.online.settings;
        let [most, from_one] = [settings.connections, settings.connections_per_address]
            .map(|browsers| browsers * CONNECTIONS_PER_BROWSER);
        let (direct, proxied) = (Slots::new(most, from_one), Slots::new(most, most));
        let (mut http, patience) =
            (http1::Builder::new(), Duration::from_secs(settings.handshake_seconds));
        http.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(LONGEST_HEAD);
        let site = Arc::new(Site { tls: self.tls, http, routes: router(&acceptor), patience });
        loop {
            let (stream, peer) = self.port.accept(settings.stall_seconds).await;
            let address = peer.ip().to_canonical();
            let slots =
                if settings.trusted_proxies.contains(&address) { &proxied } else { &direct };
            let Ok(slot) = slots.take(address) else { continue };
            let site = Arc::clone(&site);
            tokio::spawn(async move {
                let _ = timeout(LONGEST_CONNECTION, site.serve(stream, address)).await;
                drop(slot);
            });
        }
    }
}

impl Site {
    async fn serve(&self, stream: TcpStream, address: IpAddr) -> io::Result<()> {
        let mut first = [0];
        timeout(self.patience, stream.peek(&mut first)).await??;
        let (stream, peer) =
            (Throttled::new(stream), Peer { address, has_tls: first == [tls::HANDSHAKE] });
        if !peer.has_tls {
            return self.answer(stream, peer).await;
        }
        match timeout(self.patience, self.tls.accept(stream)).await?? {
            Some(stream) => self.answer(stream, peer).await,
            None => Ok(()),
        }
    }

    async fn answer(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        peer: Peer,
    ) -> io::Result<()> {
        let routes = TowerToHyperService::new(Extension(peer).layer(self.routes.clone()));
        let connection = self.http.serve_connection(TokioIo::new(stream), routes);
        connection.with_upgrades().await.map_err(io::Error::other)
    }
}
