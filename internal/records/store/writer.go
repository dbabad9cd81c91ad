package store

import (
	"database/sql"
	"maps"
	"slices"
	"sync"
	"time"

	"minesweeper/internal/records/history"
)

// writer commits changes in order, on a goroutine of its own. Whatever arrives
// during one commit goes into the next, so a slow disk costs delay and never a backlog.
type writer struct {
	mutex    sync.Mutex
	waiting  []job
	stopping bool
	wake     chan struct{}
	stopped  chan struct{}
	// unsaved is why the latest commit failed. It may be read once stopped is closed.
	unsaved error
	// unsavedFacts are those of the commit that failed.
	unsavedFacts []Fact
	// keptAsFiles has the sightings that could not be saved, without their moments. Only the goroutine uses it.
	keptAsFiles map[sighting]bool
}

type job struct {
	// apply may run again, if its transaction fails.
	apply func(tx *sql.Tx, has map[int64]saved) error
	// done hears how the first attempt ended.
	done func(error)
	// snapshotOf is the game whose next snapshot makes this job needless, or 0.
	snapshotOf int64
	// sightings are noted before apply runs, and fact is the one that it saves, or nil.
	sightings []sighting
	fact      *Fact
}

// snapshotDelay lets the frame of a move be drawn before the disk is busy with it.
const snapshotDelay = 20 * time.Millisecond

func (s *Store) startWriter() {
	s.wake, s.stopped, s.keptAsFiles = make(chan struct{}, 1), make(chan struct{}), make(map[sighting]bool)
	go func() {
		defer close(s.stopped)
		var batch []job
		for open := true; open; {
			_, open = <-s.wake
			s.mutex.Lock()
			for _, j := range s.waiting {
				batch = appendJob(batch, j)
			}
			s.waiting = nil
			s.mutex.Unlock()
			if len(batch) == 0 {
				continue
			}
			// A failed batch is kept, so that nothing is missing if the disk recovers.
			s.unsaved = s.commit(batch)
			if s.unsaved == nil {
				batch = nil
			}
		}
	}()
}

func appendJob(jobs []job, j job) []job {
	if n := len(jobs); n > 0 && j.snapshotOf != 0 && jobs[n-1].snapshotOf == j.snapshotOf {
		jobs = jobs[:n-1]
	}
	return append(jobs, j)
}

func (s *Store) commit(batch []job) error {
	err := s.write(func(c *connection) error { return c.applyAll(batch) })
	s.reportSaving(err)
	if err != nil {
		s.keepUnsaved(batch)
	} else {
		s.keepUnsaved(nil)
	}
	for i := range batch {
		if batch[i].done != nil {
			batch[i].done(err)
			batch[i].done = nil
		}
	}
	return err
}

// keepUnsaved lets the facts of a batch that failed be read, and its sightings outlive a kill.
func (s *Store) keepUnsaved(batch []job) {
	var facts []Fact
	for _, j := range batch {
		if j.fact != nil {
			facts = append(facts, *j.fact)
		}
		for _, seen := range j.sightings {
			if key := sightingOf(seen.subject, seen.Try, time.Time{}); !s.keptAsFiles[key] {
				s.keptAsFiles[key] = true
				s.keepAsFile(seen)
			}
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.unsavedFacts = facts
}

func (c *connection) applyAll(batch []job) error {
	// Moves need only reach the system, which outlives a kill. Anything else waits for the disk.
	if !slices.ContainsFunc(batch, func(j job) bool { return j.snapshotOf == 0 }) {
		_, _ = c.db.Exec("PRAGMA synchronous = NORMAL") // If this fails, so does the transaction.
		defer func() { _, _ = c.db.Exec("PRAGMA synchronous = FULL") }()
	}
	has := maps.Clone(c.has)
	err := transaction(c.db, func(tx *sql.Tx) error {
		for _, j := range batch {
			if err := noteSightings(tx, j.sightings...); err != nil {
				return err
			}
			if err := j.apply(tx, has); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		c.has = has
	}
	return err
}

// execute has the writer run one statement. It returns at once.
func (s *Store) execute(statement string, args ...any) {
	s.enqueue(job{apply: func(tx *sql.Tx, _ map[int64]saved) error {
		_, err := tx.Exec(statement, args...)
		return err
	}})
}

func (s *Store) enqueue(j job) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.wake == nil || s.stopping {
		if j.done != nil {
			go j.done(errReadOnly)
		}
		return
	}
	s.waiting = append(s.waiting, j)
	if j.snapshotOf == 0 {
		s.wakeWriter()
	} else if len(s.waiting) == 1 {
		time.AfterFunc(snapshotDelay, func() {
			s.mutex.Lock()
			defer s.mutex.Unlock()
			s.wakeWriter()
		})
	}
}

// wakeWriter must be called with the mutex held.
func (s *Store) wakeWriter() {
	if !s.stopping {
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (s *Store) stopWriter() {
	s.mutex.Lock()
	running := s.wake != nil && !s.stopping
	s.stopping = true
	if running {
		close(s.wake)
	}
	s.mutex.Unlock()
	if running {
		<-s.stopped
	}
}

// Flush waits until everything given so far is committed, or has failed.
func (s *Store) Flush() error {
	result := make(chan error, 1)
	s.enqueue(job{apply: func(*sql.Tx, map[int64]saved) error { return nil }, done: func(err error) { result <- err }})
	return <-result
}

// Save stores a running game. It returns at once.
func (s *Store) Save(g history.Game) {
	now := s.Now()
	s.enqueue(job{snapshotOf: g.ID, sightings: sightingsBy(&g, now), apply: func(tx *sql.Tx, has map[int64]saved) (err error) {
		has[g.ID], err = s.saveGame(tx, g, has[g.ID], now)
		return err
	}})
}

// Forget removes a running game that leaves no result. It returns at once.
func (s *Store) Forget(id int64) {
	s.enqueue(job{apply: func(tx *sql.Tx, has map[int64]saved) error { return forget(tx, id, has) }})
}

func forget(tx *sql.Tx, id int64, has map[int64]saved) error {
	delete(has, id)
	_, err := tx.Exec("DELETE FROM running WHERE game = ?", id)
	return err
}

// Finish turns a running game into a result and a replay, in one transaction. It
// returns at once, and calls done, on another goroutine, when that is committed or has failed.
func (s *Store) Finish(g history.Game, outcome history.Outcome, figures history.Figures, done func(error)) {
	finished := history.Finished{Game: g, Outcome: outcome, Figures: figures, Ended: s.Now()}
	// Its ending shows the mines to any copy of it, in a backup or on another machine.
	seen := append(sightingsBy(&g, finished.Ended), sightingOf(gameSubject(g.ID), history.NoTry, finished.Ended.Add(time.Millisecond)))
	s.enqueue(job{done: done, sightings: seen, apply: func(tx *sql.Tx, has map[int64]saved) error {
		if err := finishGame(tx, finished); err != nil {
			return err
		}
		return forget(tx, g.ID, has)
	}})
}
