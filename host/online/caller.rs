//! What a transport knows of whoever has connected.

use std::net::{IpAddr, Ipv6Addr};

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    /// The connection's number in the log.
    pub number: u64,
    pub address: IpAddr,
    /// The fingerprint of the key or the cookie that they have proved to have. It makes them the same guest again.
    pub key: Option<String>,
    /// `Some` in a browser: what its page keeps over a reload.
    pub tab: Option<String>,
    /// Their program, in its own words, as in `Chrome, ChromeOS`.
    pub device: String,
    pub transit: Transit,
    pub invitation: Invitation,
}

/// Whether others on the network can read the connection.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Transit {
    /// SSH, a browser on this machine, or any browser if the operator has allowed that. Its one key also logs it in.
    Private,
    /// HTTPS. The guest's cookie also travels in clear, so another cookie, with this fingerprint, logs it in.
    Tls { login_key: Option<String>, is_proxied: bool },
    /// Plain HTTP, which takes no password. `None` if there is no better address to offer.
    Plain(Option<SecureSite>),
}

/// Where a browser finds this server over TLS.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SecureSite {
    /// As in `https://192.0.2.1:8080`.
    pub origin: String,
    /// Whether browsers may not know its certificate.
    pub may_warn: bool,
}

/// How others reach this server.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invitation {
    /// The start of an SSH command.
    pub command: Option<String>,
    /// The start of a link.
    pub site: Option<String>,
}

impl Caller {
    /// The fingerprint under which their login is remembered.
    pub fn login_key(&self) -> Option<&str> {
        match &self.transit {
            Transit::Private => self.key.as_deref(),
            Transit::Tls { login_key, .. } => login_key.as_deref(),
            Transit::Plain(_) => None,
        }
    }

    /// As [`login_key`](Self::login_key), in a browser.
    pub(super) fn browser_key(&self) -> Option<&str> {
        self.login_key().filter(|_| self.tab.is_some())
    }
}

/// What limits and bans take for one address. With IPv6, one subscriber has a whole /64.
pub(crate) fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_subscriber_has_one_address() {
        let network = |text: &str| network_of(text.parse().unwrap()).to_string();
        assert_eq!(network("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
        assert_eq!(network("::ffff:192.0.2.7"), "192.0.2.7");
        assert_eq!(network("::1"), "::1");
    }
}

/// Where a browser is to go on: at the same address of another site.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Redirect {
    pub site: String,
    /// The form to open there.
    pub form: Option<&'static str>,
}
