package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"minesweeper/internal/text"
)

// BackUp writes all that has been committed to one file, which it replaces only once the copy is whole.
func (s *Store) BackUp(path string) error {
	if there := identify(path); there != nil {
		if !there.Mode().IsRegular() {
			return text.Error("writing.not_regular")
		}
		for _, suffix := range []string{"", "-wal", "-shm"} {
			if os.SameFile(there, identify(s.path()+suffix)) {
				return text.Error("backup.is_the_data_file")
			}
		}
	}
	aside, err := os.CreateTemp(filepath.Dir(path), ".minesweeper-*.tmp")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err // Its path is not the one that was asked for.
	}
	err = s.read(func(c *connection) error { return copyInto(c.db, aside.Name()) })
	if err = errors.Join(err, aside.Sync(), aside.Close()); err == nil {
		err = os.Rename(aside.Name(), path)
	}
	if err != nil {
		_ = os.Remove(aside.Name()) // The first error is the one to report.
	}
	return err
}

// copyInto fills a file, which must exist, with one consistent state of a database.
func copyInto(db *sql.DB, path string) error {
	if err := os.Truncate(path, 0); err != nil {
		return err
	}
	_, err := db.Exec("VACUUM INTO ?", uriOf(path, ""))
	return err
}
