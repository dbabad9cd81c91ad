package store

import (
	"slices"
	"strings"

	"minesweeper/internal/records/history"
)

// whereOf returns the filter as a WHERE clause, with its arguments.
func whereOf(f history.Filter) (clause string, args []any) {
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
	require(f.Without != 0, "number IS NOT (SELECT number FROM results WHERE game = ?)", f.Without)
	require(f.NoFlags, "no_flags")
	require(f.RankedWins, isRankedWin)
	require(f.Pauses != history.PausedOrNot, "paused = ?", f.Pauses == history.OnlyPaused)
	return clause, args
}

var sortKeys = [...][]string{
	history.ByDate:       nil,
	history.ByTime:       {"time_ms"},
	history.ByBBBV:       {"bbbv", "bbbv_done"},
	history.BySpeed:      {"1.0 * bbbv_done / time_ms"},
	history.ByEfficiency: {"1.0 * bbbv_done / max(clicks, 1)"},
	history.ByNotes:      {"assisted", "helped", "imported", "paused", "no_flags", "lent"},
	history.ByOutcome:    {"outcome"},
	history.ByBoard:      {"CAST(board AS INTEGER)", "board"}, // The cast gives the width.
}

func orderBy(o history.Order) string {
	direction := " DESC"
	if o.Ascending {
		direction = " ASC"
	}
	keys := slices.Concat(sortKeys[o.By], []string{"ended_at", "number"})
	return " ORDER BY " + strings.Join(keys, direction+", ") + direction
}

// Games returns a page of the results that pass a filter, after skipping some.
func (s *Store) Games(filter history.Filter, order history.Order, skip, most int) ([]history.Result, error) {
	where, args := whereOf(filter)
	return s.results(where+orderBy(order)+" LIMIT ? OFFSET ?", append(args, most, skip)...)
}

// Count counts the results that pass a filter.
func (s *Store) Count(filter history.Filter) (count int, err error) {
	where, args := whereOf(filter)
	err = s.fetchRow([]any{&count}, "SELECT count(*) FROM results "+where, args...)
	return count, err
}

// LastPlayed returns the latest game that was played here and not imported, or nil if there is none.
func (s *Store) LastPlayed() (*history.Result, error) {
	latest, err := s.results("WHERE NOT imported" + orderBy(history.Order{}) + " LIMIT 1")
	if len(latest) == 0 {
		return nil, err
	}
	return &latest[0], nil
}

func (s *Store) results(which string, args ...any) ([]history.Result, error) {
	return fetch(s, func(r *history.Result, row scanner) error { return scanResult(r, row) },
		"SELECT number, "+resultColumns+" FROM results "+which, args...)
}
