package store

import (
	"cmp"
	"context"
	"database/sql"
	"os"
	"sync"
	"time"

	"minesweeper/internal/formats/safefile"
	"minesweeper/internal/text"
)

// BackUp writes all that has been committed to one file, which it replaces only once the copy is whole.
// What can be rescued of a damaged store is written only to a new file, and comes with an error.
// Progress, which is called on any goroutine, hears nothing while the store is checked.
func (s *Store) BackUp(ctx context.Context, path string, progress func(share float64)) error {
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
			defer func() { c.wasInterrupted = ctx.Err() != nil }()
			// Without the check, a page that is partly zeroed would leave its rows out in silence.
			if err := checkIntegrity(ctx, c.db, "1"); err != nil {
				return err
			}
			if err := file.Truncate(0); err != nil {
				return err
			}
			return copyInto(ctx, c.db, file, progress)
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

// copyInto watches the file grow, as SQLite does not say how far it has come.
func copyInto(ctx context.Context, db *sql.DB, file *os.File, progress func(share float64)) error {
	var size float64
	err := db.QueryRow("SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size").Scan(&size)
	if err != nil {
		return err
	}
	copying, end := context.WithCancel(ctx)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for copying.Err() == nil {
			if info, err := file.Stat(); err == nil {
				progress(min(float64(info.Size())/size, 1))
			}
			select {
			case <-time.After(50 * time.Millisecond):
			case <-copying.Done():
			}
		}
	})
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", uriOf(file.Name(), ""))
	end()
	if watcher.Wait(); err == nil {
		progress(1)
	}
	return cmp.Or(err, ctx.Err())
}
