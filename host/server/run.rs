//! A server from its start to its end.

use std::fs::{File, TryLockError};
use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::acceptor::Acceptor;
use super::invitation::{Endpoints, host_name};
use super::log::Log;
use super::slots::Slots;
use super::tcp::Port;
use super::{admin, ssh, web};
use crate::arcade::Arcade;
use crate::error::{Error, Kind, Result, reason};
use crate::online::{Invitation, Online};
use crate::platform::{self, Signal};
use crate::player::ServeSettings;
use crate::sync::Waker;
use crate::text::{Language, phrase};

/// How long visits have to save and end, and then their last words to reach their terminals.
const VISITS_GRACE: Duration = Duration::from_secs(10);
const CONNECTIONS_GRACE: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A socket, and for a match its save and the save's ticket.
const FILES_PER_CONNECTION: u64 = 3;

/// How to reach a server that is ready.
pub(crate) struct Listening {
    pub endpoints: Endpoints,
    pub invitation: Invitation,
    /// That of the SSH host key.
    pub fingerprint: Option<String>,
}

/// Serves until a signal ends it. `language` is for visitors who ask for none.
pub(crate) fn serve(
    arcade: Arcade,
    settings: ServeSettings,
    language: Language,
    wanted: Endpoints,
    announce: impl FnOnce(&Listening),
) -> Result<()> {
    let _log = Log::start()?;
    let _only_server = claim_data_folder(&arcade)?;
    let stop = stop_on_signal()?;
    if let Some(files) = platform::raise_open_file_limit()
        .filter(|&files| files < settings.connections * FILES_PER_CONNECTION)
    {
        warn!(files, connections = settings.connections, "the system's limit on open files is low");
    }
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_start)?;
    runtime.block_on(async {
        let arcade = arcade.for_server();
        let bind_ssh =
            |address| ssh::Listener::new(Port::bind(address)?, &arcade.paths.data, &settings);
        let (ssh, web) =
            (wanted.ssh.map(bind_ssh).transpose()?, wanted.web.map(Port::bind).transpose()?);
        let endpoints = Endpoints {
            ssh: ssh.as_ref().map(|listener| listener.port.address),
            web: web.as_ref().map(|port| port.address),
        };
        let operator = admin::Listener::bind(&arcade.paths.data).map_err(cannot_start)?;
        // While it lasts, games that are dropped in are loaded, whether or not anyone is at the menu.
        let _catalog = arcade.watch_catalog(&Waker::none());
        let online = Online::start(arcade, settings, language)?;
        let fingerprint = ssh.as_ref().map(|listener| listener.fingerprint.clone());
        announce(&Listening {
            endpoints,
            invitation: own_invitation(endpoints, &online),
            fingerprint,
        });
        let acceptor = Acceptor::new(Arc::clone(&online), endpoints);
        let listeners = [
            ssh.map(|listener| tokio::spawn(listener.accept_all(Arc::clone(&acceptor)))),
            web.map(|port| tokio::spawn(web::accept_all(port, Arc::clone(&acceptor)))),
        ];
        [endpoints.ssh, endpoints.web]
            .iter()
            .flatten()
            .for_each(|address| info!(%address, "listening"));
        tokio::select! {
            () = operator.accept_all(&online) => {}
            () = stop.notified() => {}
        }
        listeners.iter().flatten().for_each(JoinHandle::abort);
        shut_down(&online, &acceptor.slots).await;
        Ok(())
    })
}

/// For the operator, by the addresses that it listens on.
fn own_invitation(endpoints: Endpoints, online: &Online) -> Invitation {
    let by = |address: Option<SocketAddr>| {
        Some(endpoints.invitation(&online.settings, &host_name(address?.ip())))
    };
    Invitation {
        command: by(endpoints.ssh).and_then(|invitation| invitation.command),
        site: by(endpoints.web).and_then(|invitation| invitation.site),
    }
}

async fn shut_down(online: &Online, slots: &Slots) {
    info!("shutting down");
    // Again and again, as a connection that was let in may start a visit yet.
    let dismiss_all = || {
        let visitors = online.visitors.all();
        visitors.iter().for_each(|visitor| visitor.dismiss(phrase!("serve-stopping")));
        visitors.is_empty()
    };
    wait_until(VISITS_GRACE, dismiss_all).await;
    wait_until(CONNECTIONS_GRACE, || dismiss_all() && slots.are_all_free()).await;
    online.stop();
    info!("stopped");
}

async fn wait_until(limit: Duration, condition: impl Fn() -> bool) {
    let waiting = async {
        while !condition() {
            sleep(LOOK_EVERY).await;
        }
    };
    let _ = timeout(limit, waiting).await;
}

/// Two servers would each take up the same rooms.
fn claim_data_folder(arcade: &Arcade) -> Result<File> {
    let (folder, path) = (&arcade.paths.data, arcade.paths.data.join("server.lock"));
    let open = || {
        platform::create_private_folder(folder)
            .and_then(|()| platform::open_or_create_private(&path))
    };
    let file = open().map_err(Error::writing(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(phrase!("serve-already", path = folder).into()),
        Err(TryLockError::Error(error)) => Err(Error::writing(&path)(error)),
    }
}

fn stop_on_signal() -> Result<Arc<Notify>> {
    let (stop, has_terminal) = (Arc::new(Notify::new()), io::stdout().is_terminal());
    let theirs = Arc::clone(&stop);
    let handle = move |signal| match signal {
        // As under `nohup`.
        Signal::Exit(signal) if signal.is_hang_up() && !has_terminal => {}
        Signal::Exit(_) => theirs.notify_one(),
        Signal::Stop => platform::stop_job(),
        Signal::Continue | Signal::Resize => {}
    };
    platform::on_signal(handle).map_err(cannot_start).map(|()| stop)
}

#[expect(clippy::needless_pass_by_value, reason = "map_err passes it so")]
fn cannot_start(error: io::Error) -> Error {
    Error::new(Kind::Environment, phrase!("serve-cannot-start", reason = reason(&error)))
}
