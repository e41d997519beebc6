//! What each address answers.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{
    ACCEPT, ACCEPT_LANGUAGE, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, HeaderName,
    REFERRER_POLICY, SET_COOKIE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::Semaphore;

use super::assets::{Asset, REVALIDATE};
use super::catalogue::{self, Hashes};
use super::cookie::{Purpose, Token};
use super::pictures::Pictures;
use super::request::language_for;
use super::socket::{self, Client};
use super::transit::{self, Peer};
use super::{assets, device, document, trust};
use crate::arcade::{Arcade, Replay};
use crate::catalog::{GameFile, SourceLanguage};
use crate::download::CATALOGUE_TYPE;
use crate::lobby::Address;
use crate::server::acceptor::Acceptor;
use crate::server::invitation::{host_and_port, is_loopback};
use crate::store::MatchId;
use crate::text::{Language, Phrase, phrase};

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
/// Making a game's picture may take a core for a second.
static PAINTERS: Semaphore = Semaphore::const_new(2);
/// A link's preview may take a query.
static DOCUMENTS: Semaphore = Semaphore::const_new(4);

type Shared = State<Arc<Acceptor>>;

pub(super) fn router(acceptor: &Arc<Acceptor>) -> Router {
    Router::new()
        .route("/socket", get(open_socket))
        .route("/page/{version}/{*name}", get(file))
        .route("/pictures/{*game}", get(picture))
        .route("/poster.png", get(poster))
        .route("/posters/{*name}", get(poster))
        .route("/recordings/{name}", get(recording))
        .route("/catalogue.json", get(whole_catalogue))
        .route("/files/{*name}", get(game_file))
        .route("/starter.js", get(starter))
        .route("/starter.py", get(starter))
        .fallback(get(page))
        .layer(Extension(Arc::<Hashes>::default()))
        .layer(Extension(Arc::<Pictures>::default()))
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
    Extension(hashes): Extension<Arc<Hashes>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let (name, path) = match uri.path().strip_prefix(TEXT_PAGE) {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => ("text.html", rest),
        _ => ("index.html", uri.path()),
    };
    // A link that has been cut short gets the home page, which says so.
    let address = Address::parse(&format!("{path}?{}", uri.query().unwrap_or("")));
    if headers
        .get(ACCEPT)
        .is_some_and(|types| types.as_bytes().starts_with(CATALOGUE_TYPE.as_bytes()))
    {
        return catalogue_of(address, &acceptor, hashes, &uri, &headers).await;
    }
    let (is_found, address) = (address.is_some(), address.unwrap_or(Address::Menu));
    let (settings, token) =
        (&acceptor.online.settings, |purpose| Token::of_or_fresh(purpose, &headers));
    // With the server's own TLS the guest's cookie is not `Secure`, as the plain page on that port needs it too.
    let is_proxied = !peer.has_tls && peer.is_private(settings);
    let guest =
        token(Purpose::Guest).set_cookie(is_proxied && trust::is_secure(&headers, settings));
    let login = peer.is_private(settings).then(|| token(Purpose::Login).set_cookie(true));
    let cookies = AppendHeaders([guest].into_iter().chain(login).map(|each| (SET_COOKIE, each)));
    let scheme = if peer.has_tls { "https" } else { "http" };
    let origin = format!("{scheme}://{}", trust::own_host(&headers, settings).unwrap_or_default());
    let (site, language) =
        (transit::shared_site(peer, &origin, settings), language(&uri, &headers, &acceptor));
    let online = Arc::clone(&acceptor.online);
    let write = move || {
        let html = document::html(name, &address, &site, language, &online);
        Some(Arc::new(Asset::new("text/html; charset=utf-8", html)))
    };
    let mut response = respond(in_turn(&DOCUMENTS, write).await, &headers);
    if !is_found && response.status() == StatusCode::OK {
        *response.status_mut() = StatusCode::NOT_FOUND;
    }
    (cookies, AppendHeaders([(VARY, "accept")]), response).into_response()
}

async fn whole_catalogue(
    State(acceptor): Shared,
    Extension(hashes): Extension<Arc<Hashes>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    catalogue_of(Some(Address::Menu), &acceptor, hashes, &uri, &headers).await
}

/// That of the game which `address` leads to, or of all games if it leads to none.
async fn catalogue_of(
    address: Option<Address>,
    acceptor: &Acceptor,
    hashes: Arc<Hashes>,
    uri: &Uri,
    headers: &HeaderMap,
) -> Response {
    let (online, language) = (Arc::clone(&acceptor.online), language(uri, headers, acceptor));
    let write = move || {
        let game = match address? {
            Address::Menu | Address::Games => None,
            address => Some(document::game_at(&address, &online)?),
        };
        let catalogue = catalogue::catalogue(&online.arcade, &hashes, game.as_deref(), language)?;
        Some(Arc::new(Asset::new("application/json", serde_json::to_vec(&catalogue).ok()?)))
    };
    (AppendHeaders([(VARY, "accept")]), respond(in_turn(&DOCUMENTS, write).await, headers))
        .into_response()
}

