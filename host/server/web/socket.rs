//! One WebSocket: it starts a session, and passes messages between the two.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, interval_at, timeout};
use tracing::info;

use super::events::events_of;
use super::request::language_of;
use crate::online::{Caller, Invitation, Online, Transit};
use crate::server::acceptor::Acceptor;
use crate::server::link::{Attached, Link, Outgoing};
use crate::server::page_messages::{FromPage, Opening, ToPage};
use crate::server::session;
use crate::server::slots::Slot;
use crate::text::Phrase;

const READ_BUFFER: usize = 1024;
/// More than the largest frame. Only one waits at a time, so the rest is for answers to pings.
const WRITE_BUFFER: usize = 4 * 1024 * 1024;
/// What a message may have besides a paste.
const ENVELOPE: usize = 1024;
const LONGEST_TAB: usize = 64;
/// Proxies close a connection that has been silent for a minute.
const PING_EVERY: Duration = Duration::from_secs(50);
/// How long a page has to take the last message.
const LINGER: Duration = Duration::from_secs(2);

/// Who has asked for a socket.
pub(super) struct Client {
    pub address: IpAddr,
    pub key: Option<String>,
    pub device: String,
    pub transit: Transit,
    pub invitation: Invitation,
}

type Sink = SplitSink<WebSocket, Message>;
type Stream = SplitStream<WebSocket>;
/// Why a connection has ended, for the log.
type Cause = &'static str;

pub(super) fn open(upgrade: WebSocketUpgrade, acceptor: &Acceptor, client: Client) -> Response {
    let online = Arc::clone(&acceptor.online);
    let longest = online.settings.paste_bytes().saturating_add(ENVELOPE);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    let upgrade = upgrade.max_write_buffer_size(WRITE_BUFFER);
    let upgrade = upgrade.max_message_size(longest).max_frame_size(longest);
    // Before the upgrade, so that a socket which says nothing counts too.
    let Client { address, key, device, transit, invitation } = client;
    match acceptor.admit(address, invitation) {
        Ok((caller, slot)) => upgrade.on_upgrade(async move |socket| {
            let connection = caller.number;
            let cause =
                serve(socket, &online, Caller { key, device, transit, ..caller }, slot).await;
            info!(connection, cause, "disconnected");
        }),
        Err(reason) => match acceptor.begin_refusal(address, &reason) {
            Some(permit) => upgrade.on_upgrade(async move |socket| {
                refuse(socket, &online, &reason).await;
                drop(permit);
            }),
            None => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        },
    }
}

async fn serve(socket: WebSocket, online: &Arc<Online>, caller: Caller, slot: Slot) -> Cause {
    let (mut sink, mut stream) = socket.split();
    let patience = Duration::from_secs(online.settings.handshake_seconds);
    let Some(opening) = read_opening(&mut stream, patience).await else {
        return "handshake failed";
    };
    let (is_lines, tab) = (opening.window.is_none(), Some(opening.tab.clone()));
    // The socket may outlast the session's thread, or the thread the socket.
    let slot = Arc::new(slot);
    let link =
        Attached(session::start(online, Caller { tab, ..caller }, opening, Arc::clone(&slot)));
    let stall_limit = Duration::from_secs(online.settings.stall_seconds);
    let cause = tokio::select! {
        biased;
        cause = pass_output(&link.0, &mut sink, stall_limit) => cause,
        cause = pass_input(&mut stream, &link.0, is_lines) => cause,
    };
    drop(link);
    let _ = timeout(LINGER, sink.close()).await;
    cause
}

/// On a socket, as a page cannot read the answer to a request for one that fails.
async fn refuse(socket: WebSocket, online: &Online, reason: &Phrase) {
    let (mut sink, mut stream) = socket.split();
    let opening = read_opening(&mut stream, LINGER).await;
    let message = &reason.say(opening.map_or(online.language, |each| language_of(&each, online)));
    let _ = send(&mut sink, ToPage::End { message, retry: false, redirect: None }.encode(), LINGER)
        .await;
    let _ = timeout(LINGER, sink.close()).await;
}

async fn read_opening(stream: &mut Stream, limit: Duration) -> Option<Opening> {
    match timeout(limit, next_message(stream)).await {
        Ok(Ok(FromPage::Open(opening))) if opening.tab.len() <= LONGEST_TAB => Some(opening),
        _ => None,
    }
}

async fn next_message(stream: &mut Stream) -> Result<FromPage, Cause> {
    loop {
        return match stream.next().await {
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map_err(|_| "bad message"),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
            Some(Ok(Message::Binary(_))) => Err("bad message"),
            Some(Ok(Message::Close(_))) | None => Err("closed"),
            Some(Err(_)) => Err("link lost, or message too long"),
        };
    }
}

async fn pass_input(stream: &mut Stream, link: &Link, is_lines: bool) -> Cause {
    loop {
        match next_message(stream).await {
            Err(cause) => return cause,
            Ok(FromPage::Line { text }) if is_lines => {
                link.deliver((text.replace(['\r', '\n'], " ") + "\n").as_bytes()).await;
            }
            Ok(FromPage::Open(_)) => return "bad message",
            Ok(FromPage::Ping) => link.send_if_idle(&ToPage::Pong.encode()),
            Ok(_) if is_lines => {}
            Ok(FromPage::Window(window)) => link.resize(window.columns, window.rows),
            Ok(message) => link.deliver_events(events_of(message)).await,
        }
    }
}

async fn pass_output(link: &Link, sink: &mut Sink, stall_limit: Duration) -> Cause {
    // One timer for the connection costs less than a new one for each frame.
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    loop {
        let sent = tokio::select! {
            biased;
            outgoing = link.outgoing() => match outgoing {
                Outgoing::Bytes(lines) => send(sink, lines, stall_limit).await,
                Outgoing::Exit(exit) => {
                    let end = ToPage::End { message: exit.message.trim(), retry: exit.may_retry, redirect: exit.redirect };
                    send(sink, end.encode(), stall_limit).await.and(Err("closed"))
                }
            },
            _ = pings.tick() => send_message(sink, Message::Ping(Bytes::new()), stall_limit).await,
        };
        if let Err(cause) = sent {
            return cause;
        }
    }
}

async fn send(sink: &mut Sink, lines: Vec<u8>, limit: Duration) -> Result<(), Cause> {
    send_message(sink, Message::Text(lines.try_into().map_err(|_| "bad output")?), limit).await
}

async fn send_message(sink: &mut Sink, message: Message, limit: Duration) -> Result<(), Cause> {
    timeout(limit, sink.send(message)).await.map_err(|_| "stalled")?.map_err(|_| "link lost")
}
