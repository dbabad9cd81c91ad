package store

import (
	"database/sql"
	"database/sql/driver"
	"fmt"
	"slices"

	"modernc.org/sqlite"

	"minesweeper/game"
)

// applicationID marks the file as ours: "Mine" in ASCII.
const applicationID = 0x4D696E65

// migrations[i] takes a file from format i to format i+1. A released one never changes.
var migrations = []string{format1, format2, format3, format4}

const format1 = `
CREATE TABLE settings (
	name  TEXT PRIMARY KEY,
	value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE running (
	game        INTEGER PRIMARY KEY,
	owner       INTEGER,
	saved_at    INTEGER NOT NULL,
	width       INTEGER NOT NULL,
	height      INTEGER NOT NULL,
	mines       INTEGER NOT NULL,
	first_click TEXT NOT NULL,
	no_guess    INTEGER NOT NULL,
	seed        INTEGER NOT NULL,
	start       INTEGER NOT NULL,
	time_ms     INTEGER NOT NULL,
	assisted    INTEGER NOT NULL,
	paused      INTEGER NOT NULL,
	counted     INTEGER NOT NULL
) STRICT;

CREATE TABLE running_layouts (
	game   INTEGER PRIMARY KEY REFERENCES running ON DELETE CASCADE,
	layout BLOB NOT NULL
) STRICT;

CREATE TABLE running_moves (
	game  INTEGER NOT NULL REFERENCES running ON DELETE CASCADE,
	first INTEGER NOT NULL,
	moves BLOB NOT NULL,
	PRIMARY KEY (game, first)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
	number      INTEGER PRIMARY KEY,
	game        INTEGER NOT NULL UNIQUE,
	ended_at    INTEGER NOT NULL,
	width       INTEGER NOT NULL,
	height      INTEGER NOT NULL,
	mines       INTEGER NOT NULL,
	first_click TEXT NOT NULL,
	no_guess    INTEGER NOT NULL,
	outcome     TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'abandoned')),
	time_ms     INTEGER NOT NULL,
	assisted    INTEGER NOT NULL,
	paused      INTEGER NOT NULL,
	bbbv        INTEGER NOT NULL,
	bbbv_done   INTEGER NOT NULL,
	clicks      INTEGER NOT NULL
) STRICT;

CREATE INDEX results_by_board ON results (width, height, mines, first_click, no_guess, number, assisted, outcome);
CREATE INDEX best_times ON results (width, height, mines, first_click, no_guess, time_ms)
	WHERE outcome = 'won' AND assisted = 0;

CREATE TABLE replays (
	number INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
	start  INTEGER NOT NULL,
	layout BLOB NOT NULL,
	moves  BLOB NOT NULL
) STRICT;
`

const format2 = `
ALTER TABLE running ADD COLUMN board  TEXT NOT NULL DEFAULT '';
ALTER TABLE running ADD COLUMN day    TEXT NOT NULL DEFAULT '';
ALTER TABLE running ADD COLUMN lent   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE running ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
UPDATE running SET board = ` + boardOfFormat1 + `;
ALTER TABLE running DROP COLUMN width;
ALTER TABLE running DROP COLUMN height;
ALTER TABLE running DROP COLUMN mines;
ALTER TABLE running DROP COLUMN first_click;
ALTER TABLE running DROP COLUMN no_guess;

CREATE TABLE running_paths (
	game  INTEGER NOT NULL REFERENCES running ON DELETE CASCADE,
	first INTEGER NOT NULL,
	path  BLOB NOT NULL,
	PRIMARY KEY (game, first)
) STRICT, WITHOUT ROWID;

CREATE TABLE new_results (
	number      INTEGER PRIMARY KEY,
	game        INTEGER NOT NULL UNIQUE,
	ended_at    INTEGER NOT NULL,
	board       TEXT NOT NULL,
	outcome     TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'abandoned')),
	time_ms     INTEGER NOT NULL,
	assisted    INTEGER NOT NULL,
	paused      INTEGER NOT NULL,
	bbbv        INTEGER NOT NULL,
	bbbv_done   INTEGER NOT NULL,
	clicks      INTEGER NOT NULL,
	no_flags    INTEGER NOT NULL,
	helped      INTEGER NOT NULL,
	imported    INTEGER NOT NULL,
	day         TEXT NOT NULL,
	lent        INTEGER NOT NULL,
	fingerprint INTEGER
) STRICT;
INSERT INTO new_results ` + resultsOfFormat1 + `;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;

-- This one has every column, so it is also a second copy: one damaged page loses no result.
CREATE INDEX results_by_date ON results (ended_at, number, game, board, outcome, time_ms, assisted, paused,
	bbbv, bbbv_done, clicks, no_flags, helped, imported, day, lent, fingerprint);
CREATE INDEX results_by_board ON results (board, ended_at, number, imported, assisted, helped, outcome);
CREATE INDEX best_times ON results (board, time_ms, ended_at, number, no_flags) WHERE outcome = 'won' AND assisted = 0;
CREATE INDEX results_by_day ON results (day) WHERE day != '';
CREATE INDEX results_by_fingerprint ON results (fingerprint);

ALTER TABLE replays ADD COLUMN path BLOB NOT NULL DEFAULT x'';

CREATE TABLE skills (
	pattern TEXT PRIMARY KEY,
	seen    INTEGER NOT NULL,
	solved  INTEGER NOT NULL,
	time_ms INTEGER NOT NULL,
	box     INTEGER NOT NULL,
	due_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE lessons (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
`

const (
	boardOfFormat1 = `width || 'x' || height || 'x' || mines || ' ' || first_click || iif(no_guess, ' any', ' random') || ' luck'`

	resultsOfFormat1 = `SELECT number, game, ended_at, ` + boardOfFormat1 + ` AS board, outcome, time_ms, assisted, paused,
		bbbv, bbbv_done, clicks, has_no_flags((SELECT moves FROM main.replays WHERE number = old.number)) AS no_flags,
		0 AS helped, 0 AS imported, '' AS day, 0 AS lent, NULL AS fingerprint FROM main.results AS old`
)

func init() {
	sqlite.MustRegisterDeterministicScalarFunction("has_no_flags", 1,
		func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			data, isThere := args[0].([]byte)
			moves, err := decodeMoves(data)
			return isThere && err == nil && !slices.ContainsFunc(moves, func(m game.Move) bool { return m.Action.IsMark() }), nil
		})
}

// migrate applies the missing steps in one transaction, so a failure leaves the old format whole.
// Foreign keys must be off, or a step that rebuilds a table would delete the rows that refer to it.
func migrate(db *sql.DB, version int, steps []string) error {
	if version == len(steps) {
		return nil
	}
	return transaction(db, func(tx *sql.Tx) error {
		for _, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
		return err
	})
}
