//! Which of a request's claims to believe: its host, its origin, and the address that a proxy forwards.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

use crate::config::ServeSettings;
use crate::server::invitation::{host_and_port, public_names};

/// Reserved for private networks, or so much used by them that they are never to be registered.
const PRIVATE_ENDINGS: [&str; 12] = [
    ".corp",
    ".home",
    ".home.arpa",
    ".internal",
    ".intranet",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".mail",
    ".private",
    ".test",
];

/// The request's `Host`, if that is a name of this server.
///
/// Another site can point its own name at this machine, and then read the answers. It cannot do so with an
/// address, or with a name that no public resolver has.
pub(super) fn own_host<'a>(headers: &'a HeaderMap, settings: &ServeSettings) -> Option<&'a str> {
    let authority = headers.get(HOST)?.to_str().ok()?;
    let (host, _) = host_and_port(authority).filter(|_| !authority.contains('/'))?;
    let is_plain = host.chars().all(|each| each.is_ascii_alphanumeric() || ".-_".contains(each));
    let (name, is_dotless) = (host.to_ascii_lowercase(), !host.contains('.'));
    let is_private = is_dotless || PRIVATE_ENDINGS.iter().any(|ending| name.ends_with(ending));
    let is_own = host.parse::<IpAddr>().is_ok()
        || is_plain && is_private && !host.is_empty()
        || public_names(settings).any(|public| public.eq_ignore_ascii_case(&host));
    is_own.then_some(authority)
}

/// The request's `Origin`, if it comes from this server's own page.
pub(super) fn own_origin<'a>(headers: &'a HeaderMap, settings: &ServeSettings) -> Option<&'a str> {
    let origin = headers.get(ORIGIN)?.to_str().ok()?;
    let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"))?;
    let is_own = authority.eq_ignore_ascii_case(own_host(headers, settings)?)
        || settings.public_url.as_deref() == Some(origin);
    is_own.then_some(origin)
}

/// Each proxy adds the address that it saw to the end, so all before the last stranger may be made up.
pub(super) fn client_address(
    peer: IpAddr,
    headers: &HeaderMap,
    settings: &ServeSettings,
) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").into_iter().rev();
    let forwarded = lists.flat_map(|list| list.to_str().unwrap_or_default().rsplit(','));
    let mut client = peer;
    for address in forwarded.map_while(|address| address.trim().parse::<IpAddr>().ok()) {
        if !settings.trusted_proxies.contains(&client) {
            break;
        }
        client = address.to_canonical();
    }
    client
}

/// Whether the request came by the operator's HTTPS site, as far as can be told.
pub(super) fn is_secure(headers: &HeaderMap, settings: &ServeSettings) -> bool {
    settings.secure_authority().is_some_and(|site| {
        own_host(headers, settings).is_some_and(|host| host.eq_ignore_ascii_case(site))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    fn settings() -> ServeSettings {
        ServeSettings {
            public_url: Some("https://games.example.org".into()),
            trusted_proxies: ["127.0.0.1", "10.0.0.2"].map(|each| each.parse().unwrap()).into(),
            ..Default::default()
        }
    }

    #[test]
    fn only_this_servers_own_names_are_answered() {
        let is_own = |host| own_host(&headers(&[("host", host)]), &settings()).is_some();
        for host in [
            "localhost:8080",
            "192.0.2.1",
            "[::1]:80",
            "aula-3",
            "pc.local",
            "PC.lan",
            "pc.home.arpa",
            "Games.example.org",
        ] {
            assert!(is_own(host), "{host}");
        }
        for host in
            ["", "example.org", "games.example.org.example.com", "localhost:x", "a;b", "$(x)"]
        {
            assert!(!is_own(host), "{host}");
        }
    }

    #[test]
    fn only_this_servers_own_page_may_open_a_socket() {
        let is_own = |origin| {
            own_origin(&headers(&[("host", "localhost:8080"), ("origin", origin)]), &settings())
                .is_some()
        };
        assert!(is_own("http://localhost:8080") && is_own("https://games.example.org"));
        for origin in
            ["null", "http://localhost:8081", "http://games.example.org", "https://example.com"]
        {
            assert!(!is_own(origin), "{origin}");
        }
        assert_eq!(own_origin(&headers(&[("host", "localhost")]), &settings()), None);
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_proxy() {
        let client = |peer: &str, forwarded| {
            let headers = headers(&[("x-forwarded-for", forwarded)]);
            client_address(peer.parse().unwrap(), &headers, &settings()).to_string()
        };
        assert_eq!(client("192.0.2.9", "192.0.2.1"), "192.0.2.9");
        assert_eq!(client("127.0.0.1", "192.0.2.66, 192.0.2.1"), "192.0.2.1");
        assert_eq!(client("127.0.0.1", "192.0.2.66, 192.0.2.1, 10.0.0.2"), "192.0.2.1");
        assert_eq!(client("127.0.0.1", "192.0.2.66, unknown"), "127.0.0.1");
    }
}
