package store

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// Rows lie in leaf pages, which outlive the pages that lead to them. This file finds them by their headers,
// and has SQLite read each as a table of its own. The new file's types and checks turn away other tables' rows.

const pageSize = 4096

// leaf is a page of some table's rows.
type leaf struct {
	page     int
	firstKey int64
}

// copyLeaves adds the rows of some tables that no path leads to any more.
func (c copier) copyLeaves(damaged string, wanted ...table) error {
	scratch, err := os.CreateTemp("", "minesweeper-*.db")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(scratch.Name()) }() // The system clears its temporary folder in any case.
	leaves, err := copyWithoutSchema(damaged, scratch)
	if err := errors.Join(err, scratch.Close()); err != nil {
		return err
	}
	c.from, err = openDatabase(scratch.Name(), "_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)&_pragma=writable_schema(ON)")
	if err != nil {
		return err
	}
	defer c.from.Close()
	for _, t := range wanted {
		for _, l := range leaves {
			if err := c.copyLeaf(t, l); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c copier) copyLeaf(t table, l leaf) error {
	var isCopied bool
	err := c.to.QueryRow("SELECT count(*) FROM "+t.name+" WHERE "+t.key+" = ?", l.firstKey).Scan(&isCopied)
	if err != nil || isCopied {
		return err
	}
	columns, err := allRows(c.to, oneColumn[string],
		"SELECT name || iif(pk, ' INTEGER PRIMARY KEY', coalesce(' DEFAULT ' || dflt_value, '')) FROM pragma_table_info(?)", t.name)
	if err != nil {
		return err
	}
	if err := defineOnly(c.from, t.name, columns, l.page); err != nil {
		return err
	}
	_, err = c.copyTable(t)
	return err
}

// defineOnly makes a page the root of a file's only table.
func defineOnly(db *sql.DB, name string, columns []string, page int) error {
	_, err := db.Exec(fmt.Sprintf(`DELETE FROM sqlite_schema;
		INSERT INTO sqlite_schema VALUES ('table', '%[1]s', '%[1]s', %d, ?);
		PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON`, name, page),
		"CREATE TABLE "+name+" ("+strings.Join(columns, ", ")+")")
	return err
}

// copyWithoutSchema copies a file's pages behind the first page of an empty one, and returns the leaves among them.
func copyWithoutSchema(damaged string, to *os.File) ([]leaf, error) {
	if err := writeFirstPage(to); err != nil {
		return nil, err
	}
	from, err := os.Open(damaged)
	if err != nil {
		return nil, err
	}
	defer from.Close()
	var leaves []leaf
	contents := make([]byte, pageSize)
	for page := 2; ; page++ {
		offset := int64(page-1) * pageSize
		_, err := from.ReadAt(contents, offset)
		if errors.Is(err, io.EOF) {
			return leaves, nil
		}
		if err == nil {
			_, err = to.WriteAt(contents, offset)
		}
		if err != nil {
			return nil, err
		}
		if key, isLeaf := firstKeyOf(contents); isLeaf {
			leaves = append(leaves, leaf{page, key})
		}
	}
}

func writeFirstPage(file *os.File) error {
	db, err := openDatabase(file.Name(), "_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	_, err = db.Exec("PRAGMA user_version = 1")
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	const pageCountAt = 28 // Where it is zero, SQLite goes by the file's size.
	_, err = file.WriteAt(make([]byte, 4), pageCountAt)
	return err
}

// firstKeyOf reads a page as https://sqlite.org/fileformat.html lays it out.
func firstKeyOf(page []byte) (key int64, isLeaf bool) {
	const tableLeaf, cellCountAt, firstCellAt = 13, 3, 8
	cell := int(binary.BigEndian.Uint16(page[firstCellAt:]))
	if page[0] != tableLeaf || binary.BigEndian.Uint16(page[cellCountAt:]) == 0 || cell >= len(page) {
		return 0, false
	}
	_, rest := cutVarint(page[cell:]) // the row's length
	key, _ = cutVarint(rest)
	return key, true
}

// cutVarint reads one of SQLite's varints, which unlike Go's start with the highest bits.
func cutVarint(data []byte) (value int64, rest []byte) {
	for i, b := range data {
		value = value<<7 | int64(b&0x7F)
		if b < 0x80 {
			return value, data[i+1:]
		}
	}
	return value, nil
}
