package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"time"
)

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// executor is a transaction, with or without prepared statements.
type executor interface {
	querier
	Exec(statement string, args ...any) (sql.Result, error)
}

// prepared is a transaction that parses each statement only once, for those that it runs many times. They end with it.
type prepared struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt
}

func (p prepared) prepare(statement string) (err error) {
	if p.statements[statement] == nil {
		p.statements[statement], err = p.tx.Prepare(statement)
	}
	return err
}

func (p prepared) Query(query string, args ...any) (*sql.Rows, error) {
	if err := p.prepare(query); err != nil {
		return nil, err
	}
	return p.statements[query].Query(args...)
}

func (p prepared) Exec(statement string, args ...any) (sql.Result, error) {
	if err := p.prepare(statement); err != nil {
		return nil, err
	}
	return p.statements[statement].Exec(args...)
}

// scanner is the row that a query has reached.
type scanner struct{ rows *sql.Rows }

// errWrongType is a value that does not fit its column, which only damage can bring about.
var errWrongType = errors.New("unexpected value")

func (s scanner) Scan(fields ...any) error {
	if err := s.rows.Scan(fields...); err != nil {
		return fmt.Errorf("%w: %w", errWrongType, err)
	}
	return nil
}

// milliseconds is a duration as a column has it.
type milliseconds time.Duration

// Scan reads the column.
func (m *milliseconds) Scan(column any) error {
	count, isInteger := column.(int64)
	if !isInteger {
		return errWrongType
	}
	*m = milliseconds(time.Duration(count) * time.Millisecond)
	return nil
}

// moment is a time as a column has it.
type moment time.Time

// Scan reads the column.
func (m *moment) Scan(column any) error {
	count, isInteger := column.(int64)
	if !isInteger {
		return errWrongType
	}
	*m = moment(time.UnixMilli(count))
	return nil
}

// checkIntegrity checks one table and its indexes, or with "1" the whole file up to the first fault.
func checkIntegrity(ctx context.Context, db *sql.DB, what string) error {
	var found string
	err := db.QueryRowContext(ctx, "PRAGMA integrity_check("+what+")").Scan(&found)
	if err == nil && found != "ok" {
		return ErrDamaged
	}
	return err
}

// eachRow calls read for every row of a query.
func eachRow(db querier, read func(scanner) error, query string, args ...any) error {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(scanner{rows}); err != nil {
			return err
		}
	}
	return rows.Err()
}

// allRows returns what read makes of every row of a query.
func allRows[T any](db querier, read func(*T, scanner) error, query string, args ...any) ([]T, error) {
	var all []T
	err := eachRow(db, func(row scanner) error {
		var value T
		err := read(&value, row)
		all = append(all, value)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// fetch is allRows on the store's file.
func fetch[T any](s *Store, read func(*T, scanner) error, query string, args ...any) (all []T, err error) {
	err = s.read(func(c *connection) error {
		all, err = allRows(c.db, read, query, args...)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) { // The file could not be made yet, so it holds nothing.
		return nil, nil
	}
	return all, err
}

// fetchRow reads the only row of a query into fields, which stay as they are if there is none.
func (s *Store) fetchRow(fields []any, query string, args ...any) error {
	_, err := fetch(s, func(_ *struct{}, row scanner) error { return row.Scan(fields...) }, query, args...)
	return err
}

// oneColumn reads a row that has a single value.
func oneColumn[T any](value *T, row scanner) error { return row.Scan(value) }

func transaction(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already.
		return err
	}
	return tx.Commit()
}

// transaction may run work a second time, if the file had to be recovered.
func (s *Store) transaction(work func(*sql.Tx) error) error {
	return s.write(func(c *connection) error { return transaction(c.db, work) })
}
