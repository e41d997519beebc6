//! A list of games to download, as a server gives it and any static site can. `docs/sharing.md` has the format.

use serde::{Deserialize, Serialize};

/// Asked for with this type, any of a server's pages answers with the catalogue of its game.
pub(crate) const CATALOGUE_TYPE: &str = "application/vnd.ficha.catalogue+json";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Catalogue {
    pub games: Vec<Offer>,
}

/// One game. Nothing in it can be trusted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Offer {
    pub id: String,
    /// The account on that site, or nothing for the site's own game.
    pub publisher: String,
    pub title: String,
    pub summary: String,
    pub author: String,
    pub version: String,
    /// Of its file, which may be relative to the catalogue. `None` if it can only be played there.
    pub url: Option<String>,
    pub sha256: Option<String>,
}

impl Offer {
    pub fn name(&self) -> String {
        if self.publisher.is_empty() {
            self.id.clone()
        } else {
            format!("{}/{}", self.publisher, self.id)
        }
    }
}

/// In hexadecimal, as `sha256sum` prints it.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    let digest = ring::digest::digest(&ring::digest::SHA256, bytes);
    digest.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
