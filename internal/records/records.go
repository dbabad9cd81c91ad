// Package records is all that is kept of a player: the settings, the games and the learning.
// It gives the session and the commands their ranks, totals and findings, and the words for them.
// The store beneath it holds the SQL.
package records

import (
	"context"
	"path/filepath"
	"time"

	"minesweeper/internal/records/archive"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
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
func Open(dir string, report func(history.Event)) *Records {
	return over(store.OpenToWrite(dir, report))
}

// OpenToRead opens the records in dir, and never changes them. With no file, its error is [fs.ErrNotExist].
func OpenToRead(dir string) (*Records, error) {
	db, err := store.OpenToRead(dir)
	if err != nil {
		return nil, err
	}
	return over(db), nil
}

// NeedUpgrade reports whether the records in dir are of an earlier format. With many games, opening them then takes seconds.
func NeedUpgrade(dir string) bool { return store.IsOfEarlierFormat(dir) }

// SetClock gives the records the session's clock. It must come before any other use.
func (r *Records) SetClock(now func() time.Time) { r.db.Now = now }

// FileIn returns the path of the records in dir.
func FileIn(dir string) string { return filepath.Join(dir, store.FileName) }

// IsPartial reports whether records that were opened to read lack something, through damage.
func (r *Records) IsPartial() bool { return r.db.Partial() }

func over(db *store.Store) *Records {
	return &Records{Games: &Games{db: db}, Learning: &Learning{db: db}, db: db}
}

// PrepareImport does ahead, with a count of its own, what a first import must do for each game that was played here.
// If it fails, so will the import.
func (r *Records) PrepareImport(ctx context.Context, progress func(done, total int)) {
	_ = flushed(r.db).AddFingerprints(ctx, progress)
}

// Import adds replays to the records. See [archive.Import].
func (r *Records) Import(ctx context.Context, paths []string, progress func(share float64, files int), players ...string) (archive.Report, error) {
	return archive.Import(ctx, flushed(r.db), paths, progress, players...)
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
