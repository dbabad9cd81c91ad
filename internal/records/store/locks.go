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

func (s *Store) lockFile(name string) *flock.Flock {
	return flock.New(filepath.Join(s.dir, "locks", name), flock.SetPermissions(0o600))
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

// disown looks before it writes, so that most starts need not wait for another writer.
func disown(db *sql.DB, window int) error {
	var owns bool
	err := db.QueryRow("SELECT EXISTS (SELECT 1 FROM running WHERE owner = ?)", window).Scan(&owns)
	if err == nil && owns {
		_, err = db.Exec("UPDATE running SET owner = NULL WHERE owner = ?", window)
	}
	return err
}

func (s *Store) isAlive(window int) bool {
	if window == s.window {
		return true
	}
	lock := s.windowLock(window)
	defer lock.Close()
	taken, err := lock.TryLock()
	return err != nil || !taken
}
