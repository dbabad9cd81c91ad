package records

import (
	"time"

	"minesweeper/internal/text"
)

// Month is a page of the calendar.
type Month struct {
	// Days has those that were tried, as [time.DateOnly] writes them.
	Days   map[string]Day
	Streak int
}

// Day is what was done of a day's board.
type Day struct{ Board *DailyResult }

// DayGrade is a day's colour in the calendar.
type DayGrade int

// The grades, the best last.
const (
	NotTried DayGrade = iota
	Missed
	Finished
	Unaided
)

// Month returns the month that a date is in, and the streak up to today.
func (r *Records) Month(date time.Time, today string) (Month, error) {
	boards, err := flushed(r.db).DailyResults(date.Year(), date.Month())
	month := Month{Days: make(map[string]Day), Streak: r.Games.DailyStreak(today)}
	for day, board := range boards {
		month.Days[day] = Day{&board}
	}
	return month, err
}

// Grade is the best of what was done.
func (d Day) Grade() DayGrade {
	switch {
	case d.Board == nil:
		return NotTried
	case d.Board.Outcome != Won:
		return Missed
	case d.Board.Ranked:
		return Unaided
	}
	return Finished
}

// Words says how the day went.
func (d Day) Words() string {
	switch d.Grade() {
	case NotTried:
		return text.Get("daily.not_tried")
	case Missed:
		return text.Get("daily.not_cleared")
	case Unaided:
		return text.Get("daily.cleared", "Time", text.Seconds(d.Board.Time, 1))
	}
	return text.Get("daily.cleared_unranked", "Time", text.Seconds(d.Board.Time, 1))
}

// ShareLines is the day's results, to pass on.
func (d Day) ShareLines() string { return ShareLine(*d.Board) }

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
