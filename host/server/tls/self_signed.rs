//! The certificate that a server makes on its first run. It is kept, so that a browser warns only once.

use std::path::Path;

use rcgen::{CertificateParams, DnType, KeyPair};
use ring::digest::{SHA256, digest};
use rustls::sign::CertifiedKey;

use super::files::read_pair;
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::files;
use crate::server::invitation::public_names;
use crate::text::phrase;

pub(super) fn load_or_make(folder: &Path, settings: &ServeSettings) -> Result<CertifiedKey> {
    let path = folder.join("self-signed.pem");
    if !path.exists() {
        let names = ["localhost", "127.0.0.1", "::1"]
            .map(String::from)
            .into_iter()
            .chain(public_names(settings));
        let pem = make(names.collect()).map_err(super::unavailable)?;
        files::replace(&path, pem.as_bytes()).map_err(Error::writing(&path))?;
    }
    let advise = |error| phrase!("tls-own-damaged", error = error);
    read_pair(&path, &path).map_err(|error| error.reworded(advise))
}

/// As browsers show it.
pub(super) fn fingerprint(pair: &CertifiedKey) -> String {
    let hash = digest(&SHA256, pair.cert.first().map_or(&[], |own| own));
    hash.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The key, and then the certificate.
fn make(names: Vec<String>) -> Result<String, rcgen::Error> {
    let (key, mut parameters) = (KeyPair::generate()?, CertificateParams::new(names)?);
    parameters.distinguished_name.push(DnType::CommonName, "ficha");
    Ok(key.serialize_pem() + &parameters.self_signed(&key)?.pem())
}
