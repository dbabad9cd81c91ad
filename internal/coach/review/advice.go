package review

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/game"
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
	// WrongFlag is a chord on one, where no pattern was missed.
	WrongFlag
	// Guessing is the risk of poor guesses, beyond that of the best.
	Guessing
	// SlowPattern is time at one pattern.
	SlowPattern
	// SlowHabit is time that a way of clicking takes.
	SlowHabit
)

// Advice names what cost a game most, in risk or in time.
type Advice struct {
	Cause   Cause
	Pattern solver.Pattern
	// Risk is the chance of losing that it brought, and Lost the time that it took beyond the player's own pace.
	Risk  float64
	Lost  time.Duration
	Habit Habit
}

// Advise returns the costliest risk or the costliest slowness. A risk of 10% counts as 10% of the game's time.
func (r *Report) Advise() Advice {
	byRisk := r.costliestRisk()
	byTime, timeShare := r.costliestTime()
	if byTime.Cause != NoCause && timeShare > byRisk.Risk && (r.Ending == Won || byRisk.Cause == NoCause) {
		return byTime
	}
	return byRisk
}

// IsTimed reports whether the game's time was all the player's own, and long enough to be split and judged.
func (r *Report) IsTimed() bool {
	return !r.hadHelp && r.Ending != FalseStart && r.Split[Useful].Count >= fewestClicks && r.Split.Time() > 0
}

// habit returns the weightiest, if any. Pauses are none if the longest was spent on a forced guess, and nor is a champion's pace.
func (r *Report) habit() Habit {
	isExcused := len(r.Pauses) > 0 && slices.MaxFunc(r.Pauses, func(a, b Pause) int { return cmp.Compare(a.Length, b.Length) }).IsStuck
	for _, habit := range Tournament.Habits(r.Size, r.Effort, 1) {
		if (habit.Kind != LongPauses || !isExcused) && (habit.Kind != SlowPace || !habit.IsFastest) {
			return habit
		}
	}
	return Habit{}
}

// costliestTime also returns the share of the game's time by which it stands out.
func (r *Report) costliestTime() (Advice, float64) {
	if !r.IsTimed() || r.WasAway() {
		return Advice{}, 0
	}
	worst := r.slowestPattern()
	share := worst.Lost.Seconds() / r.Split.Time().Seconds()
	// A slow pattern is the cause of pauses and of a slow pace, and so says more than they do.
	if habit := r.habit(); habit.Weight > 2*share {
		worst, share = Advice{Cause: SlowHabit, Habit: habit}, habit.Weight
	}
	if share < leastWeight {
		return Advice{}, 0
	}
	return worst, share
}

func (r *Report) costliestRisk() (worst Advice) {
	risks := map[Advice]float64{}
	for _, d := range r.Mistakes() {
		cause, risk := r.causeOf(d), d.Verdict.Risk
		if cause.Cause == Guessing {
			risk = max(risk-d.Verdict.Best.Risk, 0.01) // A guess can be poor at the lowest risk, for telling less.
		}
		risks[cause] = 1 - (1-risks[cause])*(1-risk)
		if d.Kind == Blunder { // Even a chord that looked like a mere risk was bound to lose.
			risks[cause] = 1
		}
		if risks[cause] >= worst.Risk {
			worst = Advice{Cause: cause.Cause, Pattern: cause.Pattern, Risk: risks[cause]}
		}
	}
	// If no one cause has most of a win's risk, it is a habit, and no pattern is to blame. Nor is one that a racer passed over once.
	needless := r.decisionsThat(func(d Decision) bool { return d.IsMistake() && d.Kind == NeedlessRisk })
	sum := 0.0
	for _, d := range needless {
		sum += d.Verdict.Risk
	}
	tally := r.Patterns[worst.Pattern]
	isPassedOver := worst.Cause == MissedPattern && tally.Seen-tally.Solved < 2 && r.readsSinglesWithin(2*TournamentTime(solver.Single))
	if len(needless) > 0 && worst.Risk < 1 && (worst.Cause == Haste || r.Ending == Won && (worst.Risk < sum/2 || isPassedOver)) {
		return Advice{Cause: Haste, Risk: chanceOfLosing(needless)}
	}
	return worst
}

func (r *Report) readsSinglesWithin(typical time.Duration) bool {
	const fewestMoves = 20
	singles := r.Patterns[solver.Single]
	return singles.Solved >= fewestMoves && singles.Typical() <= typical
}

func (r *Report) causeOf(mistake Decision) Advice {
	const fluentTime = 800 * time.Millisecond
	switch {
	case mistake.Kind == PoorGuess:
		return Advice{Cause: Guessing}
	case mistake.Verdict.Finding == game.WrongChord && (mistake.Pattern == "" || mistake.Pattern == solver.Single):
		return Advice{Cause: WrongFlag}
	case mistake.Pattern == "", mistake.Pattern == solver.Single && r.readsSinglesWithin(fluentTime):
		return Advice{Cause: Haste}
	}
	return Advice{Cause: MissedPattern, Pattern: mistake.Pattern}
}

// slowestPattern compares each pattern's time, as a multiple of the player's time for a single number, with [TournamentRatio].
func (r *Report) slowestPattern() (worst Advice) {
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
	return r.Ending == Won && !r.hadHelp && r.Counts[Proved] > 0 && len(r.Mistakes()) == 0 && len(r.TooHard) == 0 && !r.Partial
}
