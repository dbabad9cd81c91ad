package records

import (
	"time"
)

// DaysCleared returns the days whose board was won on the day.
func (l *Learning) DaysCleared() []string {
	days, _ := flushed(l.db).DaysCleared()
	return days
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
