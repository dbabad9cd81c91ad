// Package archive adds replay files, folders and zips of them, and backups to the records.
package archive

import (
	"context"
	"errors"
	"strings"

	"minesweeper/internal/formats"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
	"minesweeper/internal/text"
)

// Report says what became of the files.
type Report struct {
	Imported, Duplicates int
	// Backups counts those that were merged.
	Backups int
	Skipped []Skipped
	// Players are all that were met. Strangers counts the games that were left out, as they are not by a chosen one.
	Players   Players
	Strangers int
}

// Skipped is a file or a folder that could not be imported.
type Skipped struct {
	File string
	// Reason is a clause that does not name the file.
	Reason error
}

// Summary words the counts, in whole sentences.
func (r Report) Summary() string {
	sentences := []string{text.Get("import.imported", "Count", r.Imported)}
	if r.Duplicates > 0 {
		sentences = append(sentences, text.Get("import.duplicates", "Count", r.Duplicates))
	}
	if r.Strangers > 0 {
		sentences = append(sentences, text.Get("import.strangers", "Count", r.Strangers))
	}
	if r.Backups > 0 {
		sentences = append(sentences, text.Get("backup.merged"))
	}
	if len(r.Skipped) > 0 {
		sentences = append(sentences, text.Get("import.skipped", "Count", len(r.Skipped)))
	}
	return text.Sentences(sentences...)
}

// HasFailed reports whether a path that was asked for could not be imported. A bad file in a folder or a zip is only listed,
// unless the zip gave nothing, or could not be unpacked.
func (r Report) HasFailed(paths []string) bool {
	gaveNothing := r.Imported+r.Duplicates+r.Backups == 0
	for _, s := range r.Skipped {
		isPacked := errors.Is(s.Reason, errPassword) || errors.Is(s.Reason, errMethod) || errors.Is(s.Reason, errTooDeep)
		for _, path := range paths {
			isInZip := formats.Extension(path) == "zip" && strings.HasPrefix(s.File, path+"/")
			if s.File == path || isInZip && (gaveNothing || isPacked) {
				return true
			}
		}
	}
	return false
}

// String words the file and the reason.
func (s Skipped) String() string { return text.Get("import.reason", "File", s.File, "Cause", s.Reason) }

// Import adds the backups and replays among the paths, and in every folder and zip below them, to the records.
// Progress, which may be nil, is called on the caller's goroutine with the share of the files that is dealt with.
// If any players are named, it takes only their replays.
//
// It fails only if the context ends or the store does. The report then says what was imported before that, which stays.
func Import(ctx context.Context, db *store.Store, paths []string, progress func(share float64, files int), players ...string) (Report, error) {
	found := find(ctx, paths)
	defer found.close()
	report := Report{Skipped: found.skipped}
	reached := func(done float64) {
		if files := len(found.backups) + len(found.files); progress != nil && files > 0 {
			progress(done/float64(files), files)
		}
	}
	for i, backup := range found.backups {
		reached(float64(i))
		if err := report.merge(ctx, db, backup, func(share float64) { reached(float64(i) + share) }); err != nil {
			return report, err
		}
	}
	games := make(map[string]int)
	err := readInBatches(ctx, found.files, func(s source) entry { return readEntry(s, players) }, func(batch []entry) error {
		for _, e := range batch {
			if e.isReplay {
				games[e.player]++
			}
		}
		return report.store(db, batch)
	}, func(done, _ int) { reached(float64(len(found.backups) + done)) })
	report.Players = playersOf(games)
	return report, err
}

func (r *Report) merge(ctx context.Context, db *store.Store, path string, progress func(share float64)) error {
	added, duplicates, err := db.Merge(ctx, path, progress)
	if err != nil && ctx.Err() != nil {
		return ctx.Err()
	}
	if unreadable, ok := errors.AsType[store.UnreadableError](err); ok {
		r.Skipped = append(r.Skipped, Skipped{path, unreadable.Cause})
		return nil
	}
	if err == nil {
		r.Imported, r.Duplicates, r.Backups = r.Imported+added, r.Duplicates+duplicates, r.Backups+1
	}
	return err
}

func (r *Report) store(db *store.Store, batch []entry) error {
	var games []history.Finished
	for _, e := range batch {
		switch {
		case e.err != nil:
			r.Skipped = append(r.Skipped, Skipped{e.file, e.err})
		case e.isStrangers:
			r.Strangers++
		default:
			games = append(games, e.finished)
		}
	}
	duplicates, err := db.Import(games)
	for _, isDuplicate := range duplicates {
		if isDuplicate {
			r.Duplicates++
		} else {
			r.Imported++
		}
	}
	return err
}
