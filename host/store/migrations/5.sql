-- Glicko-2 ratings on a server: of accounts, from their matches with one another, and of bots, from the ladder.

CREATE TABLE ratings (
    game TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- A row counts only while its entrant still has that version.
CREATE TABLE ladder (
    game TEXT NOT NULL,
    entrant TEXT NOT NULL,
    version TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (game, entrant)
) STRICT, WITHOUT ROWID;

CREATE TABLE ladder_results (
    game TEXT NOT NULL,
    result INTEGER NOT NULL REFERENCES results,
    entrants TEXT NOT NULL,
    PRIMARY KEY (game, result)
) STRICT, WITHOUT ROWID;

-- The name of the bot that a person played.
ALTER TABLE results ADD COLUMN bot TEXT;
