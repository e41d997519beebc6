//! The command by which people reach this server.

use std::net::SocketAddr;

const USUAL_PORT: &str = "22";

/// For `public_address`, which is `HOST` or `HOST:PORT`, or else for the address that was reached.
pub(super) fn ssh_command(public_address: Option<&str>, reached: SocketAddr) -> String {
    let (ip, own_port) = (reached.ip().to_canonical().to_string(), reached.port().to_string());
    let (host, port) = match public_address {
        None => (&*ip, &*own_port),
        Some(address) => match address.rsplit_once(':') {
            Some((host, port)) if !host.contains(':') || host.ends_with(']') => (host, port),
            _ => (address, &*own_port),
        },
    };
    let host = host.trim_matches(['[', ']']);
    if port == USUAL_PORT { format!("ssh -t {host}") } else { format!("ssh -t -p {port} {host}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_operator_may_name_the_host_and_the_port() {
        let command = |public| ssh_command(public, "[::ffff:192.0.2.1]:2222".parse().unwrap());
        assert_eq!(command(None), "ssh -t -p 2222 192.0.2.1");
        assert_eq!(command(Some("example.org")), "ssh -t -p 2222 example.org");
        assert_eq!(command(Some("example.org:22")), "ssh -t example.org");
        assert_eq!(command(Some("2001:db8::1")), "ssh -t -p 2222 2001:db8::1");
        assert_eq!(command(Some("[2001:db8::1]:7")), "ssh -t -p 7 2001:db8::1");
    }
}
