package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/text"
)

// ErrForeign is another program's database, and ErrNoDatabase any other file.
var ErrForeign, ErrNoDatabase = text.Error("backup.foreign"), errors.New("no database")

// Recognise returns nil for a file that [Store.Merge] should be given, even if it is damaged.
// It asks SQLite, as the answer may be in the file's log, and as closing a file drops this process's locks on it.
func Recognise(path string) error {
	const headerSize = 100
	if info := identify(path); info != nil && info.Size() < headerSize {
		return ErrNoDatabase
	}
	file, err := openOther(path)
	switch {
	case err == nil:
		return file.db.Close()
	case code(err) == codes.SQLITE_NOTADB:
		return ErrNoDatabase
	case errors.Is(err, ErrForeign), errors.Is(err, fs.ErrNotExist):
		return ErrForeign
	case code(err) == codes.SQLITE_CANTOPEN:
		return fs.ErrPermission
	}
	return nil
}

// openOther is openToRead for a file outside the data folder, beside which it leaves nothing.
func openOther(path string) (readOnlyFile, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // Its log is there.
	}
	if identify(path+"-shm") == nil {
		return openWith(path, withoutLocks(path))
	}
	return openToRead(path)
}

// UnreadableError is a file that cannot be merged. Nothing has been taken from it.
type UnreadableError struct{ Cause error }

func (e UnreadableError) Error() string { return e.Cause.Error() }

// Merge adds all that a backup, or a data file of any format, has and this store lacks. It does not change that file.
// It returns how many finished games were added, and how many were here already. If the context ends, it adds nothing.
// Progress hears nothing while the file is checked.
func (s *Store) Merge(ctx context.Context, path string, progress func(share float64)) (added, duplicates int, err error) {
	theirs, err := checkedCopy(ctx, path)
	if err != nil {
		return 0, 0, UnreadableError{asBackupError(err)}
	}
	defer theirs.Close()
	prepared := 0.0
	progress(prepared)
	games, err := prepareToMerge(ctx, theirs, func(done, total int) {
		prepared = shareOfPreparing * float64(done) / float64(total)
		progress(prepared)
	})
	if err != nil {
		return 0, 0, UnreadableError{asBackupError(err)}
	}
	if err := cmp.Or(s.Flush(), s.AddFingerprints(ctx, func(int, int) {})); err != nil {
		return 0, 0, err
	}
	err = s.write(func(c *connection) (err error) {
		if err = s.disownDead(c.db); err == nil {
			added, err = mergeInto(ctx, s.path(), theirs, func(share float64) { progress(prepared + (1-prepared)*share) })
		}
		return err
	})
	if err != nil {
		return 0, 0, err
	}
	progress(1)
	return added, games - added, nil
}

// shareOfPreparing is about how much of a merge's time goes into fingerprints, where the file has none.
const shareOfPreparing = 0.6

func asBackupError(err error) error {
	if err = classify(err); errors.Is(err, ErrDamaged) || code(err) == codes.SQLITE_ERROR {
		return text.Error("backup.damaged")
	}
	return err
}

func checkedCopy(ctx context.Context, path string) (*sql.DB, error) {
	file, err := openOther(path)
	if err != nil {
		return nil, err
	}
	defer file.db.Close()
	if err := checkIntegrity(ctx, file.db, "1"); err != nil {
		return nil, err
	}
	return file.upgradedCopy()
}

