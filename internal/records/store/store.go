package store

import (
	"cmp"
	"database/sql"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"minesweeper/internal/records/history"

	"github.com/gofrs/flock"
)

// FileName is the database's name in the data folder.
const FileName = "minesweeper.db"

// Store is the data file, which it opens again whenever it must. Its methods may be called from any goroutine.
type Store struct {
	// Now is the player's clock, in their time zone. It may be replaced before the store is used.
	Now func() time.Time

	dir string
	// lastID is that of the latest fact. It starts at a random number, so no two windows give the same.
	lastID atomic.Int64
	report func(history.Event)
	writer

	// inUse is held for each use of the file, and guards the fields below.
	inUse sync.Mutex
	// writable is nil while the file cannot be written.
	writable *connection
	// readOnly says that the store was opened to read, or has been closed.
	readOnly bool
	// standIn is a temporary copy that is read in place of a file that cannot be upgraded or recovered, or nil.
	standIn *sql.DB
	// partial says that standIn holds only what could be rescued.
	partial bool
	// window is the number of the lock that this process holds for as long as it lives.
	window int
	lock   *flock.Flock
	// failure is the message of the SavingFailed event that still holds, or "".
	failure string
}

// OpenToWrite opens the store in dir, and creates, upgrades or recovers its file as needed. It never fails:
// what cannot be saved is kept, and tried again with each later save and at [Store.Close].
//
// Report, which may be nil, hears of each change of state, even before OpenToWrite returns.
// It is called on any goroutine, and must neither wait nor call the store.
func OpenToWrite(dir string, report func(history.Event)) *Store {
	if report == nil {
		report = func(history.Event) {}
	}
	s := &Store{Now: time.Now, dir: dir, report: report}
	s.lastID.Store(rand.Int64N(1 << 62))
	s.reportSaving(s.write(func(*connection) error { return nil }))
	s.startWriter()
	return s
}

// OpenToRead opens the store in dir without changing it. The error is [fs.ErrNotExist] if nothing is stored.
// Of a damaged file it reads what it can: see [Store.Partial].
func OpenToRead(dir string) (*Store, error) {
	s := &Store{Now: time.Now, dir: dir, report: func(history.Event) {}, readOnly: true}
	if err := s.read(func(*connection) error { return nil }); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// IsOfEarlierFormat reports whether opening the store in dir will upgrade its file, or a copy. It stays true while that is under way.
func IsOfEarlierFormat(dir string) bool {
	file, err := openToRead(filepath.Join(dir, FileName))
	if err != nil {
		return false
	}
	defer file.db.Close()
	return file.version < len(migrations)
}

func (s *Store) path() string { return filepath.Join(s.dir, FileName) }

// read runs work on the file, even if that cannot be written. Work runs again if the file had to be recovered.
func (s *Store) read(work func(*connection) error) error {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if s.writable != nil {
		return classify(s.recovering(work))
	}
	err := classify(s.readOnce(work))
	if errors.Is(err, ErrDamaged) && s.readOnly && !s.partial && s.rescueToRead() {
		return classify(s.readOnce(work))
	}
	return err
}

// write runs work on a connection that can write. Work runs again if the file had to be recovered.
func (s *Store) write(work func(*connection) error) error {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	if s.readOnly {
		return errReadOnly
	}
	return classify(s.recovering(work))
}

func (s *Store) recovering(work func(*connection) error) error {
	file, err := s.attempt(work)
	if !errors.Is(classify(err), ErrDamaged) {
		return err
	}
	if err := s.recoverFile(file); err != nil {
		return err
	}
	_, err = s.attempt(work)
	return err
}

// attempt runs work on the file that is in place now, which another window may have put there. It returns which that was.
func (s *Store) attempt(work func(*connection) error) (os.FileInfo, error) {
	if err := os.MkdirAll(s.inLocks(""), 0o700); err != nil {
		return nil, err
	}
	// While this is shared, nobody can replace the file.
	replacing := s.lockFile("replacing")
	if err := waitFor(replacing.TryRLockContext); err != nil {
		return nil, err
	}
	defer replacing.Close()

	file := identify(s.path())
	if s.writable != nil && !s.writable.isCurrent(file) {
		s.disconnect()
	}
	if s.writable == nil {
		if err := s.connect(); err != nil {
			return file, err
		}
	}
	return s.writable.file, work(s.writable)
}

func (s *Store) connect() error {
	// One process at a time may create or upgrade the file.
	opening := s.lockFile("opening")
	if err := waitFor(opening.TryLockContext); err != nil {
		return err
	}
	defer opening.Close()
	c, err := connectToWrite(s.path(), func(db *sql.DB) error { return cmp.Or(s.takeWindow(db), s.takeUpSeenFiles(db)) })
	s.writable = c
	if err == nil {
		s.dropStandIn()
	}
	return err
}

func (s *Store) disconnect() {
	if s.writable != nil {
		s.writable.db.Close() // Whatever was committed is in the file or its log already.
		s.writable = nil
	}
}

// Close writes what is waiting, and lets another window take over this one's game. Its error says that something was not saved.
func (s *Store) Close() error {
	s.stopWriter()
	s.inUse.Lock()
	defer s.inUse.Unlock()
	s.disconnect()
	s.readOnly = true
	if s.lock != nil {
		s.lock.Close()
	}
	s.dropStandIn()
	return s.unsaved
}
