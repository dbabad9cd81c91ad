package store

import (
	"database/sql"
	"os"

	"minesweeper/internal/formats/safefile"
	"minesweeper/internal/text"
)

// BackUp writes all that has been committed to one file, which it replaces only once the copy is whole.
func (s *Store) BackUp(path string) error {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if os.SameFile(identify(path), identify(s.path()+suffix)) {
			return text.Error("backup.is_the_data_file")
		}
	}
	return safefile.Replace(path, 0o600, func(file *os.File) error {
		return s.read(func(c *connection) error { return copyInto(c.db, file.Name()) })
	})
}

// copyInto fills a file, which must exist, with one consistent state of a database.
func copyInto(db *sql.DB, path string) error {
	if err := os.Truncate(path, 0); err != nil {
		return err
	}
	_, err := db.Exec("VACUUM INTO ?", uriOf(path, ""))
	return err
}
