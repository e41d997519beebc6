//! The listening socket, and how its connections are set up.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use russh::keys::HashAlg;
use russh::server::Config;
use russh::{MethodKind, SshId};
use tokio::runtime::{self, Handle};

use super::connection::Connection;
use super::refusal::{SERVER_ID, refuse};
use super::{algorithms, host_key};
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::platform;
use crate::server::acceptor::Acceptor;
use crate::server::invitation::host_name;
use crate::server::tcp::Port;

const RECEIVE_WINDOW: u32 = 32 * 1024;
/// The system finds a dead link, and these a client that has hung or is behind a proxy, after three.
const KEEPALIVE: Duration = Duration::from_secs(120);

pub(in crate::server) struct Listener {
    pub port: Port,
    /// That of the host key.
    pub fingerprint: String,
    config: Arc<Config>,
    handshakes: Handle,
}

impl Listener {
    pub fn new(port: Port, data_folder: &Path, settings: &ServeSettings) -> Result<Self> {
        let keys = host_key::load_or_make_all(data_folder)?;
        let fingerprint = keys[0].fingerprint(HashAlg::Sha256).to_string();
        let mut config = Config::default();
        (config.server_id, config.keys) = (SshId::Standard(SERVER_ID.into()), keys);
        config.preferred = algorithms::offered();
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
        let handshakes = handshake_runtime().map_err(Error::no_thread)?;
        Ok(Self { port, fingerprint, config: Arc::new(config), handshakes })
    }

    /// It never returns.
    pub async fn accept_all(self, acceptor: Arc<Acceptor>) {
        let online = &acceptor.online;
        loop {
            let (stream, peer) = self.port.accept(online.settings.stall_seconds).await;
            let address = peer.ip().to_canonical();
            let reached = host_name(stream.local_addr().unwrap_or(self.port.address).ip());
            let invitation = acceptor.endpoints.invitation(&online.settings, &reached);
            match acceptor.admit(address, invitation) {
                Ok((caller, slot)) => {
                    let (online, config) = (Arc::clone(online), Arc::clone(&self.config));
                    let connection = Connection { online, config, caller, slot };
                    tokio::spawn(connection.run(stream, self.handshakes.clone()));
                }
                Err(reason) => {
                    let Some(permit) = acceptor.begin_refusal(address, &reason) else { continue };
                    let reason = reason.say(online.language);
                    tokio::spawn(async move {
                        refuse(stream, &reason).await;
                        drop(permit);
                    });
                }
            }
        }
    }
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
