package records

import (
	"slices"
	"time"

	"minesweeper/internal/records/history"
)

// Month is a page of the calendar.
type Month struct {
	// Days are named as [time.DateOnly] writes them.
	Days   map[string]Day
	Streak int
}

// Day is what was done of a day's board and puzzle.
type Day struct {
	// Board is the first try, and Cleared says that it or a later one kept the streak.
	Board   *history.DailyResult
	Cleared bool
	Puzzle  Puzzle
}

// DayGrade is a day's colour in the calendar.
type DayGrade int

// The grades, the best last.
const (
	NotTried DayGrade = iota
	Missed
	// ClearedLater is a board or a puzzle that was done on another day, which keeps no streak.
	ClearedLater
	Finished
	Unaided
)

// Month returns the month that a date is in, and the streak up to today.
func (r *Records) Month(date time.Time, today string) (Month, error) {
	boards, err := flushed(r.db).DailyResults(date.Year(), date.Month())
	p := r.Learning.Progress()
	month := Month{Days: make(map[string]Day), Streak: p.Streak(today)}
	first := date.AddDate(0, 0, 1-date.Day())
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		name := date.Format(time.DateOnly)
		day := Day{Cleared: slices.Contains(p.DaysCleared, name), Puzzle: p.Puzzles.OfDay(name)}
		if board, isTried := boards[name]; isTried {
			day.Board = &board
		}
		month.Days[name] = day
	}
	return month, err
}

// Grade is the best of what was done.
func (d Day) Grade() DayGrade {
	isWon := d.Board != nil && d.Board.Outcome == history.Won
	switch {
	case isWon && d.Board.Ranked, d.Puzzle.keepsStreak() && firstFault(d.Puzzle.Marks()) == CleanMark:
		return Unaided
	case d.Cleared, d.Puzzle.keepsStreak():
		return Finished
	case isWon, d.Puzzle.IsFinished():
		return ClearedLater
	case d.Board != nil:
		return Missed
	}
	return NotTried
}
