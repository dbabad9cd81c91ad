package store

import (
	"database/sql"
	"errors"
	"os"
	"slices"
	"strings"

	codes "modernc.org/sqlite/lib"
)

// table is a way to read all the rows of a table.
type table struct {
	name string
	// key is a column of integers, by which reading can go on beyond a damaged page, or "".
	key string
	// since is the format that brought the table, and until the one that dropped it, or 0.
	since, until int
}

var resultsTable, replaysTable = table{"results", "number", 1, 0}, table{"replays", "number", 1, 0}

// tablesOf lists all that a format has and cannot work out again.
func tablesOf(version int) []table {
	return slices.DeleteFunc([]table{
		{"settings", "", 1, 0}, {"skills", "", 2, 4}, {"lessons", "", 2, 4},
		{"running", "", 1, 0}, {"running_layouts", "", 1, 0}, {"running_moves", "", 1, 0}, {"running_paths", "", 2, 0},
		resultsTable, replaysTable,
		{"daily_tries", "", 3, 4}, {"known_layouts", "", 3, 4}, {"puzzles", "", 3, 4}, {"rushes", "", 3, 4},
		{"facts", "number", 4, 0}, {"sightings", "", 4, 0},
	}, func(t table) bool { return version < t.since || t.until != 0 && version >= t.until })
}

// salvage fills a new database, in today's format, with every row of a damaged file that can be read. The caller closes it.
func salvage(damaged string, create func() (*sql.DB, error)) (*sql.DB, losses, error) {
	from, version, err := openDamaged(damaged)
	if err != nil {
		return nil, losses{}, err
	}
	if from != nil {
		defer from.Close()
		return fillNew(create, version, func(to *sql.Tx) (losses, error) { return copier{from, to}.copyFile(damaged, version) })
	}
	// Only the rows themselves still tell the format.
	for version = len(migrations); version > 0; version-- {
		db, lost, err := fillNew(create, version, func(to *sql.Tx) (losses, error) { return copier{to: to}.copyGames(damaged, version) })
		if err != nil || lost.rescued > 0 {
			return db, lost, err
		}
		db.Close()
	}
	return fillNew(create, len(migrations), func(*sql.Tx) (losses, error) { return losses{everything: true}, nil })
}

func fillNew(create func() (*sql.DB, error), version int, fill func(*sql.Tx) (losses, error)) (db *sql.DB, lost losses, err error) {
	if db, err = create(); err != nil {
		return nil, lost, err
	}
	if err = migrate(db, 0, migrations[:version]); err == nil {
		err = transaction(db, func(tx *sql.Tx) error {
			lost, err = fill(tx)
			return err
		})
	}
	if err == nil {
		err = migrate(db, version, migrations)
	}
	if err != nil {
		db.Close()
		return nil, lost, err
	}
	return db, lost, nil
}

// openDamaged returns nil if the file does not even tell what tables it has.
func openDamaged(path string) (db *sql.DB, version int, err error) {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return nil, 0, err // SQLite would delete the log of an empty file.
	}
	// With writable_schema, SQLite reads a file that is cut short.
	db, err = openDatabase(path, "mode=ro&_pragma=writable_schema(ON)")
	if err != nil {
		return nil, 0, err
	}
	err = db.QueryRow("SELECT user_version FROM pragma_user_version, sqlite_schema WHERE name = 'results'").Scan(&version)
	if err == nil && version >= 1 && version <= len(migrations) {
		return db, version, nil
	}
	db.Close()
	if errors.Is(err, sql.ErrNoRows) || isUnreadable(err) {
		err = nil
	}
	return nil, 0, err
}

// isUnreadable tells damage from trouble that may pass, such as a lock or a full disk.
func isUnreadable(err error) bool {
	return errors.Is(classify(err), ErrDamaged) || code(err) == codes.SQLITE_ERROR || code(err) == codes.SQLITE_TOOBIG
}

// copier copies rows from a damaged file to a new one.
type copier struct {
	from *sql.DB
	to   *sql.Tx
}

func (c copier) copyFile(damaged string, version int) (losses, error) {
	torn := make(map[string]bool)
	for _, t := range tablesOf(version) {
		whole, err := c.copyTable(t)
		if err != nil {
			return losses{}, err
		}
		torn[t.name] = !whole
	}
	if torn["results"] || torn["replays"] {
		wanted := slices.DeleteFunc([]table{resultsTable, replaysTable}, func(t table) bool { return !torn[t.name] })
		if err := c.copyLeaves(damaged, wanted...); err != nil {
			return losses{}, err
		}
	}
	if version > 1 {
		mended, err := c.mendResults(torn["results"])
		if err != nil {
			return losses{}, err
		}
		torn["results"] = !mended
	}
	lost := losses{
		settings: torn["settings"], progress: torn["facts"] || torn["skills"] || torn["lessons"] || torn["puzzles"] || torn["rushes"],
		running:     torn["running"] || torn["running_layouts"] || torn["running_moves"] || torn["running_paths"],
		moreResults: torn["results"] && torn["replays"],
	}
	err := c.dropStrays(&lost, torn, version)
	return lost, err
}

