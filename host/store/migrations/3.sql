-- The size of each recording, and their total, for the disk budget.

CREATE TABLE recordings (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    of_account INTEGER NOT NULL,
    bytes INTEGER
) STRICT;
CREATE INDEX recordings_to_give_up ON recordings (of_account, result);
CREATE INDEX recordings_to_measure ON recordings (result) WHERE bytes IS NULL;

CREATE TABLE recordings_total (bytes INTEGER NOT NULL) STRICT;
INSERT INTO recordings_total (bytes) VALUES (0);
CREATE TRIGGER recording_added AFTER INSERT ON recordings BEGIN
    UPDATE recordings_total SET bytes = bytes + ifnull(new.bytes, 0);
END;
CREATE TRIGGER recording_measured AFTER UPDATE OF bytes ON recordings BEGIN
    UPDATE recordings_total SET bytes = bytes + ifnull(new.bytes, 0) - ifnull(old.bytes, 0);
END;
CREATE TRIGGER recording_removed AFTER DELETE ON recordings BEGIN
    UPDATE recordings_total SET bytes = bytes - ifnull(old.bytes, 0);
END;

INSERT INTO recordings (result, of_account)
    SELECT id, EXISTS (SELECT 1 FROM seats WHERE result = id AND player > 0)
    FROM results WHERE component IS NOT NULL;
DROP INDEX IF EXISTS recorded_results;

CREATE TABLE lost_recordings (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    count INTEGER NOT NULL
) STRICT;

-- Running totals, so that the end of a match reads no history.

CREATE INDEX totals_by_wins ON totals (game, mode, won DESC, played) WHERE won > 0;

CREATE TABLE wins_over_players (
    player INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (player, rival, game, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO wins_over_players (player, rival, game, mode, won)
    SELECT one.player, other.player, one.game, mode, count(*)
    FROM seats AS one JOIN seats AS other USING (result) JOIN results ON id = result
    WHERE one.finish = 'won' AND one.player != other.player AND NOT practice
    GROUP BY 1, 2, 3, 4;

CREATE TABLE lone_totals (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    settings TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (player, game, mode, settings)
) STRICT, WITHOUT ROWID;
INSERT INTO lone_totals (player, game, mode, settings, won, lost)
    SELECT player, own.game, mode, settings, sum(finish = 'won'), sum(finish = 'lost')
    FROM seats AS own JOIN results ON id = result
    WHERE NOT practice AND NOT EXISTS (SELECT 1 FROM seats WHERE result = own.result AND seat != own.seat)
    GROUP BY 1, 2, 3, 4;

ALTER TABLE guest_names ADD COLUMN player INTEGER;
UPDATE guest_names SET player = (SELECT player FROM seats WHERE result = guest_names.result);
CREATE INDEX guest_names_by_player ON guest_names (player, result);

-- What tells links apart, and the logins of browsers that are not linked.

ALTER TABLE links ADD COLUMN device TEXT;
ALTER TABLE links ADD COLUMN address TEXT;
ALTER TABLE links ADD COLUMN used INTEGER;
ALTER TABLE links ADD COLUMN guest INTEGER;
CREATE INDEX links_by_guest ON links (guest) WHERE guest IS NOT NULL;

CREATE TABLE logins (
    fingerprint TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    password_stamp INTEGER NOT NULL,
    device TEXT NOT NULL,
    address TEXT NOT NULL,
    used INTEGER NOT NULL,
    guest INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The names under which a server's guests sit in rooms.

CREATE TABLE nicknames (
    player INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- What has happened to a server's players while they were away.

CREATE TABLE missed_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL,
    text_en TEXT NOT NULL,
    text_es TEXT NOT NULL
) STRICT;
CREATE INDEX missed_news_by_player ON missed_news (player, id);
CREATE TRIGGER account_removed AFTER DELETE ON accounts BEGIN
    DELETE FROM missed_news WHERE player = old.id;
END;
