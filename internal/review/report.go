package review

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// A think is notably long if it takes shortestLongThink, and longThinkRatio times the game's median.
const (
	shortestLongThink = 3 * time.Second
	longThinkRatio    = 3
	mostLongThinks    = 3
)

// Report is the review of a game.
type Report struct {
	// Counts has the rated moves by Kind, decisions or not.
	Counts [len(kindKeys)]int
	// Helped is how many moves help gave. They are in no other count.
	Helped int
	// Status is how the game stands after its last move.
	Status game.Status
	// Decisions are the moves that were not proved, and those made at level 2 or more, in order.
	Decisions []Decision
	// Openings are the times of the moves that opened cells.
	Openings []time.Duration
	// Patterns counts each position once, under its easiest pattern.
	Patterns map[solver.Pattern]Tally
	// Unrated are the risks that are neither good nor bad: a first click that lost, and moves at the solver's work limit.
	Unrated []Unrated

	// longThinks are the longest first. They need not be decisions.
	longThinks []Decision
}

// Tally is how a player fared with one pattern.
type Tally struct {
	Seen, Solved int
	// Time is the thinking over those that were solved.
	Time time.Duration
}

// Missed is how often a risk was taken, or help was used, where the pattern gave a safe cell.
func (t Tally) Missed() int { return t.Seen - t.Solved }

// Unrated is a risk that has no Kind. Its fields are as in a [Decision].
type Unrated struct {
	Move    int
	At      time.Duration
	Verdict game.Verdict
}

// Accuracy is the share of decisions that were no mistake. It reports false if there was no decision.
func (r *Report) Accuracy() (share float64, ok bool) {
	if len(r.Decisions) == 0 {
		return 0, false
	}
	return float64(len(r.Decisions)-len(r.Mistakes())) / float64(len(r.Decisions)), true
}

// Mistakes returns the poor guesses, needless risks and blunders, in order.
func (r *Report) Mistakes() []Decision {
	return r.decisionsThat(func(d Decision) bool { return d.Kind.IsMistake() })
}

// KeyMoments returns, in order, every mistake, each good guess that lost, and up to three notably long thinks.
func (r *Report) KeyMoments() []Decision {
	moments := append(r.decisionsThat(Decision.wentWrong), r.longThinks...)
	slices.SortFunc(moments, func(a, b Decision) int { return a.Move - b.Move })
	return moments
}

func (d Decision) wentWrong() bool { return d.Kind.IsMistake() || d.Lost }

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

// ToPractise returns what was behind the most mistakes, and of two such the later. With no mistake, it
// is the pattern of the longest think that needed more than single numbers. Both are zero if there is nothing.
func (r *Report) ToPractise() (pattern solver.Pattern, guessing bool) {
	misses, most := map[solver.Pattern]int{}, 0
	for _, d := range r.Mistakes() {
		misses[d.Pattern]++
		if misses[d.Pattern] >= most {
			pattern, most = d.Pattern, misses[d.Pattern]
		}
	}
	if most > 0 {
		return pattern, pattern == ""
	}
	for _, d := range r.longThinks {
		if d.Kind == Proved && d.Level > 1 {
			return d.Pattern, false
		}
	}
	return "", false
}

// Summary gives the accuracy, and says if some moves were too hard to rate.
func (r *Report) Summary() string {
	summary := text.Get("review.no_decision")
	if share, ok := r.Accuracy(); ok {
		summary = text.Get("review.accuracy", "Share", wholePercent(share), "Count", len(r.Decisions))
	}
	tooHard := 0
	for _, u := range r.Unrated {
		if u.Verdict.Finding == game.TooHard {
			tooHard++
		}
	}
	if tooHard == 0 {
		return summary
	}
	return text.Sentences(summary, text.Get("review.too_hard", "Count", tooHard))
}

// wholePercent never rounds a mistake away.
func wholePercent(share float64) string {
	if share < 1 {
		share = min(share, 0.99)
	}
	return text.Share(share, 0)
}

// Advice is one sentence on what to practise.
func (r *Report) Advice() string {
	switch pattern, guessing := r.ToPractise(); {
	case guessing:
		return text.Get("review.practise_guessing")
	case pattern != "":
		return text.Get("review.practise." + strings.ReplaceAll(string(pattern), " ", "_"))
	}
	return text.Get("review.nothing_to_practise")
}
