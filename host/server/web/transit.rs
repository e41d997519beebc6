//! Whether a page's connection can be read on its way, and if so where a safe one is.

use std::net::IpAddr;

use axum::http::HeaderMap;

use super::cookie::{Purpose, Token};
use crate::config::ServeSettings;
use crate::online::{SecureSite, Transit};
use crate::server::invitation::{host_and_port, is_loopback};

/// The other end of a request's connection.
#[derive(Clone, Copy)]
pub(super) struct Peer {
    pub address: IpAddr,
    pub has_tls: bool,
}

impl Peer {
    /// Whether nobody can read what passes between it and the server.
    pub fn is_private(self, settings: &ServeSettings) -> bool {
        self.has_tls || self.may_be_proxy(settings)
    }

    fn may_be_proxy(self, settings: &ServeSettings) -> bool {
        self.address.is_loopback() || settings.trusted_proxies.contains(&self.address)
    }
}

/// `origin` is the page's own. It tells what the browser used, which a proxy on this machine would hide.
pub(super) fn of(
    peer: Peer,
    origin: &str,
    headers: &HeaderMap,
    settings: &ServeSettings,
) -> Transit {
    let (scheme, authority) = origin.split_once("://").unwrap_or_default();
    let is_on_this_machine = peer.address.is_loopback()
        && host_and_port(origin).is_some_and(|(host, _)| is_loopback(&host));
    if is_on_this_machine || settings.logins_over_plain_http {
        Transit::Private
    } else if scheme != "https" {
        Transit::Plain(Some(secure_site(authority, settings)))
    } else if peer.is_private(settings) {
        let login_key = Token::of(Purpose::Login, headers).map(|token| token.fingerprint());
        Transit::Tls { login_key, is_proxied: !peer.has_tls }
    } else {
        Transit::Plain(None)
    }
}

/// The start of the links that a page at `origin` shares. A guest who follows one should meet no warning.
pub(super) fn shared_site(peer: Peer, origin: &str, settings: &ServeSettings) -> String {
    match (&settings.public_url, origin.strip_prefix("https://")) {
        (Some(url), _) => url.clone(),
        (None, Some(authority)) if peer.has_tls => format!("http://{}", with_port(authority, 443)),
        _ => origin.into(),
    }
}

fn secure_site(authority: &str, settings: &ServeSettings) -> SecureSite {
    let tls = &settings.tls;
    let is_known = tls.acme || tls.certificate.is_some() || !settings.trusted_proxies.is_empty();
    match settings.secure_authority() {
        Some(public) => SecureSite { origin: format!("https://{public}"), may_warn: !is_known },
        None => {
            SecureSite { origin: format!("https://{}", with_port(authority, 80)), may_warn: true }
        }
    }
}

/// Both schemes are served on one port, so the port that one of them implies must be named in the other.
fn with_port(authority: &str, usual: u16) -> String {
    match host_and_port(authority) {
        Some((_, Some(_))) => authority.into(),
        _ => format!("{authority}:{usual}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_taken_only_where_no_network_carries_it_in_clear() {
        let settings =
            ServeSettings { trusted_proxies: vec![[10, 0, 0, 2].into()], ..Default::default() };
        let transit = |address: &str, has_tls, origin| {
            let peer = Peer { address: address.parse().unwrap(), has_tls };
            of(peer, origin, &HeaderMap::new(), &settings)
        };
        let tls = |is_proxied| Transit::Tls { login_key: None, is_proxied };
        let plain = |origin: &str| {
            Transit::Plain(Some(SecureSite { origin: origin.into(), may_warn: true }))
        };
        for (found, expected) in [
            (transit("127.0.0.1", false, "http://localhost:8080"), Transit::Private),
            (transit("::1", false, "http://[::1]:8080"), Transit::Private),
            (transit("192.0.2.1", false, "http://localhost:8080"), plain("https://localhost:8080")),
            (transit("192.0.2.1", false, "http://pc.lan"), plain("https://pc.lan:80")),
            (transit("127.0.0.1", false, "http://pc.lan:81"), plain("https://pc.lan:81")),
            (transit("192.0.2.1", true, "https://pc.lan:8080"), tls(false)),
            (transit("127.0.0.1", false, "https://pc.lan"), tls(true)),
            (transit("10.0.0.2", false, "https://pc.lan"), tls(true)),
            (transit("10.0.0.3", false, "https://pc.lan"), Transit::Plain(None)),
        ] {
            assert_eq!(found, expected);
        }
    }
}
