//! The key by which clients know this server. It is made on the first run.

use std::fs;
use std::path::Path;

use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use crate::error::{Error, Result};
use crate::files;
use crate::text::phrase;

const FILE_NAME: &str = "ssh_host_ed25519_key";

/// A damaged key is never replaced, as every client would then warn of an impostor.
pub(super) fn load_or_make(data_folder: &Path) -> Result<PrivateKey> {
    let path = data_folder.join(FILE_NAME);
    let unusable = |_| Error::from(phrase!("serve-bad-host-key", path = &path));
    match fs::read(&path) {
        Err(error) if files::is_missing(&error) => {
            let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
            let text = key.to_openssh(LineEnding::LF).map_err(unusable)?;
            files::replace(&path, text.as_bytes()).map_err(Error::writing(&path))?;
            Ok(key)
        }
        read => {
            let key =
                PrivateKey::from_openssh(read.map_err(Error::reading(&path))?).map_err(unusable)?;
            if key.is_encrypted() {
                Err(phrase!("serve-bad-host-key", path = &path).into())
            } else {
                Ok(key)
            }
        }
    }
}
