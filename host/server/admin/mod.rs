//! `ficha admin`: the operator's commands, sent to a running server as one line of JSON each way.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod channel;
mod commands;

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tracing::warn;

pub(crate) use commands::{Order, Reply, RoomRow, VisitorRow};

use crate::error::{Error, Result, reason};
use crate::online::Online;
use crate::text::{Phrase, phrase};

const LONGEST_ORDER: u64 = 4096;
const ACCEPT_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Listener(channel::Listener);

impl Listener {
    /// No other server may be running on this data folder.
    pub fn bind(data_folder: &Path) -> io::Result<Self> {
        channel::Listener::bind(data_folder).map(Self)
    }

    /// It never returns.
    pub async fn accept_all(mut self, online: &Arc<Online>) {
        loop {
            match self.0.accept().await {
                Ok(stream) => _ = tokio::spawn(answer(stream, Arc::clone(online))),
                Err(error) => {
                    warn!("cannot accept the operator: {error}");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }
}

async fn answer(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    online: Arc<Online>,
) -> io::Result<()> {
    let mut line = String::new();
    tokio::io::BufReader::new((&mut stream).take(LONGEST_ORDER)).read_line(&mut line).await?;
    let order: Order = serde_json::from_str(&line)?;
    let reply = tokio::task::spawn_blocking(move || order.carry_out(&online)).await?;
    let reply = serde_json::to_string(&reply.map_err(Error::into_phrase))?;
    stream.write_all(format!("{reply}\n").as_bytes()).await
}

/// Has the server that runs on this data folder carry out `order`.
pub(crate) fn send(data_folder: &Path, order: &Order) -> Result<Reply> {
    let mut stream = channel::connect(data_folder).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::ConnectionRefused => {
            phrase!("admin-no-server", path = data_folder)
        }
        _ => phrase!("admin-failed", reason = reason(&error)),
    })?;
    let mut exchange = || -> io::Result<Result<Reply, Phrase>> {
        stream.write_all(format!("{}\n", serde_json::to_string(order)?).as_bytes())?;
        let mut line = String::new();
        BufReader::new(&mut stream).read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    };
    Ok(exchange().map_err(|error| phrase!("admin-failed", reason = reason(&error)))??)
}
