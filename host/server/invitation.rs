//! The command and the link by which people reach this server.

use std::net::{IpAddr, SocketAddr};

use http::Uri;
use sysinfo::Networks;

use crate::config::ServeSettings;
use crate::online::Invitation;

const USUAL_SSH_PORT: u16 = 22;

/// Where a server listens. It has at least one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endpoints {
    pub ssh: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
    /// This machine's address on its network, if all that listens does so on every address.
    pub network: Option<IpAddr>,
}

impl Endpoints {
    pub fn new(ssh: Option<SocketAddr>, web: Option<SocketAddr>) -> Self {
        let is_open = ssh.iter().chain(&web).all(|address| address.ip().is_unspecified());
        Self { ssh, web, network: is_open.then(network_address).flatten() }
    }

    /// For someone who knows this machine as `host`, unless the operator has named it.
    pub(super) fn invitation(self, settings: &ServeSettings, host: &str) -> Invitation {
        let reachable =
            self.network.filter(|_| is_loopback(host)).map(|address| address.to_string());
        let host = reachable.as_deref().unwrap_or(host);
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
    let own = if address.is_unspecified() { network_address() } else { Some(address) };
    own.map_or("localhost".into(), |address| address.to_canonical().to_string())
}

/// Among several networks, such as those of containers, the one in use has carried the most.
fn network_address() -> Option<IpAddr> {
    let networks = Networks::new_with_refreshed_list().ok()?;
    let addresses = networks.values().flat_map(|network| {
        network.ip_networks().iter().map(|own| (network.total_received(), own.addr))
    });
    let is_usable = |address: &IpAddr| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(_) => false,
    };
    addresses.filter(|(_, address)| is_usable(address)).max().map(|(_, address)| address)
}

/// Whether a link works only on this machine.
pub(crate) fn is_only_here(link: &str) -> bool {
    host_and_port(link).is_some_and(|(host, _)| is_loopback(&host))
}

pub(super) fn is_loopback(host: &str) -> bool {
    let is_name =
        host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"));
    is_name || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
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
        let Invitation { command, site } =
            Endpoints { ssh, web, network: None }.invitation(&settings, &reached);
        [command.unwrap(), site.unwrap()]
    }

    #[test]
    fn someone_at_the_server_itself_gives_out_its_address_on_the_network() {
        let [ssh, web] = ["0.0.0.0:2222", "0.0.0.0:8080"].map(|address| address.parse().ok());
        let site = |network, host| {
            Endpoints { ssh, web, network }
                .invitation(&ServeSettings::default(), host)
                .site
                .unwrap()
        };
        let network = "192.0.2.7".parse().ok();
        assert_eq!(site(network, "localhost"), "http://192.0.2.7:8080");
        assert_eq!(site(network, "aula.lan"), "http://aula.lan:8080");
        assert_eq!(site(None, "localhost"), "http://localhost:8080");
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
