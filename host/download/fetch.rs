//! One HTTP request, within limits, with an error that names its cause.

use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use ureq::http::header::{ACCEPT, ACCEPT_LANGUAGE};
use ureq::tls::TlsConfig;
use ureq::{Agent, ResponseExt};
use url::Url;

use super::CATALOGUE_TYPE;
use crate::error::{Error, Kind, Result, reason};
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::text::{Language, Phrase, phrase};

const MOST_REDIRECTS: u32 = 8;
const CONNECT_LIMIT: Duration = Duration::from_secs(15);
const PART: u64 = 64 * 1024;

pub(super) struct Fetched {
    /// After any redirects.
    pub url: Url,
    pub bytes: Vec<u8>,
}

pub(super) fn fetch(
    url: &Url,
    language: Language,
    limits: &Limits,
    progress: &Progress,
) -> Result<Fetched> {
    let failed = |error| Error::new(Kind::Environment, explain(error, url, limits));
    let request =
        agent(url, limits).get(url.as_str()).header(ACCEPT, format!("{CATALOGUE_TYPE}, */*;q=0.5"));
    let mut response = request.header(ACCEPT_LANGUAGE, language.tag()).call().map_err(failed)?;
    let (limit, length) = (Limits::bytes(limits.component_mib), response.body().content_length());
    let too_large = || phrase!("download-too-large", limit = limits.component_mib).into();
    if length.is_some_and(|length| length > limit) {
        return Err(too_large());
    }
    let url = response.get_uri().to_string().parse().unwrap_or_else(|_| url.clone());
    let (mut body, mut bytes) = (response.body_mut().as_reader(), Vec::new());
    while body.by_ref().take(PART).read_to_end(&mut bytes).map_err(|error| failed(error.into()))?
        > 0
    {
        if bytes.len() as u64 > limit {
            return Err(too_large());
        }
        progress.report(length.map_or(0, |_| bytes.len() as u64), length.unwrap_or(0));
        progress.check()?;
    }
    Ok(Fetched { url, bytes })
}

#[expect(
    deprecated,
    reason = "SSH needs ring anyway, and the other provider adds minutes to the build"
)]
fn agent(url: &Url, limits: &Limits) -> Agent {
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    Agent::config_builder()
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
        .https_only(url.scheme() == "https")
        .max_redirects(MOST_REDIRECTS)
        .timeout_connect(Some(CONNECT_LIMIT))
        .timeout_global(Some(Duration::from_secs(limits.download_seconds.min(u32::MAX.into()))))
        .user_agent(concat!("ficha/", env!("CARGO_PKG_VERSION")))
        .build()
        .into()
}

fn explain(error: ureq::Error, url: &Url, limits: &Limits) -> Phrase {
    use ureq::Error::*;
    let is_tls =
        |error: &io::Error| matches!(error.get_ref(), Some(inner) if inner.is::<rustls::Error>());
    let host = url.host_str().unwrap_or_default();
    match error {
        StatusCode(404 | 410) => phrase!("download-not-found"),
        StatusCode(401 | 403) => phrase!("download-private"),
        StatusCode(status) => phrase!("download-status", status = status),
        TooManyRedirects => phrase!("download-redirects", limit = MOST_REDIRECTS),
        RequireHttpsOnly(_) => phrase!("download-downgraded"),
        Timeout(ureq::Timeout::Connect) | ConnectionFailed => {
            phrase!("download-no-answer", host = host)
        }
        Timeout(_) => phrase!("download-too-slow", limit = limits.download_seconds),
        HostNotFound => phrase!("download-no-host", host = host),
        Rustls(error) => phrase!("download-tls", reason = error.to_string()),
        Io(error) if is_tls(&error) => phrase!("download-tls", reason = error.to_string()),
        Io(error) => match error.kind() {
            io::ErrorKind::UnexpectedEof | io::ErrorKind::ConnectionReset => {
                phrase!("download-cut")
            }
            io::ErrorKind::ConnectionRefused => phrase!("download-no-answer", host = host),
            _ => phrase!("download-failed", reason = reason(&error)),
        },
        other => phrase!("download-failed", reason = other.to_string()),
    }
}
