// Package records is all that is kept of a player: the settings, the games and the learning.
// It gives the session and the commands their ranks, totals and findings, and the words for them.
// The store beneath it holds the SQL.
package records

import (
	"context"

	"minesweeper/internal/archive"
	"minesweeper/internal/store"
)

// Records is the data folder's file. Its methods, and those of its fields, may be called from any goroutine.
type Records struct {
	Games    *Games
	Learning *Learning

	db *store.Store
}

// Open opens the records in dir. It never fails: what cannot be saved is kept, and tried again.
//
// Report, which may be nil, hears of each change of state, even before Open returns.
// It is called on any goroutine, and must neither wait nor use the records.
func Open(dir string, report func(Event)) *Records {
	return Over(store.OpenToWrite(dir, report))
}

// Over returns the records in a store that is open already, perhaps only to read.
func Over(db *store.Store) *Records {
	return &Records{Games: &Games{db: db}, Learning: &Learning{db}, db: db}
}

// Import adds replays to the records. See [archive.Import].
func (r *Records) Import(ctx context.Context, paths []string, progress func(done, total int)) (archive.Report, error) {
	return archive.Import(ctx, flushed(r.db), paths, progress)
}

// Close writes what is waiting. Its error says that something was not saved.
func (r *Records) Close() error { return r.db.Close() }

// Settings returns every stored setting by name, or none if the store fails.
func (r *Records) Settings() map[string]string {
	values, _ := r.db.Settings()
	return values
}

// SaveSetting stores one setting. It returns at once.
func (r *Records) SaveSetting(name, value string) { r.db.SaveSetting(name, value) }
