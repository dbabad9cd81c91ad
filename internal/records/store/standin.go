package store

import (
	"context"
	"database/sql"
	"errors"
	"os"

	"modernc.org/sqlite"
)

// A file that may not be changed is read through a temporary copy, if it is of an earlier format or damaged.

func (s *Store) readOnce(work func(*connection) error) error {
	if s.standIn == nil {
		file, err := openToRead(s.path())
		if err != nil {
			return err
		}
		defer file.db.Close()
		if file.version == len(migrations) {
			return work(&connection{db: file.db})
		}
		if s.standIn, err = file.upgradedCopy(); err != nil {
			return err
		}
	}
	return work(&connection{db: s.standIn})
}

// rescueToRead salvages a damaged file into the stand-in, and reports whether that holds anything.
func (s *Store) rescueToRead() bool {
	s.dropStandIn()
	rescued, err := os.CreateTemp("", "minesweeper-*.db")
	if err != nil {
		return false
	}
	rescued.Close()
	defer func() { _ = os.Remove(rescued.Name()) }() // The system clears its temporary folder in any case.
	if lost, err := salvage(s.path(), rescued.Name()); err != nil || lost.everything {
		return false
	}
	file, err := openToRead(rescued.Name())
	if err != nil {
		return false
	}
	defer file.db.Close()
	s.standIn, err = file.upgradedCopy()
	s.partial = err == nil
	return s.partial
}

// Partial reports whether a store that was opened to read has met damage, and so gives only what could be rescued.
func (s *Store) Partial() bool {
	s.inUse.Lock()
	defer s.inUse.Unlock()
	return s.partial
}

func (s *Store) dropStandIn() {
	if s.standIn != nil {
		s.standIn.Close()
		s.standIn = nil
	}
}

// upgradedCopy returns a database without a name, which SQLite deletes on closing.
// Up to the 32 MB of its cache it stays in memory, so a full disk does not stop it.
func (f readOnlyFile) upgradedCopy() (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:?_pragma=cache_size(-32000)&_pragma=journal_mode(MEMORY)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	err = restore(db, f.uri)
	if err == nil {
		err = migrate(db, f.version, migrations)
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// restore copies every page of the database at a URI.
func restore(to *sql.DB, uri string) error {
	type restorer interface {
		NewRestore(uri string) (*sqlite.Backup, error)
	}
	conn, err := to.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	return conn.Raw(func(driver any) error {
		backup, err := driver.(restorer).NewRestore(uri)
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = backup.Step(allPages)
		return errors.Join(err, backup.Finish())
	})
}
