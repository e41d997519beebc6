//! The command and the link by which people reach this server.

use std::net::{IpAddr, SocketAddr};

use http::Uri;

use crate::config::ServeSettings;
use crate::online::Invitation;

const USUAL_SSH_PORT: u16 = 22;

/// Where a server listens. It has at least one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endpoints {
    pub ssh: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
}

impl Endpoints {
    /// For someone who knows this machine as `host`, unless the operator has named it.
    pub(super) fn invitation(self, settings: &ServeSettings, host: &str) -> Invitation {
        let named = settings.public_address.as_deref().and_then(host_and_port);
        let (host, named_port) = named.unwrap_or((host.trim_matches(['[', ']']).into(), None));
        let command = |listening: SocketAddr| match named_port.unwrap_or(listening.port()) {
            USUAL_SSH_PORT => format!("ssh -t {host}"),
            port => format!("ssh -t -p {port} {host}"),
        };
        let link = |listening: SocketAddr| match &settings.public_url {
            Some(url) => url.clone(),
            None if host.contains(':') => format!("http://[{host}]:{}", listening.port()),
            None => format!("http://{host}:{}", listening.port()),
        };
        Invitation { command: self.ssh.map(command), site: self.web.map(link) }
    }
}

/// What to call this machine, for whoever has reached it at `address`.
pub(super) fn host_name(address: IpAddr) -> String {
    if address.is_unspecified() { "HOST".into() } else { address.to_canonical().to_string() }
}

/// The names that the operator has given this server.
pub(super) fn public_names(settings: &ServeSettings) -> impl Iterator<Item = String> {
    let given = [&settings.public_url, &settings.public_address];
    given.into_iter().filter_map(|text| Some(host_and_port(text.as_ref()?)?.0))
}

/// Of a URL, or of `HOST` or `HOST:PORT`. An IPv6 address loses its brackets. `None` with a user name or a bad port.
pub(super) fn host_and_port(text: &str) -> Option<(String, Option<u16>)> {
    let uri: Uri = text.parse().ok()?;
    let (host, port) = (uri.host()?, uri.port_u16());
    let plain = port.map_or_else(|| host.into(), |port| format!("{host}:{port}"));
    (*uri.authority()? == plain).then(|| (host.trim_matches(['[', ']']).into(), port))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invitation(public_address: Option<&str>, public_url: Option<&str>) -> [String; 2] {
        let [ssh, web] = ["[::]:2222", "[::]:8080"].map(|address| address.parse().ok());
        let (public_address, public_url) =
            (public_address.map(Into::into), public_url.map(Into::into));
        let settings = ServeSettings { public_address, public_url, ..Default::default() };
        let reached = host_name("::ffff:192.0.2.1".parse().unwrap());
        let Invitation { command, site } = Endpoints { ssh, web }.invitation(&settings, &reached);
        [command.unwrap(), site.unwrap()]
    }

    #[test]
    fn the_operator_may_name_the_host_the_port_and_the_site() {
        for (public_address, expected) in [
            (None, ["ssh -t -p 2222 192.0.2.1", "http://192.0.2.1:8080"]),
            (Some("example.org"), ["ssh -t -p 2222 example.org", "http://example.org:8080"]),
            (Some("example.org:22"), ["ssh -t example.org", "http://example.org:8080"]),
            (Some("[2001:db8::1]"), ["ssh -t -p 2222 2001:db8::1", "http://[2001:db8::1]:8080"]),
            (Some("[2001:db8::1]:7"), ["ssh -t -p 7 2001:db8::1", "http://[2001:db8::1]:8080"]),
        ] {
            assert_eq!(invitation(public_address, None), expected);
        }
        assert_eq!(invitation(None, Some("https://example.org"))[1], "https://example.org");
    }
}
