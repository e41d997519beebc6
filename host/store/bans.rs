//! Whom a server turns away.

use std::net::IpAddr;

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::schema::rows;
use super::{PlayerId, Store, now};
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ban {
    Address(IpAddr),
    /// By its fingerprint.
    Key(String),
    Account(PlayerId),
}

impl Store {
    pub fn bans(&self) -> Result<Vec<Ban>> {
        let sql = "SELECT target FROM bans ORDER BY banned";
        let targets =
            self.read(|database| rows(database, sql, [], |row| row.get::<_, String>(0)))?;
        Ok(targets.iter().filter_map(|target| serde_json::from_str(target).ok()).collect())
    }

    pub fn ban(&self, ban: &Ban) -> Result<()> {
        let (sql, target) = ("REPLACE INTO bans (target, banned) VALUES (?, ?)", target(ban));
        self.write(|database| database.execute(sql, params![target, now()])).map(drop)
    }

    pub fn unban(&self, ban: &Ban) -> Result<()> {
        let sql = "DELETE FROM bans WHERE target = ?";
        self.write(|database| database.execute(sql, [target(ban)])).map(drop)
    }
}

fn target(ban: &Ban) -> String {
    serde_json::json!(ban).to_string()
}
