//! Certificates and keys in PEM files. The operator's are read again when they change, as after a renewal.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use tracing::{info, warn};

use crate::error::{Error, Result};
use crate::files::FileStamp;
use crate::sync::lock;
use crate::text::phrase;

#[derive(Debug)]
pub(super) struct OperatorFiles {
    /// The chain's, and the key's.
    paths: [PathBuf; 2],
    last: Mutex<(Stamps, Arc<CertifiedKey>)>,
}

type Stamps = [Option<FileStamp>; 2];

impl OperatorFiles {
    pub fn read(chain: &Path, key: &Path) -> Result<Self> {
        let paths = [chain.into(), key.into()];
        let last = Mutex::new((stamps(&paths), Arc::new(read_pair(chain, key)?)));
        Ok(Self { paths, last })
    }

    /// While the files do not make a pair, as in the middle of a renewal, the last that did is used.
    pub fn current(&self) -> Arc<CertifiedKey> {
        let (now, (before, pair)) = (stamps(&self.paths), &mut *lock(&self.last));
        if std::mem::replace(before, now) != now {
            match read_pair(&self.paths[0], &self.paths[1]) {
                Ok(new) => {
                    info!("certificate read again");
                    *pair = Arc::new(new);
                }
                Err(error) => warn!("the last certificate stays in use: {error}"),
            }
        }
        Arc::clone(pair)
    }
}

pub(super) fn read_pair(chain: &Path, key: &Path) -> Result<CertifiedKey> {
    let certificates = read_certificates(chain)?;
    let private = PrivateKeyDer::from_pem_slice(text_of(key)?.as_bytes())
        .map_err(|_| phrase!("tls-no-key", path = key))?;
    CertifiedKey::from_der(certificates, private, &super::provider()).map_err(|error| {
        phrase!("tls-no-pair", chain = chain, key = key, reason = error.to_string()).into()
    })
}

/// At least one.
pub(super) fn read_certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let all: Result<Vec<_>, _> =
        CertificateDer::pem_slice_iter(text_of(path)?.as_bytes()).collect();
    let all = all.ok().filter(|all| !all.is_empty());
    all.ok_or_else(|| phrase!("tls-no-certificate", path = path).into())
}

fn text_of(path: &Path) -> Result<String> {
    crate::files::text_of(&fs::read(path).map_err(Error::reading(path))?, path)
}

fn stamps(paths: &[PathBuf; 2]) -> Stamps {
    paths.each_ref().map(|path| Some(FileStamp::of(path, &fs::metadata(path).ok()?)))
}
