package records

import (
	"slices"
	"strings"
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
	// Board is the first try, and Cleared says that it or a later one was won on the day.
	Board   *history.DailyResult
	Cleared bool
	Puzzle  *PuzzleTry
}

// DayGrade is a day's colour in the calendar.
type DayGrade int

// The grades, the best last.
const (
	NotTried DayGrade = iota
	Missed
	// ClearedLater is a board that was won on another day, which keeps no streak.
	ClearedLater
	Finished
	Unaided
)

// Month returns the month that a date is in, and the streak up to today.
func (r *Records) Month(date time.Time, today string) (Month, error) {
	boards, err := flushed(r.db).DailyResults(date.Year(), date.Month())
	learning := r.Learning
	puzzles, cleared := learning.Puzzles(), learning.DaysCleared()
	month := Month{Days: make(map[string]Day), Streak: Streak(cleared, puzzles, today)}
	first := date.AddDate(0, 0, 1-date.Day())
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		name := date.Format(time.DateOnly)
		day := Day{Cleared: slices.Contains(cleared, name), Puzzle: puzzles.OfDay(name)}
		if board, isTried := boards[name]; isTried {
			day.Board = &board
		}
		month.Days[name] = day
	}
	return month, err
}

// OfDay returns the attempt at a day's puzzle, or nil.
func (p Puzzles) OfDay(day string) *PuzzleTry {
	return p.Find(func(try PuzzleTry) bool { return try.Day == day })
}

func (d Day) hasPuzzle() bool { return d.Puzzle != nil && d.Puzzle.Finished }

// Grade is the best of what was done.
func (d Day) Grade() DayGrade {
	isWon := d.Board != nil && d.Board.Outcome == history.Won
	switch {
	case isWon && d.Board.Ranked, d.hasPuzzle() && !strings.ContainsRune(d.Puzzle.Marks, HelpedMark) && !strings.ContainsRune(d.Puzzle.Marks, MissMark):
		return Unaided
	case d.Cleared, d.hasPuzzle():
		return Finished
	case isWon:
		return ClearedLater
	case d.Board != nil:
		return Missed
	}
	return NotTried
}
