use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};

use anstyle::{Ansi256Color, Style};
use clap::Args;

use super::context::Context;
use crate::error::Result;
use crate::look::Look;
use crate::server::{self, Endpoints, Listening};
use crate::text::{Language, QrCode, say};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const USUAL_SSH: SocketAddr = SocketAddr::new(LOOPBACK, 2222);
const USUAL_WEB: SocketAddr = SocketAddr::new(LOOPBACK, 8080);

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
            Self { ssh: None, web: None } => Endpoints::new(Some(USUAL_SSH), Some(USUAL_WEB)),
            Self { ssh, web } => Endpoints::new(ssh, web),
        };
        server::serve(arcade, context.serve_settings(), language, wanted, |listening| {
            // It serves whether or not anyone reads this.
            let lines =
                code(listening, context.look()).into_iter().chain(greeting(listening, language));
            let _ = context.print(&lines.collect::<Vec<_>>().join("\n"));
        })
    }
}

/// The site as a QR code, where a phone could reach it and the terminal can draw it.
fn code(listening: &Listening, look: Look) -> Vec<String> {
    let black_on_white = Style::new()
        .fg_color(Some(Ansi256Color(16).into()))
        .bg_color(Some(Ansi256Color(231).into()));
    let site = listening
        .invitation
        .site
        .as_deref()
        .filter(|site| look.is_rich() && !server::is_only_here(site));
    let lines = site.and_then(QrCode::of).map(|code| code.half_blocks()).unwrap_or_default();
    lines.iter().map(|line| format!("    {black_on_white}{line}{black_on_white:#}")).collect()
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
