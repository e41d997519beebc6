//! What stored things are known by.

use std::fmt;

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use serde::{Deserialize, Serialize};

use crate::catalog::{Game, Origin};
use crate::play::fresh_seed;

/// A game's origin and id, as in `bundled/snake` or `account-42/snake`. Ids are checked on loading, so it is a safe path too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameKey(pub(super) String);

/// An account, the local guest, or one of a server's guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(i64);

/// One match, from its first save to its result. It displays as its files are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct MatchId(i64);

impl GameKey {
    pub fn of(game: &Game) -> Self {
        Self::new(&game.origin(), game.id())
    }

    pub fn new(origin: &Origin, id: &str) -> Self {
        Self(format!("{}/{id}", origin.key()))
    }

    /// The key of its origin, and its id.
    pub fn parts(&self) -> (&str, &str) {
        self.0.split_once('/').unwrap_or_default()
    }
}

impl PlayerId {
    /// Everyone who plays on this machine without logging in.
    pub const GUEST: Self = Self(0);

    pub(super) fn fresh() -> Self {
        Self(random_id())
    }

    pub(super) fn parse(name: &str) -> Option<Self> {
        name.parse().ok().map(Self)
    }

    /// The guest who has the key with this fingerprint. Such ids are negative and even.
    pub fn of_key(fingerprint: &str) -> Self {
        let [a, b, c, d, e, f, g, h, ..] =
            blake3::derive_key("ficha guest", fingerprint.as_bytes());
        Self((i64::from_le_bytes([a, b, c, d, e, f, g, h]) | i64::MIN) & !1)
    }

    /// A guest whom nothing would tell apart at another visit. Such ids are negative and odd.
    pub fn for_one_visit() -> Self {
        Self(-(random_id() | 1))
    }

    pub fn is_account(self) -> bool {
        self.0 > 0
    }

    pub fn is_for_one_visit(self) -> bool {
        self.0 % 2 == -1
    }

    /// Three digits by which people can tell guests apart.
    pub fn tag(self) -> u64 {
        100 + self.0.unsigned_abs() / 2 % 900
    }
}

impl MatchId {
    /// Names the match in the backlog, which keeps the writes of its save, its result and its room in order.
    pub fn subject(self) -> String {
        format!("match {self}")
    }

    pub fn fresh() -> Self {
        Self(random_id())
    }

    pub fn parse(name: &str) -> Option<Self> {
        i64::from_str_radix(name, 16).ok().map(Self).filter(|id| id.to_string() == name)
    }
}

/// Not counted up, because files refer to ids and may outlive a database that is restored from a copy.
fn random_id() -> i64 {
    (fresh_seed() >> 1).cast_signed().max(1)
}

impl fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

macro_rules! columns {
    ($($key:ty),+) => {$(
        impl ToSql for $key {
            fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
                self.0.to_sql(target)
            }
        }

        impl FromSql for $key {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }
    )+};
}
columns!(GameKey, PlayerId, MatchId);
