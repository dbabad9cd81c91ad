package review

import (
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// tournamentMilliseconds are the typical times of the entrants of the ninth Gold Sheep Cup, from "make human-times".
// A pattern that too few of them used often enough has none. docs/dev/teaching.md gives the method and the error.
var tournamentMilliseconds = map[solver.Pattern]int{
	solver.Single: 269, solver.OneOne: 374, solver.OneTwo: 528, solver.OneTwoOne: 480, solver.Reduction: 440, solver.Counting: 468,
}

// TournamentTime returns the typical time of a pattern among tournament players, or 0 if there is no figure.
func TournamentTime(pattern solver.Pattern) time.Duration {
	return time.Duration(tournamentMilliseconds[pattern]) * time.Millisecond
}

// TournamentRatio is a pattern's [TournamentTime] as a multiple of that for a single number.
func TournamentRatio(pattern solver.Pattern) float64 {
	return TournamentTime(pattern).Seconds() / TournamentTime(solver.Single).Seconds()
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
