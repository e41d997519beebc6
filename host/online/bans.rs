//! The bans in force, which are looked up for every connection without asking the database.

use std::sync::Mutex;

use crate::error::Result;
use crate::store::{Ban, Store};
use crate::sync::lock;

pub(crate) struct Bans {
    store: Store,
    all: Mutex<Vec<Ban>>,
}

impl Bans {
    pub(super) fn read(store: &Store) -> Result<Self> {
        Ok(Self { all: Mutex::new(store.bans()?), store: store.clone() })
    }

    pub fn has(&self, ban: &Ban) -> bool {
        lock(&self.all).contains(ban)
    }

    pub fn add(&self, ban: &Ban) -> Result<()> {
        self.store.ban(ban)?;
        lock(&self.all).push(ban.clone());
        Ok(())
    }

    pub fn remove(&self, ban: &Ban) -> Result<()> {
        self.store.unban(ban)?;
        lock(&self.all).retain(|other| other != ban);
        Ok(())
    }
}
