package review

import (
	"math"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Summary is what is worth keeping of a review.
type Summary struct {
	// Counts has the rated moves by Kind, but for the blind ones.
	Counts [len(kindKeys)]int
	// Helped is how many moves help gave. They are in no other count.
	Helped int
	// Patterns counts each move under its own pattern.
	Patterns map[solver.Pattern]Tally
	Ending   Ending
	Effort
}

// Ending is how a game ended. Its values are stored, and must not change.
type Ending string

// The endings. A forced guess may have been a good or a poor one.
const (
	Unfinished         Ending = "unfinished"
	Won                Ending = "won"
	LostToNeedlessRisk Ending = "needless_risk"
	LostToBlunder      Ending = "blunder"
	LostToForcedGuess  Ending = "forced_guess"
	// FalseStart is a game that ended in its blind clicks, or was given up with under a tenth solved.
	FalseStart Ending = "false_start"
	// LostUnrated is a loss that a work limit kept from being judged.
	LostUnrated Ending = "unrated"
)

// Report is the review of a game.
type Report struct {
	Summary
	Size game.Size
	// Partial says that the work limit was reached, and that the later moves are in no count.
	Partial bool
	// Openings are the times of the moves that opened cells.
	Openings []time.Duration
	// Decisions are the rated moves that were not proved. Blind are the clicks that speed players make on
	// purpose at the start, and TooHard the moves at the solver's work limit. Each list is in order.
	Decisions, Blind, TooHard []Decision

	// hadHelp says that help or the easy moves made some of the moves, if only flags.
	hadHelp bool
	// Clicks has an entry for each move.
	Clicks []Click
	// Pauses are the longest, and Detours those that cost most clicks.
	Pauses  []Pause
	Detours []Detour
}

// Tally is how a player fared with one pattern.
type Tally struct {
	Seen, Solved int
	// Time is the thinking over those that were solved, and LogTime the sum of its logarithms, in seconds.
	Time    time.Duration
	LogTime float64
}

func tallyOfMove(kind Kind, think time.Duration) Tally {
	const quickestMove = 0.05 // Two clicks at once would have no logarithm.
	if kind != Proved {
		return Tally{Seen: 1}
	}
	return Tally{1, 1, think, math.Log(max(think.Seconds(), quickestMove))}
}

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Seen + u.Seen, t.Solved + u.Solved, t.Time + u.Time, t.LogTime + u.LogTime}
}

// Typical is the geometric mean of the times, which one long think hardly moves. It is 0 if nothing was solved.
func (t Tally) Typical() time.Duration {
	if t.Solved == 0 {
		return 0
	}
	return time.Duration(math.Exp(t.LogTime/float64(t.Solved)) * float64(time.Second))
}

// Mistakes returns the poor guesses, needless risks and blunders, in order.
func (r *Report) Mistakes() []Decision {
	return slices.DeleteFunc(slices.Clone(r.Decisions), func(d Decision) bool { return !d.IsMistake() })
}
