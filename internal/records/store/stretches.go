package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"math"
	"sort"
	"strings"

	codes "modernc.org/sqlite/lib"
)

// copyTable reports whether it could read every row. Its errors are not from the damage.
func (c copier) copyTable(t table) (whole bool, err error) { return c.copyRows(t, "", "IGNORE") }

// copyRows is copyTable through an index, and with a rule for the rows that are there already.
func (c copier) copyRows(t table, index, conflict string) (whole bool, err error) {
	columns, err := allRows(c.to, oneColumn[string], "SELECT name FROM pragma_table_info(?)", t.name)
	if err != nil {
		return false, err
	}
	insert, err := c.to.Prepare("INSERT OR " + conflict + " INTO " + t.name + " VALUES (?" + strings.Repeat(", ?", len(columns)-1) + ")")
	if err != nil {
		return false, err
	}
	defer func() { _ = insert.Close() }()
	key := cmp.Or(t.key, "0 + 0") // With one key for all rows, reading ends at the first damage.
	rows := damagedRows{c.from, len(columns), fmt.Sprintf("SELECT %s, %s FROM %s %s WHERE %[1]s >= ? ORDER BY %[1]s LIMIT ?",
		key, strings.Join(columns, ", "), t.name, index)}

	whole = true
	for next, more := int64(math.MinInt64), true; more; next, more = rows.nextReadable(next) {
		err := rows.each(next, -1, func(key int64, values []any) error {
			next = max(next, key)
			_, err := insert.Exec(values...)
			if code(err) == codes.SQLITE_CONSTRAINT || code(err) == codes.SQLITE_MISMATCH {
				whole = false
				return nil
			}
			return err
		})
		if !isUnreadable(err) {
			return whole, err
		}
		whole = false
	}
	return false, nil
}

// damagedRows is a table that can be read in stretches, in the order of a key.
type damagedRows struct {
	db      *sql.DB
	columns int
	query   string
}

// each visits rows from a key on, until it meets damage. A negative most sets no limit.
func (d damagedRows) each(from int64, most int, visit func(key int64, values []any) error) error {
	var key int64
	values := make([]any, d.columns)
	fields := []any{&key}
	for i := range values {
		fields = append(fields, &values[i])
	}
	return eachRow(d.db, func(row scanner) error {
		if err := row.Scan(fields...); err != nil {
			return err
		}
		for i, value := range values {
			if blob, isBlob := value.([]byte); isBlob && blob == nil {
				values[i] = []byte{} // The driver reads an empty blob as nil, and would write that as NULL.
			}
		}
		return visit(key, values)
	}, d.query, from, most)
}

// nextReadable finds the first key after a bad one from which reading works again:
// by steps that double until one lands beyond the damage, and then by halving.
func (d damagedRows) nextReadable(bad int64) (key int64, found bool) {
	readable := func(key int64) bool { return d.each(key, 1, func(int64, []any) error { return nil }) == nil }
	const beyondAll = 1 << 60
	bad = max(bad, -1)
	step := int64(1)
	for ; bad < beyondAll && !readable(bad+step); step *= 2 {
		bad += step
	}
	if bad >= beyondAll {
		return 0, false
	}
	return bad + 1 + int64(sort.Search(int(step), func(i int) bool { return readable(bad + 1 + int64(i)) })), true
}
