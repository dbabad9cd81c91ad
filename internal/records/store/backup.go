package store

import (
	"context"
	"os"

	"minesweeper/internal/formats/safefile"
	"minesweeper/internal/text"
)

// BackUp writes all that has been committed to one file, which it replaces only once the copy is whole.
// What can be rescued of a damaged store is written only to a new file, and comes with an error.
func (s *Store) BackUp(ctx context.Context, path string) error {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if os.SameFile(identify(path), identify(s.path()+suffix)) {
			return text.Error("backup.is_the_data_file")
		}
	}
	runs := 0
	isPartial := func() bool { return runs > 1 || s.Partial() } // A read runs again only after a rescue.
	err := safefile.Replace(path, 0o600, func(file *os.File) error {
		err := s.read(func(c *connection) error {
			runs++
			// Without the check, a page that is partly zeroed would leave its rows out in silence.
			if err := checkIntegrity(c.db, "1"); err != nil {
				return err
			}
			if err := file.Truncate(0); err != nil {
				return err
			}
			_, err := c.db.ExecContext(ctx, "VACUUM INTO ?", uriOf(file.Name(), ""))
			return err
		})
		if err == nil && isPartial() && identify(path) != nil {
			return text.Error("backup.partial_not_written")
		}
		return err
	})
	if err == nil && isPartial() {
		return text.Error("backup.partial")
	}
	return err
}
