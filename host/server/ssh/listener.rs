//! The listening socket, and whom it lets in.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use russh::keys::HashAlg;
use russh::server::Config;
use russh::{MethodKind, SshId};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{self, Handle};
use tokio::sync::Semaphore;
use tracing::{info, warn};

use super::connection::Connection;
use super::host_key;
use super::invitation::ssh_command;
use super::refusal::{SERVER_ID, refuse};
use crate::error::{Error, Kind, Result, reason};
use crate::online::{Caller, Online, network_of};
use crate::platform;
use crate::player::ServeSettings;
use crate::server::slots::Slots;
use crate::store::Ban;
use crate::text::phrase;

const BACKLOG: u32 = 1024;
/// Small, so that a slow client falls only a few frames behind.
const SEND_BUFFER: u32 = 32 * 1024;
const RECEIVE_WINDOW: u32 = 32 * 1024;
/// The system finds a dead link, and these a client that has hung or is behind a proxy, after three.
const KEEPALIVE: Duration = Duration::from_secs(120);
/// Beyond this many at once, a client is turned away without a reason.
const MOST_REFUSALS: usize = 64;
/// After an error such as having no file descriptor left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub(in crate::server) struct Listener {
    socket: TcpListener,
    config: Arc<Config>,
    listening: Listening,
}

/// How to reach a server that is ready.
#[derive(Clone)]
pub(crate) struct Listening {
    pub address: SocketAddr,
    /// The command by which to connect.
    pub command: String,
    /// That of the host key.
    pub fingerprint: String,
}

impl Listener {
    pub fn bind(address: SocketAddr, data_folder: &Path, settings: &ServeSettings) -> Result<Self> {
        let key = host_key::load_or_make(data_folder)?;
        let (socket, address) = listen(address).map_err(|error| {
            let phrase = phrase!(
                "serve-cannot-listen",
                address = address.to_string(),
                reason = reason(&error)
            );
            Error::new(Kind::Environment, phrase)
        })?;
        let mut command = ssh_command(settings.public_address.as_deref(), address);
        if settings.public_address.is_none() && address.ip().is_unspecified() {
            command = ssh_command(Some("HOST"), address);
        }
        let listening = Listening {
            address,
            command,
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
        };

        let mut config = Config::default();
        (config.server_id, config.keys) = (SshId::Standard(SERVER_ID.into()), vec![key]);
        config.methods =
            [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..]
                .into();
        // No secret is checked here, so there is none to guess.
        (config.auth_rejection_time, config.auth_rejection_time_initial) =
            (Duration::ZERO, Some(Duration::ZERO));
        config.max_channels = settings.terminals_per_connection.try_into().unwrap_or(usize::MAX);
        (config.window_size, config.event_buffer_size) = (RECEIVE_WINDOW, 1);
        (config.keepalive_interval, config.keepalive_max) = (Some(KEEPALIVE), 2);
        config.inactivity_timeout =
            Some(KEEPALIVE * 4 + Duration::from_secs(settings.stall_seconds));
        Ok(Self { socket, config: Arc::new(config), listening })
    }

    pub fn listening(&self) -> &Listening {
        &self.listening
    }

    /// It returns only if it cannot start.
    pub async fn accept_all(self, online: &Arc<Online>, slots: &Arc<Slots>) -> Result<()> {
        let handshakes = handshake_runtime().map_err(Error::no_thread)?;
        let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
        for number in 1.. {
            let (stream, peer) = match self.socket.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    warn!("cannot accept: {error}");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                    continue;
                }
            };
            let address = peer.ip().to_canonical();
            let is_banned = online.bans.has(&Ban::Address(network_of(address)));
            match if is_banned { Err(phrase!("serve-banned")) } else { slots.take(address) } {
                Ok(slot) => {
                    info!(connection = number, %address, "connected");
                    let reached = stream.local_addr().unwrap_or(self.listening.address);
                    let command = ssh_command(online.settings.public_address.as_deref(), reached);
                    let caller = Caller { number, address, key: None, command };
                    let connection = Connection {
                        online: Arc::clone(online),
                        config: Arc::clone(&self.config),
                        caller,
                        slot,
                    };
                    tokio::spawn(connection.run(stream, handshakes.clone()));
                }
                Err(reason) => {
                    let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() else { continue };
                    let reason = reason.say(online.language);
                    info!(%address, reason, "refused");
                    tokio::spawn(async move {
                        refuse(stream, &reason).await;
                        drop(permit);
                    });
                }
            }
        }
        Ok(())
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    let listener = socket.listen(BACKLOG)?;
    listener.local_addr().map(|address| (listener, address))
}

/// A thread of low priority for key exchanges and signatures, so that a flood of them delays no player's keys.
fn handshake_runtime() -> io::Result<Handle> {
    let runtime = runtime::Builder::new_current_thread().enable_time().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().name("handshakes".into()).spawn(move || {
        platform::lower_thread_priority();
        runtime.block_on(std::future::pending::<()>());
    })?;
    Ok(handle)
}
