//! A server from its start to its end.

use std::io::{self, IsTerminal};
use std::net::SocketAddr;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::acceptor::Acceptor;
use super::invitation::{Endpoints, host_name};
use super::log::Log;
use super::slots::Slots;
use super::tcp::Port;
use super::{admin, memory, ssh, web};
use crate::arcade::{Arcade, Subscription};
use crate::catalog::Status;
use crate::config::ServeSettings;
use crate::error::{Error, Kind, Result, reason};
use crate::files::MIB;
use crate::online::{Invitation, Online};
use crate::platform::{self, Signal};
use crate::sync::Waker;
use crate::text::{self, Language, phrase};

/// How long visits have to save and end, and then their last words to reach their terminals.
const VISITS_GRACE: Duration = Duration::from_secs(10);
const CONNECTIONS_GRACE: Duration = Duration::from_secs(1);
const GAMES_PATIENCE: Duration = Duration::from_secs(45);
const LOOK_EVERY: Duration = Duration::from_millis(10);
/// A socket, and for a match its save and the save's ticket.
const FILES_PER_CONNECTION: u64 = 3;

/// How to reach a server that is ready.
pub(crate) struct Listening {
    pub endpoints: Endpoints,
    pub invitation: Invitation,
    /// That of the SSH host key.
    pub fingerprint: Option<String>,
    /// The fingerprint of the certificate, if the server has made that itself.
    pub certificate: Option<String>,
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
    // Two servers would each take up the same rooms.
    let refusal = phrase!("serve-already", path = &arcade.paths.data);
    let _only_server = arcade.store.claim_for_server(refusal)?;
    let stop = stop_on_signal()?;
    if let Some(files) = platform::raise_open_file_limit()
        .filter(|&files| files < settings.connections * FILES_PER_CONNECTION)
    {
        warn!(files, connections = settings.connections, "the system's limit on open files is low");
    }
    let memory_budget = memory::budget(&settings);
    let arcade = arcade.for_server(memory_budget)?;
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(cannot_start)?;
    let (ssh, web, operator) = runtime.block_on(async {
        let data = &arcade.paths.data;
        let bind_ssh = |address| ssh::Listener::new(Port::bind(address)?, data, &settings);
        let bind_web = |address| web::Listener::new(Port::bind(address)?, data, &settings);
        let (ssh, web) =
            (wanted.ssh.map(bind_ssh).transpose()?, wanted.web.map(bind_web).transpose()?);
        Ok::<_, Error>((ssh, web, admin::Listener::bind(data).map_err(cannot_start)?))
    })?;
    let endpoints = Endpoints::new(
        ssh.as_ref().map(|listener| listener.port.address),
        web.as_ref().map(|listener| listener.port.address),
    );
    // While it lasts, games that are dropped in are loaded, whether or not anyone is at the menu.
    let _catalog = load_games(&arcade);
    let online = Online::start(arcade, settings, language)?;
    announce(&Listening {
        endpoints,
        invitation: own_invitation(endpoints, &online),
        fingerprint: ssh.as_ref().map(|listener| listener.fingerprint.clone()),
        certificate: web.as_ref().and_then(|listener| listener.tls.fingerprint.clone()),
    });
    text::hide_folders();
    info!(memory_mib = memory_budget / MIB, "the matches' memory is limited");
    runtime.block_on(async {
        let acceptor = Acceptor::new(Arc::clone(&online), endpoints);
        let listeners = [
            ssh.map(|listener| tokio::spawn(listener.accept_all(Arc::clone(&acceptor)))),
            web.map(|listener| tokio::spawn(listener.accept_all(Arc::clone(&acceptor)))),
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
    });
    online.stop();
    info!("stopped");
    Ok(())
}

/// Waits for the games that the catalog does not know yet, but not for long: a slow one joins the menu later.
fn load_games(arcade: &Arcade) -> Subscription {
    let (changed, changes) = mpsc::channel();
    let subscription = arcade.watch_catalog(&Waker::new(move || _ = changed.send(())));
    let deadline = Instant::now() + GAMES_PATIENCE;
    while arcade.catalog().entries().iter().any(|entry| entry.status == Status::Unknown) {
        if changes.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_err() {
            warn!("starting without the games that are still being compiled");
            break;
        }
    }
    subscription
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
}

async fn wait_until(limit: Duration, condition: impl Fn() -> bool) {
    let waiting = async {
        while !condition() {
            sleep(LOOK_EVERY).await;
        }
    };
    let _ = timeout(limit, waiting).await;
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
