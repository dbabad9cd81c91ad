package review

import (
	"cmp"
	"time"

	"minesweeper/game/solver"
)

// Cause is what cost a game most.
type Cause int

const (
	// NoCause is for a game in which nothing stands out.
	NoCause Cause = iota
	// MissedPattern is risk that a pattern at its place would have spared.
	MissedPattern
	// Haste is risk that was taken while a safe cell waited elsewhere, or beside a single number that the player can read.
	Haste
	// Guessing is the risk of poor guesses, beyond that of the best.
	Guessing
	// SlowPattern is time.
	SlowPattern
)

// Advice names what cost a game most, in risk or in time.
type Advice struct {
	Cause   Cause
	Pattern solver.Pattern
	// Risk is the chance of losing that it brought, and Lost the time that it took beyond the player's own pace.
	Risk float64
	Lost time.Duration
}

// Advise returns the costliest risk or the costliest slowness. A risk of 10% counts as 10% of the game's time.
func (r *Report) Advise() Advice {
	const leastShare = 0.04
	byRisk, byTime := r.costliestRisk(), r.costliestTime()
	timeShare := 0.0
	if byTime.Cause != NoCause {
		timeShare = byTime.Lost.Seconds() / r.Openings[len(r.Openings)-1].Seconds()
	}
	if timeShare >= leastShare && timeShare > byRisk.Risk && r.Ending != LostToBlunder && r.Ending != LostToNeedlessRisk {
		return byTime
	}
	return byRisk
}

func (r *Report) costliestRisk() (worst Advice) {
	risks := map[Advice]float64{}
	for _, d := range r.Mistakes() {
		cause, risk := r.causeOf(d), d.Verdict.Risk
		if cause.Cause == Guessing {
			risk = max(risk-d.Verdict.Best.Risk, 0.01) // A guess can be poor at the lowest risk, for telling less.
		}
		risks[cause] = 1 - (1-risks[cause])*(1-risk)
		if risks[cause] >= worst.Risk {
			worst = Advice{Cause: cause.Cause, Pattern: cause.Pattern, Risk: risks[cause]}
		}
	}
	// If no one cause has most of a win's risk, it is a habit, and no pattern is to blame.
	needless := r.decisionsThat(func(d Decision) bool { return d.IsMistake() && d.Kind == NeedlessRisk })
	sum := 0.0
	for _, d := range needless {
		sum += d.Verdict.Risk
	}
	if r.Ending == Won && len(needless) > 0 && (worst.Cause == Haste || worst.Risk < sum/2) {
		return Advice{Cause: Haste, Risk: chanceOfLosing(needless)}
	}
	return worst
}

func (r *Report) causeOf(mistake Decision) Advice {
	const fluentMoves, fluentTime = 20, 800 * time.Millisecond
	singles := r.Patterns[solver.Single]
	readsSingles := singles.Solved >= fluentMoves && singles.Typical() <= fluentTime
	switch {
	case mistake.Kind == PoorGuess:
		return Advice{Cause: Guessing}
	case mistake.Pattern == "", mistake.Pattern == solver.Single && readsSingles:
		return Advice{Cause: Haste}
	}
	return Advice{Cause: MissedPattern, Pattern: mistake.Pattern}
}

// costliestTime compares each pattern's time, as a multiple of the player's time for a single number, with [TournamentRatio].
func (r *Report) costliestTime() (worst Advice) {
	const leastLost, ratioWithoutAFigure = 1500 * time.Millisecond, 4
	singles := r.Patterns[solver.Single]
	if singles.Solved == 0 {
		return worst
	}
	for _, pattern := range solver.Patterns()[1:] {
		ratio, tally := cmp.Or(TournamentRatio(pattern), ratioWithoutAFigure), r.Patterns[pattern]
		allowed := time.Duration(ratio * float64(tally.Solved) * float64(singles.Time) / float64(singles.Solved))
		if lost := tally.Time - allowed; lost >= max(leastLost, worst.Lost) {
			worst = Advice{Cause: SlowPattern, Pattern: pattern, Lost: lost}
		}
	}
	return worst
}

// IsFlawless reports whether the player made every move alone, and no mistake in any.
func (r *Report) IsFlawless() bool {
	return r.Ending == Won && r.Helped == 0 && r.Counts[Proved] > 0 && len(r.Mistakes()) == 0 && len(r.TooHard) == 0 && !r.Partial
}