// prepareToMerge gives a copy every fingerprint, and "their_" before each table's name. It counts its games.
func prepareToMerge(ctx context.Context, db *sql.DB, progress func(done, total int)) (games int, err error) {
	if _, err := allRows(db, oneColumn[boardKey], "SELECT DISTINCT board FROM results"); err != nil {
		return 0, err
	}
	if err := addFingerprints(ctx, func(work func(*connection) error) error { return work(&connection{db: db}) }, progress); err != nil {
		return 0, err
	}
	names, err := allRows(db, oneColumn[string], "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
	for _, name := range names {
		if err == nil {
			_, err = db.Exec(fmt.Sprintf("ALTER TABLE %q RENAME TO %q", name, "their_"+name))
		}
	}
	return games, cmp.Or(err, db.QueryRow("SELECT count(*) FROM their_results").Scan(&games))
}

// mergeInto attaches the data file to the copy, as a database without a name cannot be attached to anything.
// The results, the rest and the commit each take about a third of its time.
func mergeInto(ctx context.Context, path string, theirs *sql.DB, progress func(share float64)) (added int, err error) {
	if _, err := theirs.Exec("PRAGMA busy_timeout = 5000; ATTACH ? AS ours", uriOf(path, "mode=rw")); err != nil {
		return 0, err
	}
	defer func() { _, _ = theirs.Exec("DETACH ours") }() // If this fails, closing the copy detaches it.
	if _, err := theirs.Exec("PRAGMA foreign_keys = ON; PRAGMA fullfsync = ON; PRAGMA ours.synchronous = FULL; PRAGMA ours.secure_delete = ON"); err != nil {
		return 0, err
	}
	err = transaction(theirs, func(tx *sql.Tx) error {
		inserted, err := tx.ExecContext(ctx, fmt.Sprintf(dropWorseCopies, "their_results")+mergeResults)
		if err != nil {
			return err
		}
		count, _ := inserted.RowsAffected() // SQLite always knows.
		added = int(count)
		progress(1.0 / 3)
		if _, err := tx.ExecContext(ctx, mergeTheRest+mergeRunning+fmt.Sprintf(addFacts, "their_facts")); err != nil {
			return err
		}
		progress(2.0 / 3)
		return cmp.Or(lowerResults(tx), ctx.Err())
	})
	return added, err
}

// dropWorseCopies deletes each result of which a table or a subquery has a better copy, so that the order of merges does not matter.
// Of imported copies, the one that kept its fair mark is better, and then the one on a safe first click. After that, the earlier ending is.
const (
	copyOrder       = "imported AND assisted, imported AND board NOT GLOB '* safe *', ended_at, board, outcome, time_ms, clicks, paused"
	dropWorseCopies = "DELETE FROM results WHERE game IN (SELECT game FROM %[1]s) AND (" + copyOrder + ") > (SELECT " + copyOrder + " FROM %[1]s WHERE game = results.game);"
)

// A game that came as a replay gives way to the same game as it was earned.
const mergeResults = `
DELETE FROM results WHERE imported AND fingerprint IN (SELECT fingerprint FROM their_results WHERE NOT imported);
INSERT INTO results (game, fingerprint, ` + resultColumns + `)
SELECT game, fingerprint, ` + resultColumns + ` FROM their_results AS theirs
WHERE game NOT IN (SELECT game FROM results) AND NOT (imported AND EXISTS (SELECT 1 FROM results WHERE fingerprint = theirs.fingerprint))
ORDER BY number`

const mergeTheRest = `
INSERT OR IGNORE INTO replays (number, origin, start, layout, moves, helped_moves, path)
SELECT results.number, origin, start, layout, moves, helped_moves, path
FROM their_replays JOIN their_results AS theirs USING (number) JOIN results ON results.game = theirs.game AND results.ended_at = theirs.ended_at;

INSERT INTO sightings SELECT * FROM their_sightings WHERE true
ON CONFLICT DO UPDATE SET (at, date) = (excluded.at, excluded.date) WHERE (excluded.at, excluded.date) < (at, date);

INSERT OR IGNORE INTO settings SELECT * FROM their_settings;
`

// Of two copies of an unfinished game the later stays, and none once it has a result. A game in an open window is left alone.
const mergeRunning = `
DELETE FROM running WHERE owner IS NULL
	AND (saved_at, time_ms) < (SELECT saved_at, time_ms FROM their_running WHERE game = running.game AND NOT counted);
DELETE FROM their_running WHERE counted OR game IN (SELECT game FROM running);
INSERT INTO running (game, saved_at, ` + runningColumns + `) SELECT game, saved_at, ` + runningColumns + ` FROM their_running;
INSERT INTO running_layouts SELECT * FROM their_running_layouts WHERE game IN (SELECT game FROM their_running);
INSERT INTO running_moves SELECT * FROM their_running_moves WHERE game IN (SELECT game FROM their_running);
INSERT INTO running_paths SELECT * FROM their_running_paths WHERE game IN (SELECT game FROM their_running);
DELETE FROM running WHERE owner IS NULL AND NOT counted AND game IN (SELECT game FROM results);
`
