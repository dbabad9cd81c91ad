package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// HeaderSize is how much of a file's start [IsDatabase] and [IsOurs] need.
const HeaderSize = 100

// IsDatabase reports whether a file starts as SQLite's do.
func IsDatabase(header []byte) bool { return bytes.HasPrefix(header, []byte("SQLite format 3\x00")) }

// IsOurs reports whether a file starts as a data file or a backup does.
func IsOurs(header []byte) bool {
	const idAt = 68
	return IsDatabase(header) && len(header) >= HeaderSize && binary.BigEndian.Uint32(header[idAt:]) == applicationID
}

// UnreadableError is a file that cannot be merged. Nothing has been taken from it.
type UnreadableError struct{ Cause error }

func (e UnreadableError) Error() string { return e.Cause.Error() }

// Merge adds all that a backup, or a data file of any format, has and this store lacks. It does not change that file.
// It returns how many games were added, and how many were here already. Unfinished games stay behind.
func (s *Store) Merge(path string) (added, duplicates int, err error) {
	dir, err := os.MkdirTemp("", "minesweeper-merge-")
	if err != nil {
		return 0, 0, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // The system clears its temporary folder in any case.
	games, err := prepareToMerge(path, dir)
	if err != nil {
		return 0, 0, UnreadableError{err}
	}
	if err := cmp.Or(s.Flush(), s.fingerprintOwnGames()); err != nil {
		return 0, 0, err
	}
	err = s.write(func(c *connection) error {
		if _, err := c.db.Exec("ATTACH ? AS other", uriOf(filepath.Join(dir, FileName), "mode=ro")); err != nil {
			return err
		}
		err := transaction(c.db, func(tx *sql.Tx) (err error) {
			added, err = mergeAttached(tx)
			return err
		})
		_, detachErr := c.db.Exec("DETACH other")
		return cmp.Or(err, detachErr)
	})
	if err != nil {
		return 0, 0, err
	}
	return added, games - added, nil
}

// prepareToMerge checks a file, and leaves a copy in dir, in today's format and with every fingerprint. It counts its games.
func prepareToMerge(path, dir string) (games int, err error) {
	if err := classify(copyIfSound(path, filepath.Join(dir, FileName))); err != nil {
		if errors.Is(err, ErrDamaged) {
			return 0, text.Error("backup.damaged")
		}
		return 0, err
	}
	isSound := true
	other := OpenToWrite(dir, func(history.Event) { isSound = false })
	totals, err := other.Totals() // It reads the name of every board.
	if err = cmp.Or(err, other.fingerprintOwnGames(), other.Close()); err == nil && !isSound {
		err = text.Error("backup.damaged")
	}
	for _, board := range totals {
		games += board.Games()
	}
	return games, err
}

func copyIfSound(path, to string) error {
	options := "mode=ro"
	if _, err := os.Stat(path + "-wal"); errors.Is(err, fs.ErrNotExist) {
		options += "&immutable=1" // Nothing has it open, and otherwise SQLite would leave a log beside it.
	}
	db, _, err := inspect(path, options)
	if err != nil {
		return err
	}
	defer db.Close()
	found, err := allRows(db, oneColumn[string], "PRAGMA integrity_check(1)")
	if err == nil && found[0] != "ok" {
		err = ErrDamaged
	}
	if err != nil {
		return err
	}
	if err := createPrivate(to); err != nil {
		return err
	}
	return copyInto(db, to)
}

// A game that came here as a replay gives way to the same game as it was earned.
const dropImportedCopies = `
DELETE FROM main.results WHERE imported AND fingerprint IN (
	SELECT fingerprint FROM other.results WHERE NOT imported AND game NOT IN (SELECT game FROM main.results))`

const mergeResults = `
INSERT INTO main.results (game, fingerprint, ` + resultColumns + `)
SELECT game, fingerprint, ` + resultColumns + ` FROM other.results AS theirs
WHERE game NOT IN (SELECT game FROM main.results)
	AND NOT (imported AND EXISTS (SELECT 1 FROM main.results WHERE fingerprint = theirs.fingerprint))
ORDER BY number`

// Of two skills at a pattern the more practised one stays: a sum would grow with each merge of the same file.
const mergeTheRest = `
INSERT OR IGNORE INTO main.replays (number, origin, start, layout, moves, helped_moves, path)
SELECT ours.number, origin, start, layout, moves, helped_moves, path
FROM other.replays JOIN other.results AS theirs USING (number) JOIN main.results AS ours ON ours.game = theirs.game;

INSERT OR REPLACE INTO main.skills SELECT * FROM other.skills AS theirs
WHERE seen > coalesce((SELECT seen FROM main.skills WHERE pattern = theirs.pattern), -1);

INSERT OR REPLACE INTO main.puzzles (` + puzzleColumns + `)
SELECT code, rating, begun_at, day, rated, marks, opened, finished, false, retry_at FROM other.puzzles AS theirs
WHERE NOT EXISTS (
	SELECT 1 FROM main.puzzles AS ours WHERE code = theirs.code
		AND (ours.begun_at, -length(ours.marks), -ours.finished) <= (theirs.begun_at, -length(theirs.marks), -theirs.finished))
ORDER BY rowid;

INSERT OR IGNORE INTO main.lessons SELECT * FROM other.lessons;
INSERT OR IGNORE INTO main.rushes SELECT * FROM other.rushes;
INSERT OR IGNORE INTO main.daily_tries SELECT * FROM other.daily_tries;
INSERT OR IGNORE INTO main.known_layouts SELECT * FROM other.known_layouts;
INSERT OR IGNORE INTO main.settings SELECT * FROM other.settings;
`

func mergeAttached(tx *sql.Tx) (added int, err error) {
	if _, err := tx.Exec(dropImportedCopies); err != nil {
		return 0, err
	}
	inserted, err := tx.Exec(mergeResults)
	if err != nil {
		return 0, err
	}
	count, _ := inserted.RowsAffected() // SQLite always knows.
	_, err = tx.Exec(mergeTheRest)
	return int(count), err
}
