use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use clap::Args;

use super::context::Context;
use crate::error::Result;
use crate::server::{self, Endpoints, Listening};
use crate::text::{Language, say};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const USUAL: Endpoints = Endpoints {
    ssh: Some(SocketAddr::new(LOOPBACK, 2222)),
    web: Some(SocketAddr::new(LOOPBACK, 8080)),
};

#[derive(Debug, Args)]
pub(super) struct Serve {
    /// Where to listen for SSH, such as 0.0.0.0:2222; with neither flag, 127.0.0.1:2222
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    ssh: Option<SocketAddr>,
    /// Where to listen for browsers, such as 0.0.0.0:8080; with neither flag, 127.0.0.1:8080
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    web: Option<SocketAddr>,
}

impl Serve {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        let wanted = match self {
            Self { ssh: None, web: None } => USUAL,
            Self { ssh, web } => Endpoints { ssh, web },
        };
        server::serve(arcade, context.serve_settings(), language, wanted, |listening| {
            // It serves whether or not anyone reads this.
            let _ = context.print(&greeting(listening, language).join("\n"));
        })
    }
}

fn greeting(listening: &Listening, language: Language) -> Vec<String> {
    let Listening { endpoints, invitation, fingerprint, certificate } = listening;
    let mut lines = Vec::new();
    if let Some((address, site)) = endpoints.web.zip(invitation.site.as_ref()) {
        lines.push(say!(language, "serve-listening-web", address = address.to_string()));
        lines.push(format!("    {site}/"));
    }
    if let Some((address, command)) = endpoints.ssh.zip(invitation.command.as_ref()) {
        lines.push(say!(language, "serve-listening", address = address.to_string()));
        lines.push(format!("    {command}"));
    }
    lines.extend(
        fingerprint.iter().map(|each| say!(language, "serve-host-key", fingerprint = each)),
    );
    // On loopback, an HTTPS site is a proxy's, and then others do reach it.
    let is_proxied = invitation.site.as_ref().is_some_and(|site| site.starts_with("https:"));
    let listened = [("--ssh", endpoints.ssh), ("--web", endpoints.web)];
    let listened = listened.into_iter().filter_map(|(flag, address)| Some((flag, address?)));
    if !is_proxied && listened.clone().all(|(_, address)| address.ip().is_loopback()) {
        let flags = listened.map(|(flag, address)| format!("{flag} 0.0.0.0:{}", address.port()));
        lines.push(say!(language, "serve-only-here", flags = flags.collect::<Vec<_>>().join(" ")));
    } else if !is_proxied {
        lines.extend(
            certificate.iter().map(|each| say!(language, "serve-certificate", fingerprint = each)),
        );
    }
    lines
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("127.0.0.1:2222, 0.0.0.0:2222, [::]:2222...")
}
