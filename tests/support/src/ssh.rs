//! An SSH client in this process, so that the server's tests need nothing but Rust.

use std::net::Shutdown;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{fmt, future, net, thread};

use russh::client::{self, Config, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};
use tokio::net::TcpStream;
use tokio::runtime;

use crate::terminal::{Program, Terminal};
use crate::{Ran, Server};

/// Who connects, and how.
#[derive(Clone, Debug)]
pub struct Login {
    /// With `None`, no key is offered.
    pub key: Option<PrivateKey>,
    /// It is sent with a key. Only the benchmark's sshd cares.
    pub user: String,
    /// The terminal's columns and rows.
    pub window: Option<(u16, u16)>,
    /// What is sent of the environment.
    pub variables: Vec<(&'static str, &'static str)>,
    /// How many bytes the server may send that have not been read.
    pub receive_window: u32,
}

/// A connection that has been let in. Dropping it cuts the link, as a lost network would.
pub struct Connection {
    /// For opening channels.
    pub handle: Handle<TrustAnyHost>,
    socket: net::TcpStream,
}

/// The server is our own, on loopback.
#[derive(Debug)]
pub struct TrustAnyHost;

/// One session on a server.
#[derive(Debug)]
pub struct Remote {
    channel: Channel<Msg>,
    connection: Connection,
    status: Option<u32>,
    is_closed: bool,
    stderr: Vec<u8>,
}

/// Runs `work` to its end, with a runtime that all tests share.
pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<runtime::Handle> = LazyLock::new(|| {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let handle = runtime.handle().clone();
        thread::spawn(move || runtime.block_on(future::pending::<()>()));
        handle
    });
    RUNTIME.block_on(work)
}

impl Login {
    /// Someone without a key, at a terminal of 80 x 24.
    pub fn keyless() -> Self {
        Self {
            key: None,
            user: "player".into(),
            window: Some((80, 24)),
            variables: Vec::new(),
            receive_window: 1 << 20,
        }
    }

    /// The same number gives the same key.
    pub fn with_key(number: u32) -> Self {
        let mut seed = [0; 32];
        seed[..4].copy_from_slice(&number.to_le_bytes());
        Self { key: Some(Ed25519Keypair::from_seed(&seed).into()), ..Self::keyless() }
    }

    /// That of its key.
    pub fn fingerprint(&self) -> String {
        self.key.as_ref().unwrap().fingerprint(HashAlg::Sha256).to_string()
    }

    /// Connects to a port of loopback, and is let in.
    pub async fn connect(&self, port: u16) -> Result<Connection, russh::Error> {
        let socket = TcpStream::connect(("127.0.0.1", port)).await?.into_std()?;
        socket.set_nodelay(true)?;
        let mut config = Config::default();
        config.window_size = self.receive_window;
        let stream = TcpStream::from_std(socket.try_clone()?)?;
        let mut handle = client::connect_stream(Arc::new(config), stream, TrustAnyHost).await?;
        let answer = match &self.key {
            Some(key) => {
                handle
                    .authenticate_publickey(
                        &self.user,
                        PrivateKeyWithHashAlg::new(Arc::new(key.clone()), None),
                    )
                    .await?
            }
            None => handle.authenticate_none("anonymous").await?,
        };
        if answer.success() {
            Ok(Connection { handle, socket })
        } else {
            Err(russh::Error::NotAuthenticated)
        }
    }

    /// Opens a channel, and asks for `command`, or if that is empty for a shell.
    pub async fn start(
        &self,
        connection: &Connection,
        command: &str,
    ) -> Result<Channel<Msg>, russh::Error> {
        let channel = connection.handle.channel_open_session().await?;
        if let Some((columns, rows)) = self.window {
            channel
                .request_pty(false, "xterm-256color", columns.into(), rows.into(), 0, 0, &[])
                .await?;
        }
        for (name, value) in &self.variables {
            channel.set_env(false, *name, *value).await?;
        }
        match command {
            "" => channel.request_shell(false).await?,
            _ => channel.exec(false, command).await?,
        }
        Ok(channel)
    }

    /// A session that runs `command`.
    pub fn terminal(&self, server: &Server, command: &str) -> Terminal<Remote> {
        let (started, (columns, rows)) = (Instant::now(), self.window.unwrap_or((200, 100)));
        let connection = block_on(self.connect(server.port)).unwrap();
        let channel = block_on(self.start(&connection, command)).unwrap();
        let remote =
            Remote { channel, connection, status: None, is_closed: false, stderr: Vec::new() };
        Terminal::new(remote, started, columns, rows)
    }

    /// As [`terminal`](Self::terminal), with no terminal: in line mode.
    pub fn pipe(&self, server: &Server, command: &str) -> Terminal<Remote> {
        Self { window: None, ..self.clone() }.terminal(server, command)
    }

    /// Runs `command` to its end in line mode. `answers` are parted by `|`.
    pub fn answer(&self, server: &Server, command: &str, answers: &str) -> Ran {
        self.feed(server, command, crate::lines(answers))
    }

    /// Runs `command` to its end, with these bytes as its standard input.
    pub fn feed(&self, server: &Server, command: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut session = self.pipe(server, command);
        // It may rightly end before it has read them.
        session.program.write(input.as_ref());
        session.end_input().finish()
    }
}

impl Terminal<Remote> {
    /// Says that no more input will come.
    pub fn end_input(&mut self) -> &mut Self {
        let _ = block_on(self.program.channel.eof());
        self
    }

    /// Waits until the session ends.
    pub fn finish(&mut self) -> Ran {
        let status = self.wait_for_exit().code();
        let text = |bytes: &[u8]| String::from_utf8(bytes.into()).expect("the output is UTF-8");
        Ran { status, stdout: text(self.output()), stderr: text(&self.program.stderr) }
    }
}

impl Program for Remote {
    fn write(&mut self, bytes: &[u8]) -> bool {
        block_on(self.channel.data_bytes(bytes.to_vec())).is_ok()
    }

    fn listen(&mut self, limit: Duration) -> Option<Vec<u8>> {
        loop {
            let Ok(message) =
                block_on(async { tokio::time::timeout(limit, self.channel.wait()).await })
            else {
                return Some(Vec::new());
            };
            match message {
                Some(ChannelMsg::Data { data }) => return Some(data.into()),
                Some(ChannelMsg::ExtendedData { data, .. }) => self.stderr.extend(data),
                Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
                Some(ChannelMsg::Close) | None => {
                    self.is_closed = true;
                    return None;
                }
                Some(_) => {}
            }
        }
    }

    /// 255 if the link was lost, as OpenSSH has it.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        self.is_closed.then(|| ExitStatus::from_raw(self.status.unwrap_or(255).cast_signed() << 8))
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        block_on(self.channel.window_change(columns.into(), rows.into(), 0, 0)).unwrap();
    }

    fn hang_up(&mut self) {
        self.connection.cut();
    }
}

impl Connection {
    fn cut(&self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.cut();
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.socket.fmt(formatter)
    }
}

impl client::Handler for TrustAnyHost {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, russh::Error> {
        Ok(true)
    }
}
