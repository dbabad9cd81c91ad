package store

import "time"

// PuzzleTry is the first attempt at a puzzle.
type PuzzleTry struct {
	Code   string
	Rating int
	Begun  time.Time
	// Day is set for a daily puzzle, and Rated for one that was set by the player's rating.
	Day   string
	Rated bool
	// Marks has a letter for each idea so far, and Opened the cell that answered each, which the last may lack.
	Marks  string
	Opened []byte
	// OnShow is set while a window shows it, and stays so if that is closed.
	Finished, OnShow bool
	// RetryAt is when to set it again, in milliseconds since 1970, or 0 for never.
	RetryAt int64
}

const puzzleColumns = "code, rating, begun_at, day, rated, marks, opened, finished, on_show, retry_at"

// SavePuzzle stores how an attempt stands, unless that would take back a mark. It returns at once.
func (s *Store) SavePuzzle(try PuzzleTry) {
	s.execute(`INSERT INTO puzzles (`+puzzleColumns+`) VALUES (?, ?, ?, ?, ?, ?, coalesce(?, x''), ?, ?, ?)
		ON CONFLICT DO UPDATE SET (marks, opened, finished, on_show, retry_at) = (?6, coalesce(?7, x''), ?8, ?9, ?10)
		WHERE NOT finished AND ?6 LIKE marks || '%'`,
		try.Code, try.Rating, try.Begun.UnixMilli(), try.Day, try.Rated, try.Marks, try.Opened, try.Finished, try.OnShow, try.RetryAt)
}

// SetPuzzleRetry changes when a puzzle is set again. It returns at once.
func (s *Store) SetPuzzleRetry(code string, at int64) {
	s.execute("UPDATE puzzles SET retry_at = ? WHERE code = ?", at, code)
}

// Puzzles returns every attempt, the earliest first.
func (s *Store) Puzzles() ([]PuzzleTry, error) {
	return fetch(s, func(try *PuzzleTry, row scanner) error {
		var begun int64
		err := row.Scan(&try.Code, &try.Rating, &begun, &try.Day, &try.Rated, &try.Marks, &try.Opened, &try.Finished, &try.OnShow, &try.RetryAt)
		try.Begun = time.UnixMilli(begun)
		return err
	}, "SELECT "+puzzleColumns+" FROM puzzles ORDER BY begun_at, rowid")
}

// SaveRush stores a rush's score so far. It returns at once.
func (s *Store) SaveRush(begun time.Time, score int) {
	s.execute("INSERT OR REPLACE INTO rushes VALUES (?, ?)", begun.UnixMilli(), score)
}

// BestRush returns the best score, or 0.
func (s *Store) BestRush() (best int, err error) {
	_, err = fetch(s, func(_ *struct{}, row scanner) error { return row.Scan(&best) }, "SELECT coalesce(max(score), 0) FROM rushes")
	return best, err
}
