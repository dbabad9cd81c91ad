package records

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/text"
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
	Board   *DailyResult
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

// DaysCleared returns the days whose board was won on the day.
func (l *Learning) DaysCleared() []string {
	days, _ := flushed(l.db).DaysCleared()
	return days
}

// OfDay returns the attempt at a day's puzzle, or nil.
func (p Puzzles) OfDay(day string) *PuzzleTry {
	return p.Find(func(try PuzzleTry) bool { return try.Day == day })
}

// Streak is [Streak] of what is stored.
func (l *Learning) Streak(today string) int { return Streak(l.DaysCleared(), l.Puzzles(), today) }

// Streak counts the days in a row on which the board or the puzzle was finished, with or without help.
// They run up to today, or to yesterday while today has neither.
func Streak(cleared []string, puzzles Puzzles, today string) (streak int) {
	isKept := make(map[string]bool)
	for _, day := range cleared {
		isKept[day] = true
	}
	for _, try := range puzzles {
		isKept[try.Day] = isKept[try.Day] || try.Finished
	}
	date, _ := time.Parse(time.DateOnly, today) // The session wrote it so.
	if !isKept[today] {
		date = date.AddDate(0, 0, -1)
	}
	for isKept[date.AddDate(0, 0, -streak).Format(time.DateOnly)] {
		streak++
	}
	return streak
}

func (d Day) hasPuzzle() bool { return d.Puzzle != nil && d.Puzzle.Finished }

// Grade is the best of what was done.
func (d Day) Grade() DayGrade {
	isWon := d.Board != nil && d.Board.Outcome == Won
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

// Words says how the day went.
func (d Day) Words() string {
	var parts []string
	switch {
	case d.Board == nil:
	case d.Board.Outcome == Won && d.Board.Ranked:
		parts = append(parts, text.Get("daily.cleared", "Time", text.Seconds(d.Board.Time, 1)))
	case d.Board.Outcome == Won:
		parts = append(parts, text.Get("daily.cleared_unranked", "Time", text.Seconds(d.Board.Time, 1)))
	case d.Cleared:
		parts = append(parts, text.Get("daily.cleared_at_last"))
	default:
		parts = append(parts, text.Get("daily.not_cleared"))
	}
	if d.hasPuzzle() {
		parts = append(parts, text.Get("daily.puzzle_solved"))
	}
	return cmp.Or(text.Series(parts...), text.Get("daily.not_tried"))
}

// ShareLines is the day's results, to pass on.
func (d Day) ShareLines() string {
	var lines []string
	if d.Board != nil {
		lines = append(lines, ShareLine(*d.Board))
	}
	if d.hasPuzzle() {
		lines = append(lines, PuzzleShareLine(*d.Puzzle))
	}
	return strings.Join(lines, "\n")
}

// DayName words a day, which is as [time.DateOnly] writes it.
func DayName(day string) string {
	date, _ := time.Parse(time.DateOnly, day) // Every day has been read as one on its way in.
	return text.Date(date)
}

// ShareLine is one line about a day's result. It has nothing in it about the board.
func ShareLine(result DailyResult) string {
	switch {
	case result.Outcome != Won:
		return text.Get("daily.share_lost", "Day", result.Day)
	case result.Ranked:
		return text.Get("daily.share_won", "Day", result.Day, "Time", text.Seconds(result.Time, 1))
	}
	return text.Get("daily.share_unranked", "Day", result.Day, "Time", text.Seconds(result.Time, 1))
}
