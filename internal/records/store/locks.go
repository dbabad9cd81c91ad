package store

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Each window holds a numbered lock, which the system drops when its process
// dies. A running game belongs to the window whose number it carries, for as
// long as that lock is held. The files are never removed, so no two processes
// can hold different files of one name.

func (s *Store) inLocks(name string) string { return filepath.Join(s.dir, "locks", name) }

func (s *Store) lockFile(name string) *flock.Flock {
	return flock.New(s.inLocks(name), flock.SetPermissions(0o600))
}

func (s *Store) windowLock(window int) *flock.Flock {
	return s.lockFile(fmt.Sprintf("window-%d", window))
}

// waitFor takes a lock by the given method, which is its TryLockContext or TryRLockContext.
func waitFor(try func(context.Context, time.Duration) (bool, error)) error {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	_, err := try(ctx, 2*time.Millisecond)
	return err
}

// takeWindow takes the first free number, and sets free the games of whoever had it last.
func (s *Store) takeWindow(db *sql.DB) error {
	for window := 1; s.lock == nil; window++ {
		lock := s.windowLock(window)
		taken, err := lock.TryLock()
		if err != nil {
			return err
		}
		if !taken {
			continue
		}
		if err := disown(db, window); err != nil {
			lock.Close()
			return err
		}
		s.window, s.lock = window, lock
	}
	return nil
}

// disown frees a window's games. It looks before it writes, so that most starts need not wait for another writer.
func disown(db *sql.DB, window int) error {
	var owns bool
	err := db.QueryRow("SELECT EXISTS (SELECT 1 FROM running WHERE owner = ?)", window).Scan(&owns)
	if err == nil && owns {
		_, err = db.Exec("UPDATE running SET owner = NULL WHERE owner = ?", window)
	}
	return err
}

// disownDead sets free the games of every window that is gone.
func (s *Store) disownDead(db *sql.DB) error {
	owners, err := allRows(db, oneColumn[int], "SELECT DISTINCT owner FROM running WHERE owner IS NOT NULL")
	for _, window := range owners {
		if err != nil || window == s.window {
			continue
		}
		// While the lock is held here, no new window can take the number and save a game under it.
		lock := s.windowLock(window)
		if isDead, _ := lock.TryLock(); isDead {
			err = disown(db, window)
		}
		lock.Close()
	}
	return err
}
