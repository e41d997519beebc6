//! The keys by which clients know this server. They are made on the first run.

use std::fs;
use std::path::Path;

use russh::keys::ssh_key::private::RsaKeypair;
use russh::keys::ssh_key::{self, LineEnding};
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};

use crate::error::{Error, Result};
use crate::files;
use crate::text::phrase;

/// The kinds that OpenSSH's server has. Every client that knows the first chooses it.
const KINDS: [(&str, Algorithm); 3] = [
    ("ssh_host_ed25519_key", Algorithm::Ed25519),
    ("ssh_host_ecdsa_key", Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 }),
    ("ssh_host_rsa_key", Algorithm::Rsa { hash: None }),
];

pub(super) fn load_or_make_all(data_folder: &Path) -> Result<Vec<PrivateKey>> {
    KINDS.into_iter().map(|(name, kind)| load_or_make(&data_folder.join(name), kind)).collect()
}

/// A damaged key is never replaced, as every client would then warn of an impostor.
fn load_or_make(path: &Path, kind: Algorithm) -> Result<PrivateKey> {
    let unusable = || Error::from(phrase!("serve-bad-host-key", path = path));
    match fs::read(path) {
        Err(error) if files::is_missing(&error) => {
            let key = make(kind).map_err(|_| unusable())?;
            let text = key.to_openssh(LineEnding::LF).map_err(|_| unusable())?;
            files::replace(path, text.as_bytes()).map_err(Error::writing(path))?;
            Ok(key)
        }
        read => {
            let key = PrivateKey::from_openssh(read.map_err(Error::reading(path))?);
            key.ok().filter(|key| !key.is_encrypted()).ok_or_else(unusable)
        }
    }
}

/// The library would make an RSA key of 4096 bits, which takes several times as long.
fn make(kind: Algorithm) -> Result<PrivateKey, ssh_key::Error> {
    const RSA_BITS: usize = 3072;
    match kind {
        Algorithm::Rsa { .. } => Ok(RsaKeypair::random(&mut rand::rng(), RSA_BITS)?.into()),
        _ => PrivateKey::random(&mut rand::rng(), kind),
    }
}
