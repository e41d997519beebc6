-- How often each edition of each mode's rules has been played. All earlier results are of the first.

CREATE TABLE editions (
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    edition INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (game, mode, edition)
) STRICT, WITHOUT ROWID;
INSERT INTO editions (game, mode, edition, matches)
    SELECT game, mode, 1, count(*) FROM results GROUP BY 1, 2;

ALTER TABLE results ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
