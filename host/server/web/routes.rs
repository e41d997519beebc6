//! What each address answers.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{
    CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, HeaderName, REFERRER_POLICY, SET_COOKIE,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::Semaphore;

use super::cookie::{Purpose, Token};
use super::socket::{self, Client};
use super::transit::{self, Peer};
use super::{assets, device, trust};
use crate::arcade::Replay;
use crate::lobby::Address;
use crate::online::Invitation;
use crate::server::acceptor::Acceptor;
use crate::server::invitation::host_and_port;
use crate::store::MatchId;
use crate::text::{Phrase, phrase};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const SAFE_HEADERS: [(HeaderName, &str); 4] = [
    (CONTENT_SECURITY_POLICY, POLICY),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];
/// Before an address, it asks for line mode.
const TEXT_PAGE: &str = "/text";

/// Packing a recording takes a core for a moment, so one is packed at a time.
static EXPORTS: Semaphore = Semaphore::const_new(1);

type Shared = State<Arc<Acceptor>>;

pub(super) fn router(acceptor: &Arc<Acceptor>) -> Router {
    Router::new()
        .route("/socket", get(open_socket))
        .route("/page/{name}", get(file))
        .route("/recordings/{name}", get(recording))
        .fallback(get(page))
        .layer(from_fn_with_state(Arc::clone(acceptor), guard))
        .with_state(Arc::clone(acceptor))
}

async fn guard(State(acceptor): Shared, request: Request, next: Next) -> Response {
    let response = match trust::own_host(request.headers(), &acceptor.online.settings) {
        Some(_) => next.run(request).await,
        None => refusal(&acceptor, StatusCode::MISDIRECTED_REQUEST, &phrase!("web-other-host")),
    };
    (SAFE_HEADERS, response).into_response()
}

async fn page(
    State(acceptor): Shared,
    Extension(peer): Extension<Peer>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let (name, path) = match uri.path().strip_prefix(TEXT_PAGE) {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => ("text.html", rest),
        _ => ("index.html", uri.path()),
    };
    if Address::parse(path).is_none() {
        return refusal(&acceptor, StatusCode::NOT_FOUND, &phrase!("web-no-such-page"));
    }
    let (settings, token) =
        (&acceptor.online.settings, |purpose| Token::of_or_fresh(purpose, &headers));
    // With the server's own TLS the guest's cookie is not `Secure`, as the plain page on that port needs it too.
    let is_proxied = !peer.has_tls && peer.is_private(settings);
    let guest =
        token(Purpose::Guest).set_cookie(is_proxied && trust::is_secure(&headers, settings));
    let login = peer.is_private(settings).then(|| token(Purpose::Login).set_cookie(true));
    let cookies = AppendHeaders([guest].into_iter().chain(login).map(|each| (SET_COOKIE, each)));
    (cookies, assets::respond(name, &headers)).into_response()
}

async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    assets::respond(&name, &headers)
}

async fn recording(
    State(acceptor): Shared,
    Extension(peer): Extension<Peer>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    if acceptor.is_banned(trust::client_address(peer.address, &headers, &acceptor.online.settings))
    {
        return refusal(&acceptor, StatusCode::FORBIDDEN, &phrase!("serve-banned"));
    }
    let (turn, arcade) = (EXPORTS.acquire().await, acceptor.online.arcade.clone());
    let export = move || {
        // The work goes on even if the request is dropped.
        let _turn = turn;
        let id = MatchId::parse(name.strip_suffix(".rec")?)?;
        let (game, bytes) = Replay::export(&arcade.store, id, arcade.loader.limits()).ok()?;
        Some(([(CONTENT_DISPOSITION, format!("attachment; filename=\"{game}-{id}.rec\""))], bytes))
    };
    match tokio::task::spawn_blocking(export).await {
        Ok(Some(download)) => download.into_response(),
        _ => refusal(&acceptor, StatusCode::NOT_FOUND, &phrase!("report-no-recording")),
    }
}

async fn open_socket(
    State(acceptor): Shared,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let settings = &acceptor.online.settings;
    let Some((origin, host)) =
        trust::own_origin(&headers, settings).zip(trust::own_host(&headers, settings))
    else {
        return refusal(&acceptor, StatusCode::FORBIDDEN, &phrase!("web-other-origin"));
    };
    let client = Client {
        address: trust::client_address(peer.address, &headers, settings),
        key: Token::of(Purpose::Guest, &headers).map(|token| token.fingerprint()),
        device: device::name(&headers),
        transit: transit::of(peer, origin, &headers, settings),
        invitation: Invitation {
            site: Some(transit::shared_site(peer, origin, settings)),
            ..acceptor.endpoints.invitation(settings, &host_and_port(host).unwrap_or_default().0)
        },
    };
    socket::open(upgrade, &acceptor, client)
}

fn refusal(acceptor: &Acceptor, status: StatusCode, reason: &Phrase) -> Response {
    (status, reason.say(acceptor.online.language) + "\n").into_response()
}
