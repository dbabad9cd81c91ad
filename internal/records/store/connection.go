package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	codes "modernc.org/sqlite/lib"
)

// connection is an open file.
type connection struct {
	db *sql.DB
	// file identifies it, so that we notice if another file takes its name.
	file os.FileInfo
	// has is how much of each running game this connection has written.
	has map[int64]saved
	// After an interrupt, the driver opens the file anew without our pragmas, and a deletion would no longer cascade.
	wasInterrupted bool
}

// isCurrent reports false after an interrupt, or if another window has replaced the file, or a newer version has upgraded it.
func (c *connection) isCurrent(inPlace os.FileInfo) bool {
	if c.wasInterrupted || !os.SameFile(c.file, inPlace) {
		return false
	}
	var version int
	err := c.db.QueryRow("PRAGMA user_version").Scan(&version)
	return err != nil || version == len(migrations) // An error is left to the next query, which meets it too.
}

// identify returns what tells a file from any other, or nil if there is none.
func identify(path string) os.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	os.SameFile(info, info) // Windows looks up a file's identity, by its name, at the first comparison.
	return info
}

// uriOf waits only a second for a file that is locked, as a window may be waiting to open.
func uriOf(path, options string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	uri := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(1000)&" + options,
	}
	return uri.String()
}

func openDatabase(path, options string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", uriOf(path, options))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// inspect opens a file and returns its format, if that is one that we can use.
// It reads a page or two: checking the whole file would make each start slower than the last.
func inspect(path, options string) (db *sql.DB, version int, err error) {
	const smallestPage = 512
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if info.Size() == 0 {
		return nil, 0, errEmpty
	}
	db, err = openDatabase(path, options)
	if err != nil {
		return nil, 0, err
	}
	var application, tables int
	err = db.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	switch {
	case err != nil:
	case tables > 0 && application != applicationID:
		err = &causedError{ErrDamaged, ErrForeign}
	case version > len(migrations):
		err = ErrNewer
	case info.Size()%smallestPage != 0, version < 0, tables > 0 && version == 0:
		err = ErrDamaged
	}
	if err != nil {
		db.Close()
		return nil, 0, err
	}
	return db, version, nil
}

// readOnlyFile is a file of any format that we know, opened so that it does not change.
type readOnlyFile struct {
	db      *sql.DB
	uri     string
	version int
}

func openToRead(path string) (readOnlyFile, error) {
	file, err := openWith(path, "mode=ro")
	if c := code(err); c == codes.SQLITE_CANTOPEN || c == codes.SQLITE_READONLY || c == codes.SQLITE_IOERR || c == codes.SQLITE_FULL {
		// SQLite cannot make its index of the log here, and nobody can be writing either.
		return openWith(path, withoutLocks(path))
	}
	return file, err
}

// withoutLocks gives the options that read a file which nobody has open, and make no file beside it.
func withoutLocks(path string) string {
	if identify(path+"-wal") == nil {
		return "mode=ro&immutable=1"
	}
	system := "unix"
	if runtime.GOOS == "windows" {
		system = "win32"
	}
	// An immutable file's log would be ignored. In this mode SQLite keeps the log's index in memory.
	return "mode=ro&vfs=" + system + "-none&_pragma=locking_mode(EXCLUSIVE)"
}

func openWith(path, options string) (readOnlyFile, error) {
	db, version, err := inspect(path, options)
	if err == nil && version == 0 {
		db.Close()
		err = fs.ErrNotExist
	}
	return readOnlyFile{db, uriOf(path, options), version}, err
}

// connectToWrite creates or upgrades the file as needed, and then calls prepare.
func connectToWrite(path string, prepare func(*sql.DB) error) (*connection, error) {
	version, err := createOrInspect(path)
	if err != nil {
		return nil, err
	}
	// Without fullfsync, macOS leaves a commit in the drive's cache.
	// Without secure_delete, a rescue would find deleted games in the free pages.
	db, err := openDatabase(path,
		"_txlock=immediate&_pragma=fullfsync(ON)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=secure_delete(ON)")
	if err != nil {
		return nil, err
	}
	err = migrate(db, version, migrations)
	if err == nil {
		err = probe(db)
	}
	if err == nil {
		err = prepare(db)
	}
	if err == nil {
		_, err = db.Exec("PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 5000")
	}
	if err != nil {
		db.Close()
		removeIfEmpty(path)
		return nil, err
	}
	return &connection{db: db, file: identify(path), has: make(map[int64]saved)}, nil
}

func createOrInspect(path string) (version int, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, createPrivate(path)
	}
	if err != nil {
		return 0, err
	}
	// SQLite gave these the mode that the file had then, which may have been read-only.
	for _, suffix := range []string{"-wal", "-shm"} {
		if log, err := os.Stat(path + suffix); err == nil && log.Mode().Perm()&0o200 < info.Mode().Perm()&0o200 {
			_ = os.Chmod(path+suffix, 0o600)
		}
	}
	// A connection that can write would fold the log into a newer version's file on closing.
	db, version, err := inspect(path, "mode=ro")
	if code(err) == codes.SQLITE_READONLY { // A kill during its creation left a journal to roll back.
		db, version, err = inspect(path, "mode=rw")
	}
	if err != nil {
		return 0, err
	}
	if info.Mode().Perm()&0o077 != 0 {
		_ = os.Chmod(path, info.Mode().Perm()&0o700) // Not every file system has permissions.
	}
	return version, db.Close()
}

// createPrivate makes an empty file that only its owner can read, which SQLite would not. Its log files copy its mode.
func createPrivate(path string) error { return os.WriteFile(path, nil, 0o600) }

// removeIfEmpty takes back a file that a full disk left empty, which would otherwise pass for one that lost its records.
func removeIfEmpty(path string) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		_ = os.Remove(path)
	}
}

// probe reads from each table, so that most damage shows at the start.
func probe(db *sql.DB) error {
	var selects []string
	for _, table := range tablesOf(len(migrations)) {
		selects = append(selects, "EXISTS (SELECT 1 FROM "+table.name+" NOT INDEXED)")
	}
	_, err := db.Exec("SELECT " + strings.Join(selects, ", "))
	if code(err) == codes.SQLITE_ERROR { // A table is missing.
		return ErrDamaged
	}
	return err
}
