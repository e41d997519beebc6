//! A certificate for the public name, from Let's Encrypt or another ACME service, which is renewed by itself.
//!
//! The service checks the name by connecting to its port 443 (TLS-ALPN-01).

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;

use futures_util::StreamExt;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls::{ClientConfig, RootCertStore};
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, ResolvesServerCertAcme};
use tracing::{info, warn};

use super::files::read_certificates;
use super::{provider, unavailable};
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::platform;
use crate::server::invitation::host_and_port;
use crate::text::phrase;

#[derive(Debug)]
pub(super) struct Acme {
    name: String,
    resolver: Arc<ResolvesServerCertAcme>,
}

impl Acme {
    pub fn start(folder: &Path, settings: &ServeSettings) -> Result<Self> {
        let name = settings.secure_authority().and_then(host_and_port).map(|(host, _)| host);
        let name = name.filter(|name| name.parse::<IpAddr>().is_err());
        let (name, tls) = (name.ok_or_else(|| phrase!("tls-acme-needs-name"))?, &settings.tls);
        let cache = folder.join("acme");
        platform::create_private_folder(&cache).map_err(Error::writing(&cache))?;
        let mut config = AcmeConfig::new_with_provider([&name], provider())
            .contact(tls.acme_email.iter().map(|address| format!("mailto:{address}")))
            .directory(tls.acme_directory.as_deref().unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY));
        if let Some(path) = &tls.acme_root_certificate {
            config = config.client_tls_config(Arc::new(trusting_only(path)?));
        }
        let mut events = config.cache(DirCache::new(cache)).state();
        let resolver = events.resolver();
        tokio::spawn(async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => info!("ACME has given a certificate"),
                    Ok(EventOk::DeployedCachedCert) => info!("ACME's last certificate is in use"),
                    Ok(EventOk::CertCacheStore) => info!("ACME's certificate is stored"),
                    Ok(EventOk::AccountCacheStore) => {}
                    Err(error) => warn!("ACME has failed, and will be tried again: {error}"),
                }
            }
        });
        Ok(Self { name, resolver })
    }

    /// `None` for another name, and until there is a certificate.
    pub fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_own = hello.server_name().is_some_and(|name| name.eq_ignore_ascii_case(&self.name));
        is_own.then(|| self.resolver.resolve(hello))?
    }
}

fn trusting_only(root: &Path) -> Result<ClientConfig> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(read_certificates(root)?);
    let builder = ClientConfig::builder_with_provider(provider());
    let builder = builder.with_safe_default_protocol_versions().map_err(unavailable)?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}
