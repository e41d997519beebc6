use std::net::{SocketAddr, ToSocketAddrs};

use clap::Args;

use super::context::Context;
use crate::error::Result;
use crate::server::{self, Listening};
use crate::text::say;

#[derive(Debug, Args)]
pub(super) struct Serve {
    /// Where to listen for SSH; 0.0.0.0:2222 lets in other machines, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", value_parser = address, default_value = "127.0.0.1:2222")]
    ssh: SocketAddr,
}

impl Serve {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        context.learn_games(&arcade)?;
        server::serve(arcade, context.serve_settings(), language, self.ssh, |listening| {
            let Listening { address, command, fingerprint } = listening;
            let mut lines = vec![
                say!(language, "serve-listening", address = address.to_string()),
                format!("    {command}"),
                say!(language, "serve-host-key", fingerprint = fingerprint),
            ];
            let is_local = address.ip().is_loopback();
            lines
                .extend(is_local.then(|| say!(language, "serve-only-here", port = address.port())));
            // It serves whether or not anyone reads this.
            let _ = context.print(&lines.join("\n"));
        })
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("127.0.0.1:2222, 0.0.0.0:2222, [::]:2222...")
}
