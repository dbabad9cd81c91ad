package review

import (
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Pace is a player's typical time for a pattern, beside the tournament's, which may be 0.
type Pace struct {
	Pattern     solver.Pattern
	Moves       int
	Own, Theirs time.Duration
}

// Times returns the pace of each pattern that was solved often enough to have one. A player who is far slower than the tournament is spared its times.
func Times(tallies map[solver.Pattern]Tally) (paces []Pace) {
	const fewestMoves, farSlower = 3, 3
	isCompared := tallies[solver.Single].Typical() <= farSlower*TournamentTime(solver.Single)
	for _, pattern := range solver.Patterns() {
		if tally := tallies[pattern]; tally.Solved >= fewestMoves {
			pace := Pace{Pattern: pattern, Moves: tally.Solved, Own: tally.Typical()}
			if isCompared {
				pace.Theirs = TournamentTime(pattern)
			}
			paces = append(paces, pace)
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
