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

use super::assets;
use super::request::language_for;
use crate::front::page::PageInput;
use crate::online::{Caller, Invitation, Online, Redirect, Transit};
use crate::server::acceptor::Acceptor;
use crate::server::link::{Attached, Link, Outgoing};
use crate::server::page_messages::{FromPage, Opening, ToPage};
use crate::server::session;
use crate::server::slots::Slot;
use crate::text::Phrase;

const READ_BUFFER: usize = 1024;
/// More than a view with all of a game's pictures and sounds. Only one waits at a time.
const WRITE_BUFFER: usize = 32 * 1024 * 1024;
/// What a message may have besides a paste.
const ENVELOPE: usize = 1024;
/// The page sends a dropped file in parts of this size, in base64.
const FILE_PART: usize = 16 * 1024;
const LONGEST_TAB: usize = 64;
/// Proxies close a connection that has been silent for a minute.
const PING_EVERY: Duration = Duration::from_secs(50);
/// How long a page has to take the last message.
const LINGER: Duration = Duration::from_secs(2);

/// Who has asked for a socket.
pub(super) struct Client {
    pub address: IpAddr,
    /// Where their page came from.
    pub origin: String,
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
    let longest = online.settings.paste_bytes().max(FILE_PART).saturating_add(ENVELOPE);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0);
    let upgrade = upgrade.max_write_buffer_size(WRITE_BUFFER);
    let upgrade = upgrade.max_message_size(longest).max_frame_size(longest);
    // Before the upgrade, so that a socket which says nothing counts too.
    let Client { address, origin, key, device, transit, invitation } = client;
    match acceptor.admit(address, invitation) {
        Ok((caller, slot)) => upgrade.on_upgrade(async move |socket| {
            let connection = caller.number;
            let cause =
                serve(socket, &online, (Caller { key, device, transit, ..caller }, origin), slot)
                    .await;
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

async fn serve(
    socket: WebSocket,
    online: &Arc<Online>,
    (caller, origin): (Caller, String),
    slot: Slot,
) -> Cause {
    let (mut sink, mut stream) = socket.split();
    let patience = Duration::from_secs(online.settings.handshake_seconds);
    let Some(opening) = read_opening(&mut stream, patience).await else {
        return "handshake failed";
    };
    if opening.version != assets::version() {
        // Going on at the same address of the same site is a reload, which brings this server's own page.
        let redirect = Some(Redirect { site: origin, form: None });
        end(&mut sink, &ToPage::End { message: "", retry: false, redirect }).await;
        return "outdated page";
    }
    let (is_lines, tab) = (opening.lines, Some(opening.tab.clone()));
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
    let language = opening
        .map_or(online.language, |each| language_for(&each.address, &each.languages, online));
    end(&mut sink, &ToPage::End { message: &reason.say(language), retry: false, redirect: None })
        .await;
}

async fn end(sink: &mut Sink, last_words: &ToPage<'_>) {
    let _ = send(sink, last_words.encode(), LINGER).await;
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
            Ok(FromPage::Input(PageInput::Line { text })) if is_lines => {
                link.deliver((text.replace(['\r', '\n'], " ") + "\n").as_bytes()).await;
            }
            Ok(FromPage::Open(_)) => return "bad message",
            Ok(FromPage::Ping) => link.send_if_idle(&ToPage::Pong.encode()),
            Ok(_) if is_lines => {}
            Ok(FromPage::Echo) => link.deliver_input(None).await,
            Ok(FromPage::Input(input)) => link.deliver_input(Some(input)).await,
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
