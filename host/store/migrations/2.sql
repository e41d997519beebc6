-- The games' progress, and what `ficha serve` keeps.

CREATE TABLE progress (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    progress TEXT NOT NULL,
    component TEXT NOT NULL,
    PRIMARY KEY (player, game)
) STRICT;

CREATE TABLE links (
    fingerprint TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    linked INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_account ON links (account);

CREATE TABLE preferences (
    player INTEGER PRIMARY KEY,
    toml TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    match_id INTEGER PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE bans (
    target TEXT PRIMARY KEY,
    banned INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
