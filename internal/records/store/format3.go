package store

import (
	"database/sql/driver"

	"modernc.org/sqlite"
)

// format3 is the migration from format 2, a part for each subject.
const format3 = format3Games + format3Puzzles + format3Reviews

// Reviews can be made again from the replays, so a rescue leaves them behind.
const format3Reviews = `
CREATE TABLE reviews (
	number  INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
	summary TEXT NOT NULL
) STRICT;
`

const format3Puzzles = `
CREATE TABLE puzzles (
	code     TEXT NOT NULL UNIQUE,
	rating   INTEGER NOT NULL,
	begun_at INTEGER NOT NULL,
	day      TEXT NOT NULL,
	rated    INTEGER NOT NULL,
	marks    TEXT NOT NULL,
	opened   BLOB NOT NULL,
	finished INTEGER NOT NULL,
	on_show  INTEGER NOT NULL,
	retry_at INTEGER NOT NULL
) STRICT;

CREATE TABLE rushes (begun_at INTEGER PRIMARY KEY, score INTEGER NOT NULL) STRICT;

-- The sign of box said whether the last try was a miss.
ALTER TABLE skills RENAME COLUMN box TO strength;
ALTER TABLE skills ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
UPDATE skills SET missed = seen > 0 AND strength <= 0, strength = abs(strength);
`

const format3Games = `
ALTER TABLE running ADD COLUMN origin       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE running ADD COLUMN chosen       TEXT NOT NULL DEFAULT '';
ALTER TABLE running ADD COLUMN chapter      TEXT NOT NULL DEFAULT '';
ALTER TABLE running ADD COLUMN helped_moves BLOB NOT NULL DEFAULT x'';
ALTER TABLE replays ADD COLUMN origin       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replays ADD COLUMN helped_moves BLOB NOT NULL DEFAULT x'';

-- A game on a known layout was assisted from its start and had no seed. One from a file could start anywhere.
UPDATE running SET origin = CASE
	WHEN day != '' THEN 1
	WHEN helped OR NOT assisted OR seed != 0 THEN 0
	WHEN board LIKE '% anywhere %' THEN 3
	ELSE 4
END;
UPDATE replays SET origin = 3 WHERE number IN (
	SELECT number FROM results WHERE assisted AND NOT helped AND NOT imported AND board LIKE '% anywhere %');

UPDATE results SET no_flags = 1 WHERE NOT no_flags
	AND (SELECT flagged_no_mine(board, layout, moves) FROM replays WHERE replays.number = results.number);

CREATE TABLE daily_tries (
	day  TEXT PRIMARY KEY,
	game INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO daily_tries SELECT day, game FROM (
	SELECT day, game, assisted AND NOT helped AS is_later, ended_at AS at FROM results WHERE day != ''
	UNION ALL
	SELECT day, game, assisted AND NOT helped, 1 << 62 FROM running WHERE day != ''
) ORDER BY is_later, at;

CREATE TABLE known_layouts (
	layout INTEGER PRIMARY KEY,
	game   INTEGER NOT NULL
) STRICT;

-- A game whose mines another one has shown loses its rank.
UPDATE running SET assisted = 1, helped = 1 WHERE NOT assisted AND (
	day != '' AND day IN (SELECT day FROM results WHERE day != '')
	OR EXISTS (
		SELECT 1 FROM running_layouts AS own, running_layouts AS other
		WHERE own.game = running.game AND other.game != own.game AND other.layout = own.layout)
	OR EXISTS (
		SELECT 1 FROM running_layouts AS own, results JOIN replays USING (number)
		WHERE own.game = running.game AND results.assisted AND results.ended_at >= running.saved_at AND replays.layout = own.layout));
`

func init() {
	sqlite.MustRegisterDeterministicScalarFunction("flagged_no_mine", 3,
		func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			var stored storedReplay
			stored.layout, _ = args[1].([]byte)
			stored.moves, _ = args[2].([]byte)
			hasBoard := (*boardKey)(&stored.Board).Scan(args[0]) == nil
			g, err := stored.decode()
			return hasBoard && err == nil && flaggedNoMine(g), nil
		})
}
