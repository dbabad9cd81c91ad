package records

import "time"

// Streak counts the days in a row that a board or a puzzle has kept, with or without help.
// They run up to today, or to yesterday while today has neither.
func (p Progress) Streak(today string) (streak int) {
	isKept := make(map[string]bool)
	for _, day := range p.DaysCleared {
		isKept[day] = true
	}
	for _, puzzle := range p.Puzzles {
		if puzzle.keepsStreak() {
			isKept[puzzle.Day()] = true
		}
	}
	date, _ := time.Parse(time.DateOnly, today) // The session gives it in this form.
	isKeptAfter := func(days int) bool { return isKept[date.AddDate(0, 0, days).Format(time.DateOnly)] }
	last := -1
	for isKeptAfter(last + 1) { // After a journey west, tomorrow may have been kept already.
		last++
	}
	for isKeptAfter(last - streak) {
		streak++
	}
	return streak
}
