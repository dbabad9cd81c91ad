// Package findings says what a run of reviewed games shows: whether the player is getting better, and what costs most.
// It states only what chance would rarely give. docs/dev/teaching.md has the tests that it applies.
package findings

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/review"
)

// MostGames is how many of the latest games are looked at, and as many of the latest wins, so that losses never push those out.
const MostGames = 500

// latest leaves out the older wins, which would distort any count of how games end.
func latest(games []Game) []Game { return games[max(len(games)-MostGames, 0):] }

// Game is a game that had no help, and was no false start. Its summary is empty if it has not been reviewed.
type Game struct {
	Dealing game.Dealing
	Ended   time.Time
	Time    time.Duration
	BBBV    int
	// IsLoneReplay marks a game that was imported without its sitting. It says nothing of the win rate, as people keep mostly their wins.
	IsWon, IsLoneReplay bool
	review.Summary
}

// Tallies adds up the games' moves by pattern.
func Tallies(games []Game) map[solver.Pattern]review.Tally {
	sums := make(map[solver.Pattern]review.Tally)
	for _, g := range games {
		for pattern, tally := range g.Patterns {
			sums[pattern] = sums[pattern].Plus(tally)
		}
	}
	return sums
}

// Endings counts how the reviewed games ended, but for the lone replays.
func Endings(games []Game) (counts map[review.Ending]int, total int) {
	counts = make(map[review.Ending]int)
	for _, g := range latest(games) {
		if g.Ending != "" && g.Ending != review.LostUnrated && !g.IsLoneReplay {
			counts[g.Ending]++
			total++
		}
	}
	return counts, total
}

// WinningTimes returns the seconds of each win, and beside each the mean of the wins up to it, of so many at most.
func WinningTimes(games []Game, averaged int) (times, means []float64) {
	for _, g := range games {
		if g.IsWon {
			times = append(times, g.Time.Seconds())
			means = append(means, mean(times[max(len(times)-averaged, 0):]))
		}
	}
	return times, means
}
