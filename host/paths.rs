//! Where the user's files live.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::error::Result;
use crate::text::phrase;

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    /// `config.toml`.
    pub config: PathBuf,
    /// The folder of dropped-in games.
    pub games: PathBuf,
    /// Accounts, results and recordings.
    pub data: PathBuf,
    /// What can be made again.
    pub cache: PathBuf,
}

impl Paths {
    /// Under `FICHA_HOME` if that is set, else in the platform's usual folders.
    pub fn from_environment() -> Result<Self> {
        if let Some(home) = env::var_os("FICHA_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(Path::new(&home)));
        }
        let usual = etcetera::choose_base_strategy().map_err(|_| phrase!("no-home"))?;
        let data = usual.data_dir().join("ficha");
        Ok(Self {
            config: usual.config_dir().join("ficha/config.toml"),
            games: data.join("games"),
            cache: usual.cache_dir().join("ficha/compiled"),
            data,
        })
    }

    /// The shelves of the games that came from the web.
    pub fn downloads(&self) -> PathBuf {
        self.games.join("downloaded")
    }

    pub fn under(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.into());
        Self {
            config: home.join("config.toml"),
            games: home.join("games"),
            data: home.join("data"),
            cache: home.join("cache"),
        }
    }
}
