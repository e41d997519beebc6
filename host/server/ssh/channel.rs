//! One SSH channel: it starts a session, and passes bytes between the two.

use std::sync::Arc;
use std::time::Duration;

use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::watch;
use tokio::time::timeout;

use super::request::{TerminalRequest, VARIABLES};
use crate::online::{Caller, Online};
use crate::server::link::{Attached, Exit, Link, Outgoing};
use crate::server::session;
use crate::server::slots::Slot;
use crate::terminal::cell_pixels;

const STANDARD_ERROR: u32 = 1;
const LONGEST_VARIABLE: usize = 128;

#[derive(Clone)]
pub(super) struct ChannelContext {
    pub online: Arc<Online>,
    pub caller: Caller,
    /// It closes with the connection.
    pub terminals: watch::Sender<Terminals>,
}

/// What a connection's channels tell it.
#[derive(Default)]
pub(super) struct Terminals {
    pub running: usize,
    pub has_stalled: bool,
}

pub(super) async fn run(channel: Channel<Msg>, context: ChannelContext, slot: Arc<Slot>) {
    let ChannelContext { online, caller, terminals } = context;
    let (mut reader, writer) = channel.split();
    let Some(request) = read_request(&mut reader).await else { return };
    let cell = request.cell_pixels;
    let link = Attached(session::start(&online, caller, request, slot));
    link.0.set_cell_pixels(cell);
    terminals.send_modify(|terminals| terminals.running += 1);
    let stall_limit = Duration::from_secs(online.settings.stall_seconds);
    let has_stalled = tokio::select! {
        biased;
        has_stalled = pass_output(&link.0, &writer, stall_limit) => has_stalled,
        () = pass_input(&mut reader, &link.0) => false,
        () = terminals.closed() => false,
    };
    terminals.send_modify(|terminals| {
        terminals.running -= 1;
        terminals.has_stalled |= has_stalled;
    });
}

/// All up to the request for a shell or a command. `None` if the channel closes first.
async fn read_request(reader: &mut ChannelReadHalf) -> Option<TerminalRequest> {
    let mut request = TerminalRequest::default();
    loop {
        let (name, value) = match reader.wait().await? {
            ChannelMsg::RequestShell { .. } => return Some(request),
            ChannelMsg::Exec { command, .. } => {
                return Some(TerminalRequest { command, ..request });
            }
            ChannelMsg::Close => return None,
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                (variable_name, variable_value)
            }
            ChannelMsg::RequestPty {
                term, col_width, row_height, pix_width, pix_height, ..
            } => {
                request.window = Some((col_width, row_height));
                request.cell_pixels = cell_pixels([col_width, row_height, pix_width, pix_height]);
                ("TERM".into(), term)
            }
            _ => continue,
        };
        let known = VARIABLES.into_iter().find(|known| *known == name);
        request
            .variables
            .extend(known.filter(|_| value.len() <= LONGEST_VARIABLE).zip(Some(value)));
    }
}

async fn pass_input(reader: &mut ChannelReadHalf, link: &Link) {
    while let Some(message) = reader.wait().await {
        match message {
            ChannelMsg::Data { data } => link.deliver(&data).await,
            ChannelMsg::WindowChange { col_width, row_height, pix_width, pix_height } => {
                link.set_cell_pixels(cell_pixels([col_width, row_height, pix_width, pix_height]));
                link.resize(col_width, row_height)
            }
            ChannelMsg::Eof => link.end_input(),
            ChannelMsg::Close => return,
            _ => {}
        }
    }
}

/// Returns whether the client has taken nothing for `stall_limit`.
async fn pass_output(link: &Link, writer: &ChannelWriteHalf<Msg>, stall_limit: Duration) -> bool {
    loop {
        match link.outgoing().await {
            Outgoing::Bytes(bytes) => match timeout(stall_limit, writer.data_bytes(bytes)).await {
                Ok(Ok(())) => {}
                sent => return sent.is_err(),
            },
            Outgoing::Exit(exit) => {
                return timeout(stall_limit, close(writer, exit)).await.is_err();
            }
        }
    }
}

async fn close(writer: &ChannelWriteHalf<Msg>, exit: Exit) -> Result<(), russh::Error> {
    if !exit.message.is_empty() {
        writer.extended_data_bytes(STANDARD_ERROR, exit.message).await?;
    }
    writer.exit_status(exit.status).await?;
    writer.eof().await?;
    writer.close().await
}
