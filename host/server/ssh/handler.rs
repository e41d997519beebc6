//! russh's callbacks: who gets in, and which requests are granted. What is not named here, russh refuses.

use std::sync::Arc;

use russh::keys::{Certificate, HashAlg};
use russh::server::{Auth, ChannelOpenHandle, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error, Pty};
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use super::channel::{self, ChannelContext};
use crate::server::slots::Slot;
use crate::text::clean_line;

/// The user name that gets in at once as a guest. With any other, a client must first show that it has no key.
const ANONYMOUS: &str = "anonymous";
const LONGEST_NAME: usize = 24;

pub(super) struct Handler {
    context: ChannelContext,
    slot: Arc<Slot>,
    /// Where channels run.
    runtime: Handle,
    let_in: Option<oneshot::Sender<()>>,
    /// Whether the client could not try again after a refusal.
    pub has_one_attempt: bool,
}

impl Handler {
    pub fn new(
        context: ChannelContext,
        slot: Slot,
        runtime: Handle,
        let_in: oneshot::Sender<()>,
    ) -> Self {
        Self {
            context,
            slot: Arc::new(slot),
            runtime,
            let_in: Some(let_in),
            has_one_attempt: false,
        }
    }
}

impl russh::server::Handler for Handler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        Ok(if user == ANONYMOUS || self.has_one_attempt { Auth::Accept } else { Auth::reject() })
    }

    async fn auth_publickey(&mut self, _: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        self.context.caller.key = Some(key.public_key.fingerprint(HashAlg::Sha256).to_string());
        Ok(Auth::Accept)
    }

    /// No authority is trusted here, so it stands for its key, which the client has proved to have.
    async fn auth_openssh_certificate(
        &mut self,
        _: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        self.context.caller.key =
            Some(certificate.public_key().fingerprint(HashAlg::Sha256).to_string());
        Ok(Auth::Accept)
    }

    /// It asks nothing.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    /// For clients that know no other way. The password means nothing.
    async fn auth_password(&mut self, _: &str, _: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn auth_succeeded(&mut self, session: &mut Session) -> Result<(), Error> {
        self.context.caller.device = program_name(session.remote_sshid());
        let _ = self.let_in.take().map(|let_in| let_in.send(()));
        Ok(())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        // Each terminal beside the first counts as a connection.
        let is_first = Arc::strong_count(&self.slot) == 1;
        match if is_first { Ok(Arc::clone(&self.slot)) } else { self.slot.another().map(Arc::new) }
        {
            Ok(slot) => {
                reply.accept().await;
                self.runtime.spawn(channel::run(channel, self.context.clone(), slot));
            }
            Err(_) => reply.reject(ChannelOpenFailure::ResourceShortage).await,
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}

/// From a client's greeting, as in `SSH-2.0-OpenSSH_9.2p1 Debian-2`.
fn program_name(greeting: &[u8]) -> String {
    let greeting = clean_line(String::from_utf8_lossy(greeting));
    let program = greeting.split(['-', ' ']).nth(2).unwrap_or("SSH");
    program.replace('_', " ").chars().take(LONGEST_NAME).collect()
}
