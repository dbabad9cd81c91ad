package review

import (
	"cmp"
	"math"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// A think is notably long if it takes shortestLongThink, and longThinkRatio times the game's median.
const (
	shortestLongThink = 3 * time.Second
	longThinkRatio    = 3
	mostLongThinks    = 3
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
}

// Ending is how a game ended. Its values are stored, and must not change.
type Ending string

// The endings. A forced guess may have been a good or a poor one, or a blind click at the start.
const (
	Unfinished         Ending = "unfinished"
	Won                Ending = "won"
	LostToNeedlessRisk Ending = "needless_risk"
	LostToBlunder      Ending = "blunder"
	LostToForcedGuess  Ending = "forced_guess"
	// LostUnrated is a loss that a work limit kept from being judged.
	LostUnrated Ending = "unrated"
)

// Report is the review of a game.
type Report struct {
	Summary
	// Partial says that the work limit was reached, and that the later moves are in no count.
	Partial bool
	// Openings are the times of the moves that opened cells.
	Openings []time.Duration
	// Unrated are the risks that are neither good nor bad: a first click that lost, and moves at the solver's work limit.
	Unrated []Unrated

	// AllCounts is Counts with the blind moves.
	AllCounts [len(kindKeys)]int
	// Decisions are the moves that were not proved, in order.
	Decisions []Decision

	// clicks and flags are the game's, and bbbv the board's.
	clicks, flags, bbbv int
	// longThinks are the longest first.
	longThinks []Decision
}

// Tally is how a player fared with one pattern.
type Tally struct {
	Seen, Solved int
	// Time is the thinking over those that were solved, and LogTime the sum of its logarithms, in seconds.
	Time    time.Duration
	LogTime float64
}

func (t *Tally) add(d Decision) {
	const quickestMove = 0.05 // Two clicks at once would have no logarithm.
	t.Seen++
	if d.Kind == Proved {
		t.Solved++
		t.Time += d.Think
		t.LogTime += math.Log(max(d.Think.Seconds(), quickestMove))
	}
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

// Unrated is a risk that has no Kind. Its fields are as in a [Decision].
type Unrated struct {
	Move    int
	At      time.Duration
	Verdict game.Verdict
}

func (d Decision) ending() Ending {
	switch {
	case d.Kind == Blunder:
		return LostToBlunder
	case d.Kind == NeedlessRisk && !d.Blind:
		return LostToNeedlessRisk
	}
	return LostToForcedGuess
}

// Mistakes returns the poor guesses, needless risks and blunders, in order.
func (r *Report) Mistakes() []Decision { return r.decisionsThat(Decision.IsMistake) }

// BlindClicks returns the guesses that came before the first opening.
func (r *Report) BlindClicks() []Decision {
	return r.decisionsThat(func(d Decision) bool { return d.Blind })
}

// KeyMoments returns, in order, the last blind click, every other move that was not proved, and up to three notably long thinks.
func (r *Report) KeyMoments() []Decision {
	moments := append(r.decisionsThat(func(d Decision) bool { return d.Kind != Proved && !d.Blind }), r.longThinks...)
	if blind := r.BlindClicks(); len(blind) > 0 {
		moments = append(moments, blind[len(blind)-1])
	}
	slices.SortFunc(moments, func(a, b Decision) int { return a.Move - b.Move })
	return moments
}

func (r *Report) decisionsThat(fit func(Decision) bool) (found []Decision) {
	for _, d := range r.Decisions {
		if fit(d) {
			found = append(found, d)
		}
	}
	return found
}

// notablyLong picks from some slow moves, given the thinks of the whole game. It reorders both.
func notablyLong(slow []Decision, thinks []time.Duration) []Decision {
	if len(slow) == 0 {
		return nil
	}
	slices.Sort(thinks)
	median := thinks[(len(thinks)-1)/2]
	slow = slices.DeleteFunc(slow, func(d Decision) bool { return d.Think/longThinkRatio < median })
	slices.SortStableFunc(slow, func(a, b Decision) int { return cmp.Compare(b.Think, a.Think) })
	return slices.Clone(slow[:min(len(slow), mostLongThinks)])
}
