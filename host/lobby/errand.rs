//! A download that the local player has asked for in a menu.

use url::Url;

use crate::arcade::Arcade;
use crate::download::{Catalogue, Downloader, Found};
use crate::error::Result;
use crate::progress::Progress;
use crate::text::{Language, Phrase, phrase};

pub(crate) enum Errand {
    Browse(Url),
    Install(Url),
}

pub(crate) enum Fetched {
    Catalogue(Url, Catalogue),
    /// With what to tell the player.
    Installed(Vec<Phrase>),
}

impl Errand {
    pub fn run(self, arcade: &Arcade, language: Language, progress: &Progress) -> Result<Fetched> {
        let downloader = Downloader { language, limits: arcade.loader.limits(), progress };
        match self {
            Self::Browse(address) => {
                downloader.catalogue(&address).map(|found| Fetched::Catalogue(address, found))
            }
            Self::Install(address) => match downloader.find(&address)? {
                Found::File(download) => {
                    arcade.add_download(download, None, progress).map(Fetched::Installed)
                }
                Found::Catalogue(_) => Err(phrase!("download-not-listed", name = "").into()),
            },
        }
    }
}
