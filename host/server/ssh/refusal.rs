//! Turning a client away with a reason, before any key is exchanged, so that it costs next to nothing.

use std::time::Duration;

use russh::Disconnect;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::look::Charset;

pub(super) const SERVER_ID: &str = "SSH-2.0-ficha";
const MESSAGE_DISCONNECT: u8 = 1;
/// A packet's length is a multiple of this.
const BLOCK: usize = 8;
const LINGER: Duration = Duration::from_secs(2);
const MOST_READ: u64 = 16 * 1024;

pub(super) async fn refuse(mut stream: TcpStream, reason: &str) {
    let say = async {
        stream
            .write_all(&[SERVER_ID.as_bytes(), b"\r\n", &disconnect_packet(reason)].concat())
            .await?;
        // Closing with the client's greeting unread would reset the connection, and lose the reason.
        io::copy(&mut stream.take(MOST_READ), &mut io::sink()).await
    };
    let _ = timeout(LINGER, say).await;
}

/// As RFC 4253 has it in sections 6 and 11.1. Clients show only its ASCII as it is.
fn disconnect_packet(reason: &str) -> Vec<u8> {
    let reason = Charset::Ascii.fold(reason);
    let number = |value: usize| (value as u32).to_be_bytes();
    let code = number(Disconnect::TooManyConnections as usize);
    let payload =
        [&[MESSAGE_DISCONNECT][..], &code, &number(reason.len()), reason.as_bytes(), &number(0)]
            .concat();
    let padding = 2 * BLOCK - (4 + 1 + payload.len()) % BLOCK;
    [&number(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]]
        .concat()
}
