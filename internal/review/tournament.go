package review

import (
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/explain"
	"minesweeper/internal/text"
)

// tournamentTimes are the typical times of tournament players, in milliseconds, from "make human-times".
// A pattern that too few of them used often enough has none. docs/dev/teaching.md gives the method and the error.
var tournamentTimes = map[solver.Pattern]time.Duration{
	solver.Single: 269, solver.OneOne: 374, solver.OneTwo: 528, solver.OneTwoOne: 480, solver.Reduction: 440, solver.Counting: 468,
}

// TournamentTime returns the typical time of a pattern among tournament players, or 0 if there is no figure.
func TournamentTime(pattern solver.Pattern) time.Duration {
	return tournamentTimes[pattern] * time.Millisecond
}

// Pace is a player's typical time for a pattern, beside the tournament's, which may be 0.
type Pace struct {
	Pattern     solver.Pattern
	Moves       int
	Own, Theirs time.Duration
}

// Times returns the pace of each pattern that was solved often enough to have one.
func Times(tallies map[solver.Pattern]Tally) (paces []Pace) {
	const fewestMoves = 3
	for _, pattern := range solver.Patterns() {
		if tally := tallies[pattern]; tally.Solved >= fewestMoves {
			paces = append(paces, Pace{pattern, tally.Solved, tally.Typical(), TournamentTime(pattern)})
		}
	}
	return paces
}

// Words gives a pace in a sentence or two.
func (p Pace) Words() string {
	own := text.Get("review.times.own", "Name", explain.PatternName(p.Pattern), "Time", text.Seconds(p.Own, 2), "Count", p.Moves)
	if p.Theirs == 0 {
		return own
	}
	return text.Sentences(own, text.Get("review.times.theirs", "Time", text.Seconds(p.Theirs, 2)))
}
