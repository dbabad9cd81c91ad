package puzzles

import (
	"context"
	"time"
)

var ratingOfWeekday = [...]int{
	time.Monday: 1100, time.Tuesday: 1250, time.Wednesday: 1400, time.Thursday: 1550,
	time.Friday: 1700, time.Saturday: 1850, time.Sunday: 2000,
}

// Daily is the same for everyone with the same release. It fails only if the context ends.
func Daily(ctx context.Context, date time.Time) (*Puzzle, error) {
	seed := date.Year()*10_000 + int(date.Month())*100 + date.Day()
	return New(ctx, Wish{Rating: ratingOfWeekday[date.Weekday()]}, uint64(seed))
}
