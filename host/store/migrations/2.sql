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

-- Daily challenges, and the names and bests in high-score tables.

CREATE INDEX seats_by_own_score ON seats (player, game, score_table, sort_key)
    WHERE score_table IS NOT NULL;

CREATE TABLE guest_names (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE tries (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    served INTEGER NOT NULL,
    day INTEGER NOT NULL,
    mode TEXT NOT NULL,
    open INTEGER NOT NULL,
    PRIMARY KEY (player, game, served, day, mode)
) STRICT, WITHOUT ROWID;

CREATE TABLE served_challenge_results (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    day INTEGER NOT NULL
) STRICT;

CREATE TABLE secrets (
    purpose TEXT PRIMARY KEY,
    secret BLOB NOT NULL
) STRICT, WITHOUT ROWID;