// copyGames rescues the finished games of a file that has lost the definitions of its tables.
func (c copier) copyGames(damaged string, version int) (losses, error) {
	err := c.copyLeaves(damaged, resultsTable, replaysTable)
	if err == nil && version > 1 {
		_, err = c.dropBadBoards()
	}
	if err != nil {
		return losses{}, err
	}
	var lost losses
	if err := c.to.QueryRow("SELECT count(*) FROM results").Scan(&lost.rescued); err != nil {
		return lost, err
	}
	err = c.dropStrays(&lost, nil, version)
	return lost, err
}

// mendResults drops results whose board makes no sense, and fills gaps from the index that holds a second copy.
func (c copier) mendResults(torn bool) (whole bool, err error) {
	dropped, err := c.dropBadBoards()
	if err != nil {
		return false, err
	}
	copyIndex := func(conflict string) (whole, gained bool, err error) {
		before, _ := allRows(c.to, oneColumn[int], "SELECT count(*) FROM results")
		whole, err = c.copyRows(table{name: "results", key: "ended_at"}, "INDEXED BY results_by_date", conflict)
		after, _ := allRows(c.to, oneColumn[int], "SELECT count(*) FROM results")
		return whole, !slices.Equal(before, after), err
	}
	// A page that is partly zeroed loses rows with no error, and may cut one short. The index's copy is then the better.
	whole, gained, err := copyIndex("IGNORE")
	if err != nil || !torn && !dropped && !gained {
		_, dropErr := c.dropBadBoards()
		return true, errors.Join(err, dropErr)
	}
	if whole && gained {
		_, _, err = copyIndex("REPLACE")
	}
	if err == nil {
		dropped, err = c.dropBadBoards()
	}
	return whole && !dropped, err
}

func (c copier) dropBadBoards() (dropped bool, err error) {
	keys, err := allRows(c.to, oneColumn[string], "SELECT DISTINCT board FROM results")
	if err != nil {
		return false, err
	}
	bad := slices.DeleteFunc(keys, func(key string) bool { return new(boardKey).Scan(key) == nil })
	for _, key := range bad {
		if _, err := c.to.Exec("DELETE FROM results WHERE board = ?", key); err != nil {
			return false, err
		}
	}
	return len(bad) > 0, nil
}

// dropBadReplays deletes those whose rows could be read, but whose blobs were garbled or cut short.
func (c copier) dropBadReplays(version int) error {
	columns := "board, path"
	if version == 1 {
		columns = boardOfFormat1 + ", x''"
	}
	var bad []int64
	err := eachRow(c.to, func(row scanner) error {
		var r storedReplay
		var board string
		if err := row.Scan(&r.Number, &r.layout, &r.moves, &board, &r.path); err != nil {
			return err
		}
		// A bad board is not the replay's fault: its result is dropped, and counted, after the upgrade.
		hasBoard := (*boardKey)(&r.Board).Scan(board) == nil
		if hasBoard && !r.isWhole() {
			bad = append(bad, r.Number)
		}
		return nil
	}, "SELECT number, layout, moves, "+columns+" FROM results JOIN replays USING (number)")
	for _, number := range bad {
		if err == nil {
			_, err = c.to.Exec("DELETE FROM replays WHERE number = ?", number)
		}
	}
	return err
}

// dropStrays deletes the rows that belong to lost ones, and counts the losses from them.
func (c copier) dropStrays(lost *losses, torn map[string]bool, version int) error {
	if err := c.dropBadReplays(version); err != nil {
		return err
	}
	const strayReplays = " FROM replays WHERE number NOT IN (SELECT number FROM results)"
	err := c.to.QueryRow("SELECT (SELECT count(*)"+strayReplays+"), count(*) FROM results WHERE number NOT IN (SELECT number FROM replays)").
		Scan(&lost.results, &lost.replays)
	if err != nil {
		return err
	}
	statements := "DELETE" + strayReplays
	for name := range torn {
		// A running game with some of its moves missing would be another game.
		if lost.running && strings.HasPrefix(name, "running") {
			statements += "; DELETE FROM " + name
		}
	}
	_, err = c.to.Exec(statements)
	return err
}
