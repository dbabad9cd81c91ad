package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// recoverFile puts a new file, with all that can still be read, in the place of a damaged one, which is kept.
// Until the new one is whole, nothing changes.
func (s *Store) recoverFile(damaged os.FileInfo) error {
	s.disconnect()
	replacing := s.lockFile("replacing")
	if err := waitFor(replacing.TryLockContext); err != nil {
		return err
	}
	defer replacing.Close()
	current := identify(s.path())
	if !os.SameFile(damaged, current) {
		return nil // Another window was quicker.
	}

	rescued := filepath.Join(s.dir, "recovering.db")
	defer func() { _ = os.Remove(rescued) }() // It is still there only after a failure.
	db, lost, err := salvage(s.path(), func() (*sql.DB, error) {
		if err := createPrivate(rescued); err != nil {
			return nil, err
		}
		return openDatabase(rescued, "_pragma=journal_mode(MEMORY)&_pragma=fullfsync(ON)")
	})
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return err
	}
	kept := s.nameForDamaged()
	if err := replace(s.path(), rescued, kept); err != nil {
		return &causedError{ErrDamaged, err} // Windows moves no file that another window has open.
	}
	if current.Size() == 0 {
		s.report(history.Event{Kind: history.Recovered, Message: text.Get("store.was_empty")})
	} else {
		s.reportRecovery(kept, lost)
	}
	return nil
}

// replace moves the file at path, with its log, to kept, and puts the file rescued in its place.
func replace(path, rescued, kept string) error {
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// With a link, there is no moment at which a kill would leave no file. Not every file system has them.
	if os.Link(path, kept) != nil {
		if err := os.Rename(path, kept); err != nil {
			return err
		}
	}
	if err := os.Rename(rescued, path); err != nil {
		_ = os.Rename(kept, path)
		return err
	}
	return nil
}

// dropBadGame deletes a running game that makes no sense from a file that is otherwise sound, and keeps a copy.
func (s *Store) dropBadGame(db *sql.DB, id int64) error {
	kept := s.nameForDamaged()
	err := createPrivate(kept)
	if err == nil {
		_, err = db.Exec("VACUUM INTO ?", kept)
	}
	if err == nil {
		_, err = db.Exec("DELETE FROM running WHERE game = ?", id)
	}
	if err != nil {
		_ = os.Remove(kept)
		return err
	}
	s.reportRecovery(kept, losses{running: true})
	return nil
}

func (s *Store) nameForDamaged() string {
	stem := filepath.Join(s.dir, "damaged-"+time.Now().Format("2006-01-02-150405"))
	name := stem + ".db"
	for n := 2; identify(name) != nil; n++ {
		name = fmt.Sprintf("%s-%d.db", stem, n)
	}
	return name
}

// losses is what a recovery could not carry across.
type losses struct {
	everything bool
	// rescued counts the finished games that were found in a file of which nothing else could be read.
	rescued int
	// results and replays are counted as far as the file still tells. With moreResults, others may be gone too.
	results, replays            int
	moreResults                 bool
	running, settings, progress bool
}

func (s *Store) reportRecovery(kept string, lost losses) {
	message := text.Sentences(text.Get("store.recovered", "Name", filepath.Base(kept)), lost.sentences())
	s.report(history.Event{Kind: history.Recovered, Message: message})
}

func (l losses) sentences() string {
	if l.everything {
		return text.Get("store.lost.everything")
	}
	if l == (losses{}) {
		return text.Get("store.lost.nothing")
	}
	var sentences []string
	add := func(applies bool, id string, values ...any) {
		if applies {
			sentences = append(sentences, text.Get(id, values...))
		}
	}
	add(l.rescued > 0, "store.lost.all_but_games", "Count", l.rescued)
	add(l.moreResults, "store.lost.some_results")
	add(l.results > 0 && !l.moreResults, "store.lost.results", "Count", l.results)
	add(l.replays > 0, "store.lost.replays", "Count", l.replays)
	add(l.running, "store.lost.running")
	add(l.settings, "store.lost.settings")
	add(l.progress, "store.lost.progress")
	add(l.rescued == 0, "store.lost.rest_kept")
	return text.Sentences(sentences...)
}
