package puzzles

import (
	"context"
	"time"

	"minesweeper/internal/coach/puzzles/rules"
)

// The week grows harder, and its rules less familiar, until Sunday's is classic.
var wishOfWeekday = [...]Wish{
	time.Monday:    {Rating: 1100, Rules: rules.Lines},
	time.Tuesday:   {Rating: 1250, Rules: rules.Colours},
	time.Wednesday: {Rating: 1400, Rules: rules.Cross},
	time.Thursday:  {Rating: 1550, Rules: rules.Quad},
	time.Friday:    {Rating: 1700, Rules: rules.Triplet},
	time.Saturday:  {Rating: 1850, Rules: rules.Knight},
	time.Sunday:    {Rating: 2000},
}

// RulesOfDay are those of the daily puzzle.
func RulesOfDay(date time.Time) rules.Set { return wishOfWeekday[date.Weekday()].Rules }

// Daily is the same for everyone with the same release. It fails only if the context ends.
func Daily(ctx context.Context, date time.Time) (*Puzzle, error) {
	seed := date.Year()*10_000 + int(date.Month())*100 + date.Day()
	return New(ctx, wishOfWeekday[date.Weekday()], uint64(seed))
}
