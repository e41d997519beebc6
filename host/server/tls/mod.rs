//! TLS on the web port: with the operator's certificate, one from ACME, or else one that the server makes.

mod acme;
mod files;
mod self_signed;

use std::io;
use std::path::Path;
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::crypto::{CryptoProvider, ring};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

use crate::config::{ServeSettings, TlsSettings};
use crate::error::{Error, Result};
use crate::text::phrase;
use acme::Acme;
use files::OperatorFiles;

/// The first byte of a TLS handshake, with which no HTTP request begins.
pub(super) const HANDSHAKE: u8 = 0x16;

#[derive(Clone)]
pub(super) struct Tls {
    acceptor: TlsAcceptor,
    /// That of the certificate which the server has made, if it has no other.
    pub fingerprint: Option<String>,
}

#[derive(Debug)]
enum Certificates {
    SelfSigned(Arc<CertifiedKey>),
    Files(OperatorFiles),
    /// The second serves other names, and the public one until its certificate has come.
    Acme(Acme, Arc<CertifiedKey>),
}

impl Tls {
    /// Call it inside the runtime, on which ACME then renews its certificate.
    pub fn start(data_folder: &Path, settings: &ServeSettings) -> Result<Self> {
        let folder = data_folder.join("tls");
        let own = || self_signed::load_or_make(&folder, settings).map(Arc::new);
        let certificates = match &settings.tls {
            TlsSettings { certificate: Some(chain), key: Some(key), acme: false, .. } => {
                Certificates::Files(OperatorFiles::read(chain, key)?)
            }
            TlsSettings { certificate: None, key: None, acme: true, .. } => {
                Certificates::Acme(Acme::start(&folder, settings)?, own()?)
            }
            TlsSettings { certificate: None, key: None, .. } => Certificates::SelfSigned(own()?),
            _ => return Err(phrase!("tls-one-source").into()),
        };
        let fingerprint = match &certificates {
            Certificates::SelfSigned(own) => Some(self_signed::fingerprint(own)),
            _ => None,
        };
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .map_err(unavailable)?
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(certificates));
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_TLS_ALPN_NAME.into()];
        Ok(Self { acceptor: Arc::new(config).into(), fingerprint })
    }

    /// `None` for ACME's own check of the name, which ends with the handshake.
    pub async fn accept<S: AsyncRead + AsyncWrite + Unpin>(
        &self,
        stream: S,
    ) -> io::Result<Option<TlsStream<S>>> {
        let stream = self.acceptor.accept(stream).await?;
        Ok(Some(stream).filter(|each| each.get_ref().1.alpn_protocol() != Some(ACME_TLS_ALPN_NAME)))
    }
}

impl ResolvesServerCert for Certificates {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(match self {
            Self::SelfSigned(own) => Arc::clone(own),
            Self::Files(files) => files.current(),
            Self::Acme(acme, own) => acme.resolve(hello).unwrap_or_else(|| Arc::clone(own)),
        })
    }
}

#[expect(
    deprecated,
    reason = "SSH needs ring anyway, and the other provider adds minutes to the build"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}

fn unavailable(error: impl std::fmt::Display) -> Error {
    phrase!("serve-cannot-start", reason = error.to_string()).into()
}
