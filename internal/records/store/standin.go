package store

import (
	"context"
	"database/sql"
	"errors"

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
	db, lost, err := salvage(s.path(), openUnnamed)
	s.standIn, s.partial = db, err == nil && !lost.everything
	if !s.partial {
		s.dropStandIn()
	}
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

// openUnnamed makes a database that leaves no file behind, even after a kill.
// Up to the 32 MB of its cache it stays in memory, so a full disk does not stop it.
func openUnnamed() (*sql.DB, error) {
	db, err := sql.Open("sqlite", "file:?_txlock=immediate&_pragma=cache_size(-32000)&_pragma=journal_mode(MEMORY)")
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// upgradedCopy returns an unnamed copy in today's format.
func (f readOnlyFile) upgradedCopy() (*sql.DB, error) {
	db, err := openUnnamed()
	if err != nil {
		return nil, err
	}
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
