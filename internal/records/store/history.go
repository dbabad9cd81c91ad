package store

import (
	"slices"
	"strings"
	"time"
)

// Filter chooses among the results. Its zero value takes them all.
type Filter struct {
	// Board is nil for all boards.
	Board *Board
	// Among, unless it is nil, takes only the games on these boards.
	Among []Board
	// From and Until take the games that ended at or after From, and before Until. A zero time sets no limit.
	From, Until time.Time
	// NoFlags takes only games with no effective right click, and RankedWins only those that were won without help.
	NoFlags, RankedWins bool
	Pauses              Pauses
}

// Pauses chooses games by whether they were paused.
type Pauses int

// The choices of Pauses.
const (
	PausedOrNot Pauses = iota
	NeverPaused
	OnlyPaused
)

// where returns the filter as a WHERE clause, with its arguments.
func (f Filter) where() (clause string, args []any) {
	clause = "WHERE true"
	require := func(applies bool, condition string, values ...any) {
		if applies {
			clause += " AND " + condition
			args = append(args, values...)
		}
	}
	if f.Board != nil {
		require(true, "board = ?", boardKey(f.Board.Ranking()))
	}
	if f.Among != nil {
		var keys []any
		for _, board := range f.Among {
			keys = append(keys, boardKey(board))
		}
		require(true, "board IN ("+strings.TrimSuffix(strings.Repeat("?,", len(keys)), ",")+")", keys...)
	}
	require(!f.From.IsZero(), "ended_at >= ?", f.From.UnixMilli())
	require(!f.Until.IsZero(), "ended_at < ?", f.Until.UnixMilli())
	require(f.NoFlags, "no_flags")
	require(f.RankedWins, isRankedWin)
	require(f.Pauses != PausedOrNot, "paused = ?", f.Pauses == OnlyPaused)
	return clause, args
}

// Column is something that a table of results shows, and can be sorted by.
type Column int

// The columns of a table of results.
const (
	ByDate Column = iota
	ByTime
	ByBBBV
	BySpeed
	ByEfficiency
	ByNotes
	ByOutcome
	ByBoard
)

var sortKeys = [...][]string{
	ByDate:       nil,
	ByTime:       {"time_ms"},
	ByBBBV:       {"bbbv", "bbbv_done"},
	BySpeed:      {"1.0 * bbbv_done / time_ms"},
	ByEfficiency: {"1.0 * bbbv_done / max(clicks, 1)"},
	ByNotes:      {"assisted", "helped", "imported", "paused", "no_flags", "lent"},
	ByOutcome:    {"outcome"},
	ByBoard:      {"CAST(board AS INTEGER)", "board"}, // The cast gives the width.
}

// Order sorts results. Equal ones go by date, in the same direction. Its zero value puts the newest first.
type Order struct {
	By        Column
	Ascending bool
}

func (o Order) clause() string {
	direction := " DESC"
	if o.Ascending {
		direction = " ASC"
	}
	keys := slices.Concat(sortKeys[o.By], []string{"ended_at", "number"})
	return " ORDER BY " + strings.Join(keys, direction+", ") + direction
}

// Games returns a page of the results that pass a filter, after skipping some.
func (s *Store) Games(filter Filter, order Order, skip, most int) ([]Result, error) {
	where, args := filter.where()
	return s.results(where+order.clause()+" LIMIT ? OFFSET ?", append(args, most, skip)...)
}

// LastPlayed returns the latest game that was played here and not imported, or nil if there is none.
func (s *Store) LastPlayed() (*Result, error) {
	latest, err := s.results("WHERE NOT imported" + Order{}.clause() + " LIMIT 1")
	if len(latest) == 0 {
		return nil, err
	}
	return &latest[0], nil
}

func (s *Store) results(which string, args ...any) ([]Result, error) {
	return fetch(s, func(r *Result, row scanner) error { return r.scan(row) },
		"SELECT number, "+resultColumns+" FROM results "+which, args...)
}
