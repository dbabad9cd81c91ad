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
	// Mistake is the costliest of a cause that is a risk. Lost is the time that a pattern took beyond the player's own pace.
	Mistake Decision
	Lost    time.Duration
	Habit   Habit
	// weight is the share of the game that it cost, or put at stake.
	weight float64
}

// Advise returns the costliest risk or the costliest slowness. In a game that was not won, risk comes first.
func (r *Report) Advise() Advice {
	byRisk, byTime := r.costliestRisk(), r.costliestTime()
	if byRisk.Cause == NoCause || r.Ending == Won && byTime.weight > byRisk.weight {
		return byTime
	}
	return byRisk
}

// AlsoAdvise returns a habit that stands out in a game whose advice is about something else.
// The pace is left out, as nearly every game could be quicker.
func (r *Report) AlsoAdvise() Advice {
	byTime := r.costliestTime()
	if byTime.Cause != SlowHabit || byTime.Habit.Kind == SlowPace || byTime.weight < notableWeight || r.Advise().Cause == SlowHabit {
		return Advice{}
	}
	return byTime
}

// IsTimed reports whether the game's time was all the player's own, and long enough to be split and judged.
func (r *Report) IsTimed() bool {
	return !r.hadHelp && r.Ending != FalseStart && r.Split[Useful].Count >= fewestClicks && r.Split.Time() > 0
}

// habit returns the weightiest, if any. Pauses are none if the longest was spent on a forced guess,
// and nor are flags in a game that ended before they could be used.
func (r *Report) habit() Habit {
	wasStuck := len(r.Pauses) > 0 && slices.MaxFunc(r.Pauses, func(a, b Pause) int { return cmp.Compare(a.Length, b.Length) }).IsStuck
	for _, habit := range Tournament.Habits(r.Size, r.Effort, 1) {
		isExcused := habit.Kind == LongPauses && wasStuck || habit.Kind == UnusedFlags && r.Ending != Won
		if !isExcused {
			return habit
		}
	}
	return Habit{}
}

func (r *Report) costliestTime() Advice {
	if !r.IsTimed() || r.WasAway() {
		return Advice{}
	}
	worst := r.slowestPattern()
	worst.weight = worst.Lost.Seconds() / r.Split.Time().Seconds()
	// A slow pattern is the cause of pauses and of a slow pace, and so says more than they do.
	if habit := r.habit(); habit.Weight > 2*worst.weight {
		worst = Advice{Cause: SlowHabit, Habit: habit, weight: habit.Weight}
	}
	if worst.weight < leastWeight {
		return Advice{}
	}
	return worst
}

// costliestRisk adds up the mistakes of each cause.
func (r *Report) costliestRisk() (worst Advice) {
	type key struct {
		Cause
		solver.Pattern
	}
	sums := map[key]Advice{}
	for _, mistake := range r.Mistakes() {
		cause, pattern := r.causeOf(mistake)
		sum, stake := sums[key{cause, pattern}], r.stakeOf(mistake)
		if sum.Cause == NoCause || stake >= r.stakeOf(sum.Mistake) {
			sum.Cause, sum.Pattern, sum.Mistake = cause, pattern, mistake
		}
		sum.weight += (1 - sum.weight) * stake
		if sums[key{cause, pattern}] = sum; sum.weight >= worst.weight {
			worst = sum
		}
	}
	return worst
}

// stakeOf is the share of the game that a mistake could be expected to cost. A racer who loses starts again, and so stakes only the time so far.
func (r *Report) stakeOf(mistake Decision) float64 {
	switch {
	case mistake.Lost:
		return 1
	case r.isRacing():
		return mistake.addedRisk() * mistake.At.Seconds() / max(r.Split.Time(), mistake.At, 1).Seconds()
	}
	return mistake.addedRisk()
}

func (r *Report) isRacing() bool { return r.readsSinglesWithin(2 * TournamentTime(solver.Single)) }

func (r *Report) readsSinglesWithin(typical time.Duration) bool {
	singles := r.Patterns[solver.Single]
	return singles.Solved > 0 && singles.Typical() <= typical
}

// causeOf blames no pattern that the player shows they can read, nor one that a racer passed over once.
func (r *Report) causeOf(mistake Decision) (Cause, solver.Pattern) {
	const fluentTime, clearRise = 800 * time.Millisecond, 0.05
	isSingle, tally := mistake.Pattern == solver.Single, r.Patterns[mistake.Pattern]
	switch {
	case mistake.Kind == PoorGuess && mistake.Verdict.LaterRisk > mistake.Verdict.Risk+clearRise: // Only waiting would have shown it to be poor.
		return Haste, ""
	case mistake.Kind == PoorGuess:
		return Guessing, ""
	case mistake.Verdict.Kind == game.WrongChord && (mistake.Pattern == "" || isSingle):
		return WrongFlag, ""
	case mistake.Pattern == "", isSingle && r.readsSinglesWithin(fluentTime), !mistake.Lost && r.isRacing() && tally.Seen-tally.Solved < 2:
		return Haste, ""
	}
	return MissedPattern, mistake.Pattern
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
