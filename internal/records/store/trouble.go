package store

import (
	"context"
	"errors"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

var (
	// ErrNewer means that the file is from a later version. It is left untouched.
	ErrNewer = text.Error("store.newer")
	// ErrDamaged means that the file, or a part of it, cannot be read.
	ErrDamaged = text.Error("store.damaged")

	errEmpty    = &causedError{worded: text.Error("store.empty"), cause: ErrDamaged}
	errFull     = text.Error("store.full")
	errDisk     = text.Error("store.disk")
	errLocked   = text.Error("store.locked")
	errNoFolder = text.Error("store.no_folder")
	errReadOnly = text.Error("store.read_only")
)

// reportSaving tells how an attempt to save ended, if that is news.
func (s *Store) reportSaving(err error) {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	failure := ""
	if err != nil {
		failure = text.Get("store.not_saving", "Cause", err)
	}
	if failure == s.failure {
		return
	}
	s.failure = failure
	if err != nil {
		s.report(history.Event{Kind: history.SavingFailed, Message: failure, Err: err})
	} else {
		s.report(history.Event{Kind: history.SavingWorks, Message: text.Get("store.saving_again")})
	}
}

// causedError reads as one of our errors, and keeps what lay behind it.
type causedError struct{ worded, cause error }

func (e *causedError) Error() string   { return e.worded.Error() }
func (e *causedError) Unwrap() []error { return []error{e.worded, e.cause} }

// classify words an error of SQLite or the system by what the player can do about it.
func classify(err error) error {
	switch c := code(err); {
	case c == codes.SQLITE_CORRUPT, c == codes.SQLITE_NOTADB, errors.Is(err, errWrongType):
		return &causedError{ErrDamaged, err}
	case c == codes.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return &causedError{errFull, err}
	case c == codes.SQLITE_IOERR: // SQLite gives this for a full disk too, when its log's index cannot grow.
		return &causedError{errDisk, err}
	case c == codes.SQLITE_BUSY, c == codes.SQLITE_LOCKED, errors.Is(err, context.DeadlineExceeded):
		return &causedError{errLocked, err}
	case c == codes.SQLITE_READONLY, c == codes.SQLITE_CANTOPEN, errors.Is(err, syscall.EROFS):
		return &causedError{errReadOnly, err}
	case errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, fs.ErrNotExist): // On Windows the two are one.
		return &causedError{errNoFolder, err}
	}
	return err
}

// code returns SQLite's primary result code.
func code(err error) int {
	const primary = 0xFF
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & primary
	}
	return codes.SQLITE_OK
}
