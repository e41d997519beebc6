//! Tries to access the test's own file, its own loopback port, and the environment.

use wasip2::cli::environment;
use wasip2::filesystem::preopens;
use wasip2::filesystem::types::{DescriptorFlags, OpenFlags, PathFlags};
use wasip2::sockets::instance_network::instance_network;
use wasip2::sockets::network::{ErrorCode, IpAddressFamily, IpSocketAddress, Ipv4SocketAddress};
use wasip2::sockets::{ip_name_lookup, tcp_create_socket, udp_create_socket};

/// Lists what could be accessed.
pub fn everything(port: u16, file: &str) -> String {
    let attempts = [
        ("folders", !preopens::get_directories().is_empty()),
        ("file", can_open(file)),
        ("variables", !environment::get_environment().is_empty()),
        ("arguments", !environment::get_arguments().is_empty()),
        ("working-folder", environment::initial_cwd().is_some()),
        ("tcp", connect(port).is_ok()),
        ("udp", bind().is_ok()),
        ("names", ip_name_lookup::resolve_addresses(&instance_network(), "127.0.0.1").is_ok()),
    ];
    let reached: Vec<_> = attempts.iter().filter(|(_, got)| *got).map(|(what, _)| what).collect();
    format!("reached {reached:?} of {}", attempts.len())
}

fn can_open(file: &str) -> bool {
    preopens::get_directories().iter().any(|(folder, name)| {
        let path = file.strip_prefix(name).unwrap_or(file).trim_start_matches('/');
        folder.open_at(PathFlags::empty(), path, OpenFlags::empty(), DescriptorFlags::READ).is_ok()
    })
}

fn connect(port: u16) -> Result<(), ErrorCode> {
    let socket = tcp_create_socket::create_tcp_socket(IpAddressFamily::Ipv4)?;
    socket.start_connect(&instance_network(), loopback(port))?;
    socket.subscribe().block();
    socket.finish_connect().map(drop)
}

fn bind() -> Result<(), ErrorCode> {
    let socket = udp_create_socket::create_udp_socket(IpAddressFamily::Ipv4)?;
    socket.start_bind(&instance_network(), loopback(0))
}

fn loopback(port: u16) -> IpSocketAddress {
    IpSocketAddress::Ipv4(Ipv4SocketAddress { port, address: (127, 0, 0, 1) })
}
