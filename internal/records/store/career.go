package store

import (
	"time"

	"minesweeper/internal/records/history"
)

// Bests returns the best time, speed and efficiency of the ranked wins that pass a filter.
func (s *Store) Bests(filter history.Filter) (best history.Values, err error) {
	where, args := whereOf(filter)
	err = s.fetchRow([]any{&best[history.Time], &best[history.Speed], &best[history.Efficiency]},
		`SELECT coalesce(min(time_ms), 0) / 1000.0, coalesce(max(bbbv_done / (time_ms / 1000.0)), 0), coalesce(max(1.0 * bbbv_done / max(clicks, 1)), 0)
		FROM results `+where+" AND "+isRankedWin, args...)
	return best, err
}

// Career sums up the games that pass a filter, which takes one board.
func (s *Store) Career(filter history.Filter) (career history.Career, err error) {
	if career.Best, err = s.Bests(filter); err != nil {
		return career, err
	}
	where, args := whereOf(filter)
	var letters string
	err = s.fetchRow([]any{&letters},
		"SELECT coalesce(group_concat(letter, ''), '') FROM (SELECT "+letterOfGame+" AS letter FROM results "+where+" ORDER BY ended_at, number)", args...)
	countGames(&career, letters)
	return career, err
}

// Course returns a measure's figure after each win that has one, the oldest first. Each board keeps its own runs of wins.
func (s *Store) Course(filter history.Filter, measure history.Measure) (points []history.Point, err error) {
	filter.RankedWins = measure < history.WinsInHundred
	where, args := whereOf(filter)
	careers := make(map[string]*history.Career)
	_, err = fetch(s, func(_ *struct{}, row scanner) error {
		var board, letter string
		var ended int64
		var f history.Figures
		err := row.Scan(&board, &letter, &ended, (*milliseconds)(&f.Time), &f.BBBVDone, &f.Clicks)
		if careers[board] == nil {
			careers[board] = new(history.Career)
		}
		career := careers[board]
		countGames(career, letter)
		values := f.Values()
		if letter == "w" {
			values.Improve(career.Form())
		}
		if values[measure] > 0 {
			points = append(points, history.Point{At: time.UnixMilli(ended), Value: values[measure]})
		}
		return err
	}, "SELECT board, "+letterOfGame+", ended_at, time_ms, bbbv_done, clicks FROM results "+where+" ORDER BY ended_at, number", args...)
	return points, err
}

// ImportedBoards returns those that have ranked imported games, the one with most first.
func (s *Store) ImportedBoards() ([]history.Board, error) {
	return fetch(s, func(board *history.Board, row scanner) error { return row.Scan((*boardKey)(board)) },
		"SELECT board FROM results WHERE imported AND NOT assisted GROUP BY board ORDER BY count(*) DESC")
}
