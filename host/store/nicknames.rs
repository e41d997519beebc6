//! The names under which a server's guests sit in rooms.

use rusqlite::{OptionalExtension, params};

use super::{Name, PlayerId, Store};
use crate::error::Result;

impl Store {
    pub fn nickname(&self, guest: PlayerId) -> Result<Option<Name>> {
        let sql = "SELECT name FROM nicknames WHERE player = ?";
        let stored: Option<String> = self.read(|database| {
            database.prepare_cached(sql)?.query_row([guest], |row| row.get(0)).optional()
        })?;
        Ok(stored.and_then(|name| Name::new(&name).ok()))
    }

    pub fn set_nickname(&self, guest: PlayerId, name: &Name) -> Result<()> {
        let sql = "REPLACE INTO nicknames (player, name) VALUES (?, ?)";
        self.write(|database| database.execute(sql, params![guest, name.as_str()])).map(drop)
    }
}