async fn game_file(State(acceptor): Shared, Path(name): Path<String>) -> Response {
    let arcade = acceptor.online.arcade.clone();
    attachment(in_turn(&EXPORTS, move || catalogue::file(&arcade, &name)).await)
}

async fn starter(State(acceptor): Shared, uri: Uri, headers: HeaderMap) -> Response {
    let language = language(&uri, &headers, &acceptor);
    let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let plays = query.find(|(name, _)| name == "bot").map(|(_, game)| game);
    let arcade = &acceptor.online.arcade;
    let source = SourceLanguage::of(uri.path().as_ref());
    attachment(
        source.and_then(|source| catalogue::starter(arcade, source, plays.as_deref(), language)),
    )
}

/// As bytes of no type, so that no browser runs a stranger's file as this site's script.
fn attachment(file: Option<GameFile>) -> Response {
    let Some(GameFile { name, bytes }) = file else { return StatusCode::NOT_FOUND.into_response() };
    ([(CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes).into_response()
}

async fn file(Path((version, name)): Path<(String, String)>, headers: HeaderMap) -> Response {
    assets::respond(&version, &name, &headers)
}

async fn picture(
    State(acceptor): Shared,
    Extension(pictures): Extension<Arc<Pictures>>,
    Path(game): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let language = language(&uri, &headers, &acceptor);
    paint(&acceptor, &headers, move |arcade| pictures.view(arcade, &game, language)).await
}

async fn poster(
    State(acceptor): Shared,
    Extension(pictures): Extension<Arc<Pictures>>,
    name: Option<Path<String>>,
    headers: HeaderMap,
) -> Response {
    let make = move |arcade: &Arcade| match name {
        Some(Path(name)) => pictures.poster(arcade, Some(name.strip_suffix(".png")?)),
        None => pictures.poster(arcade, None),
    };
    paint(&acceptor, &headers, make).await
}

async fn paint(
    acceptor: &Acceptor,
    headers: &HeaderMap,
    make: impl FnOnce(&Arcade) -> Option<Arc<Asset>> + Send + 'static,
) -> Response {
    let arcade = acceptor.online.arcade.clone();
    respond(in_turn(&PAINTERS, move || make(&arcade)).await, headers)
}

fn respond(asset: Option<Arc<Asset>>, headers: &HeaderMap) -> Response {
    asset.map_or(StatusCode::NOT_FOUND.into_response(), |asset| asset.respond(headers, REVALIDATE))
}

/// Does blocking `work`, once `queue` has room. The work keeps its place even if the request is dropped.
async fn in_turn<T: Send + 'static>(
    queue: &'static Semaphore,
    work: impl FnOnce() -> Option<T> + Send + 'static,
) -> Option<T> {
    let turn = queue.acquire().await;
    let work = move || {
        let _turn = turn;
        work()
    };
    tokio::task::spawn_blocking(work).await.ok()?
}

fn language(uri: &Uri, headers: &HeaderMap, acceptor: &Acceptor) -> Language {
    let wanted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let wanted = wanted.map(accept_language::parse).unwrap_or_default();
    language_for(&uri.to_string(), &wanted, &acceptor.online)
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
    let arcade = acceptor.online.arcade.clone();
    let export = move || {
        let id = MatchId::parse(name.strip_suffix(".rec")?)?;
        let (game, bytes) = Replay::export(&arcade.store, id, arcade.loader.limits()).ok()?;
        Some(([(CONTENT_DISPOSITION, format!("attachment; filename=\"{game}-{id}.rec\""))], bytes))
    };
    match in_turn(&EXPORTS, export).await {
        Some(download) => download.into_response(),
        None => refusal(&acceptor, StatusCode::NOT_FOUND, &phrase!("report-no-recording")),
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
    let host = host_and_port(host).unwrap_or_default().0;
    let mut invitation = acceptor.endpoints.invitation(settings, &host);
    // Whoever plays at the server itself must still give out a link that works elsewhere.
    if !is_loopback(&host) || acceptor.endpoints.network.is_none() {
        invitation.site = Some(transit::shared_site(peer, origin, settings));
    }
    let client = Client {
        address: trust::client_address(peer.address, &headers, settings),
        origin: origin.into(),
        key: Token::of(Purpose::Guest, &headers).map(|token| token.fingerprint()),
        device: device::name(&headers),
        transit: transit::of(peer, origin, &headers, settings),
        invitation,
    };
    socket::open(upgrade, &acceptor, client)
}

fn refusal(acceptor: &Acceptor, status: StatusCode, reason: &Phrase) -> Response {
    (status, reason.say(acceptor.online.language) + "\n").into_response()
}
