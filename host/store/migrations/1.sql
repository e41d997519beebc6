-- Released migrations never change; add the next one instead. docs/storage.md explains the tables.

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    joined INTEGER NOT NULL
) STRICT;

CREATE TABLE choices (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    setting TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (game, player, setting)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    settings TEXT NOT NULL,
    ended INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    summary_en TEXT NOT NULL,
    summary_es TEXT NOT NULL,
    component TEXT
) STRICT;
CREATE INDEX recorded_results ON results (game, id) WHERE component IS NOT NULL;
CREATE INDEX results_by_component ON results (component) WHERE component IS NOT NULL;

CREATE TABLE seats (
    result INTEGER NOT NULL REFERENCES results,
    seat INTEGER NOT NULL,
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    finish TEXT NOT NULL,
    score INTEGER NOT NULL,
    score_table TEXT,
    sort_key INTEGER,
    PRIMARY KEY (result, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, game, result);
CREATE INDEX seats_by_score ON seats (game, score_table, sort_key, result, seat)
    WHERE score_table IS NOT NULL;

CREATE TABLE totals (
    game TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (game, player, mode)
) STRICT, WITHOUT ROWID;
