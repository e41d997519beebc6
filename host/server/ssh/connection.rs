//! One SSH connection, from its handshake to its end.

use std::sync::Arc;
use std::time::Duration;

use russh::Disconnect;
use russh::server::{Config, start_stream};
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::sync::{oneshot, watch};
use tokio::time::error::Elapsed;
use tokio::time::timeout;
use tracing::info;

use super::channel::{ChannelContext, Terminals};
use super::handler::Handler;
use crate::look::Charset;
use crate::online::{Caller, Online};
use crate::server::slots::Slot;
use crate::server::throttled::Throttled;
use crate::text::say;

/// How long a client has to close its side, once it has been told why.
const LINGER: Duration = Duration::from_secs(2);
/// Nearly every client greets first. The others get the server's greeting after this long.
const GREETING_WAIT: Duration = Duration::from_millis(500);
/// A person may be comparing the host key or typing a passphrase, so a login takes up to this many times
/// `handshake_seconds`: by default two minutes, as with OpenSSH.
const LOGIN_HANDSHAKES: u32 = 6;

pub(super) struct Connection {
    pub online: Arc<Online>,
    pub config: Arc<Config>,
    pub caller: Caller,
    pub slot: Slot,
}

impl Connection {
    /// The handshake runs on `handshakes`, and the rest where this does.
    pub async fn run(self, stream: TcpStream, handshakes: Handle) {
        let connection = self.caller.number;
        let cause = self.serve(stream, &handshakes).await;
        info!(connection, cause, "disconnected");
    }

    /// Returns why it ended.
    async fn serve(self, stream: TcpStream, handshakes: &Handle) -> &'static str {
        let Self { online, config, caller, slot } = self;
        let (seconds, language) = (online.settings.handshake_seconds, online.language);
        let limit = Duration::from_secs(seconds);
        let ((terminals, mut watched), (let_in, is_let_in)) =
            (watch::channel(Terminals::default()), oneshot::channel());
        let context = ChannelContext { online, caller, terminals };
        let mut handler = Handler::new(context, slot, Handle::current(), let_in);
        handler.has_one_attempt = is_paramiko(&stream).await;
        let handshake = async move {
            let greeted = timeout(limit, start_stream(config, Throttled::new(stream), handler));
            let Ok((handle, session)) = greeted.await? else { return Ok(None) };
            let mut session = Box::pin(session);
            let login = async {
                tokio::select! {
                    _ = &mut session => false,
                    told = is_let_in => told.is_ok(),
                }
            };
            let is_in = timeout(limit * LOGIN_HANDSHAKES, login).await?;
            Ok::<_, Elapsed>(is_in.then_some((handle, session)))
        };
        let (handle, mut session) = match handshakes.spawn(handshake).await {
            Ok(Ok(Some(done))) => done,
            Ok(Err(_)) => return "handshake too slow",
            _ => return "handshake failed",
        };
        tokio::select! {
            ended = &mut session => return if ended.is_ok() { "closed" } else { "link lost" },
            has_stalled = watch_terminals(&mut watched, limit) => if has_stalled {
                return "stalled";
            },
        }
        let reason =
            Charset::Ascii.fold(&say!(language, "limit-handshake", seconds = seconds)).into_owned();
        let goodbye = handle.disconnect(Disconnect::ByApplication, reason, String::new());
        let _ = timeout(LINGER, async { tokio::join!(goodbye, session) }).await;
        "no terminal"
    }
}

/// Returns once the connection has had no terminal for `limit`, or with `true` once one has stalled.
async fn watch_terminals(terminals: &mut watch::Receiver<Terminals>, limit: Duration) -> bool {
    loop {
        if !matches!(
            timeout(limit, terminals.wait_for(|now| now.running > 0 || now.has_stalled)).await,
            Ok(Ok(_))
        ) {
            return false;
        }
        if terminals
            .wait_for(|now| now.running == 0 || now.has_stalled)
            .await
            .is_ok_and(|now| now.has_stalled)
        {
            return true;
        }
    }
}

/// Paramiko asks for the login service again before each attempt, and russh answers only the first time. So it
/// would hang after any refusal.
async fn is_paramiko(stream: &TcpStream) -> bool {
    const GREETING: &[u8; 16] = b"SSH-2.0-paramiko";
    let mut start = [0; GREETING.len()];
    let _ = timeout(GREETING_WAIT, stream.peek(&mut start)).await;
    start == *GREETING
}
