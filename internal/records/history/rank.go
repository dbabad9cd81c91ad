package history

import (
	"cmp"
	"slices"
	"time"
)

// Sighting is a moment from which the player knew something of a board's or a puzzle's answer.
type Sighting struct {
	// Try is the game or the try at a puzzle that brought it, or NoTry.
	Try int64
	At  time.Time
}

// NoTry marks an answer that was shown, and not worked out.
const NoTry = 0

// IsRanked is the rule of rank, for games and puzzles alike: until a try was decided, no other try had seen
// its board or day, and no answer had been shown. Of two in the same instant, the lower ID counts as the earlier.
func IsRanked(try int64, decided time.Time, sightings []Sighting) bool {
	return !slices.ContainsFunc(sightings, func(s Sighting) bool {
		return s.Try != try && cmp.Or(s.At.Compare(decided), cmp.Compare(s.Try, try)) < 0
	})
}

// KeepsStreak reports whether a day's board or puzzle keeps the streak, given the player's dates when it was begun and solved.
func KeepsStreak(day string, dates ...string) bool { return day != "" && slices.Contains(dates, day) }
