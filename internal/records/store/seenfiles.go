package store

import (
	"database/sql"
	"fmt"
	"os"
	"time"

	"minesweeper/internal/records/history"
)

// A sighting that cannot be saved is kept as the name of an empty file, which needs no room.
// Otherwise a game that was lost on a full disk would come back ranked after a kill.

const seenName = "seen %d %d %s"

func (s *Store) keepAsFile(seen sighting) {
	path := s.inLocks(fmt.Sprintf(seenName, seen.At.UnixMilli(), seen.Try, seen.subject))
	// Where not even an empty file can be made, the spare one goes to an answer that was shown.
	if createPrivate(path) != nil && seen.Try == history.NoTry {
		_ = os.Rename(s.inLocks("spare"), path) // In a read-only folder nothing can be kept.
	}
}

// takeUpSeenFiles saves the sightings that any window had to keep as files, the earliest first.
func (s *Store) takeUpSeenFiles(db *sql.DB) error {
	files, err := os.ReadDir(s.inLocks(""))
	for _, file := range files {
		var seen sighting
		var at int64
		if _, err := fmt.Sscanf(file.Name(), seenName, &at, &seen.Try, &seen.subject); err != nil {
			continue
		}
		seen.At = time.UnixMilli(at)
		if err := transaction(db, func(tx *sql.Tx) error { return noteSightings(tx, seen) }); err != nil {
			return err
		}
		_ = os.Remove(s.inLocks(file.Name())) // To take it up again does no harm.
	}
	if spare := s.inLocks("spare"); identify(spare) == nil {
		_ = createPrivate(spare)
	}
	return err
}
