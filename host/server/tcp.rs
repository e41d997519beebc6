//! Listening sockets, and the options of the connections that they accept.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tracing::warn;

use crate::error::{Error, Kind, Result, reason};
use crate::text::phrase;

const BACKLOG: u32 = 1024;
/// Small, so that a slow client falls only a few frames behind.
const SEND_BUFFER: u32 = 32 * 1024;
/// After an error such as having no file descriptor left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// A silent link is probed after this long, and given up after as long again.
const PROBE_AFTER: Duration = Duration::from_secs(15);
const PROBES: u32 = 3;

pub(super) struct Port {
    listener: TcpListener,
    /// With the port that the system chose, if it was asked to.
    pub address: SocketAddr,
}

impl Port {
    pub fn bind(address: SocketAddr) -> Result<Self> {
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Windows it would let another program take the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.set_send_buffer_size(SEND_BUFFER)?;
            socket.bind(address)?;
            let listener = socket.listen(BACKLOG)?;
            listener.local_addr().map(|address| Self { listener, address })
        };
        bind().map_err(|error| {
            let (address, reason) = (address.to_string(), reason(&error));
            let phrase = phrase!("serve-cannot-listen", address = address, reason = reason);
            Error::new(Kind::Environment, phrase)
        })
    }

    pub async fn accept(&self, stall_seconds: u64) -> (TcpStream, SocketAddr) {
        loop {
            match self.listener.accept().await {
                Ok((stream, peer)) => {
                    let _ = stream.set_nodelay(true);
                    let _ = detect_dead_link(&stream, stall_seconds);
                    return (stream, peer);
                }
                Err(error) => {
                    warn!("cannot accept: {error}");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }
}

/// Has the system probe the link, which unlike a protocol's own keep-alives wakes no thread of ours.
fn detect_dead_link(stream: &TcpStream, stall_seconds: u64) -> io::Result<()> {
    let socket = SockRef::from(stream);
    let probes = TcpKeepalive::new()
        .with_time(PROBE_AFTER)
        .with_interval(PROBE_AFTER / PROBES)
        .with_retries(PROBES);
    socket.set_tcp_keepalive(&probes)?;
    // There are no probes while output waits to be acknowledged. The limit on stalls comes first, as it is logged.
    let patience = PROBE_AFTER + Duration::from_secs(stall_seconds);
    cfg_select! {
        target_os = "linux" => socket.set_tcp_user_timeout(Some(patience)),
        _ => Ok(_ = patience),
    }
}
