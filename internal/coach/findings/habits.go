package findings

import (
	"math"
	"slices"
	"time"

	"minesweeper/internal/coach/review"
)

// habits finds where the time of the recent wins goes, and how each such habit has changed over all of them.
func habits(wins []Game) (found []Finding) {
	const fewestWins = 10
	wins = slices.DeleteFunc(slices.Clone(wins), func(g Game) bool { return g.Split.Time() <= 0 || g.WasAway() }) // With no time, it is not reviewed yet.
	if len(wins) < fewestWins {
		return nil
	}
	var effort review.Effort
	for _, g := range recent(wins) {
		effort = effort.Plus(g.Effort)
	}
	for _, habit := range review.Tournament.Habits(wins[0].Dealing.Size, effort, len(recent(wins))) {
		f := Finding{Kind: Kind(habit.Kind), Habit: habit, Amount: habit.Own.Time.Seconds(), Count: habit.Own.Count}
		f.Change, f.Since = changeOf(habit.Kind, wins)
		found = append(found, f)
	}
	if len(found) > 0 && found[0].Habit.IsFastest {
		found = append(found, needlessRisks(recent(wins)))
	}
	return found
}

// needlessRisks is for the fastest, who have little time left to gain. Nearly every racer takes such risks, so it sets no other apart.
func needlessRisks(wins []Game) Finding {
	const leastAWin = 0.5
	risks := 0
	for _, g := range wins {
		risks += g.Counts[review.NeedlessRisk]
	}
	if each := float64(risks) / float64(len(wins)); each >= leastAWin {
		return Finding{Kind: NeedlessRisks, Amount: each, Count: risks, Of: len(wins)}
	}
	return Finding{}
}

func changeOf(kind review.HabitKind, wins []Game) (change float64, since time.Time) {
	measure := func(g Game) (float64, bool) {
		spent := g.Split[kind.Part()]
		switch kind {
		case review.ExtraClicks:
			return g.ClickRate(), true
		case review.SlowPace:
			return spent.Time.Seconds() / float64(max(spent.Count, 1)), true
		}
		return spent.Time.Seconds() / float64(max(g.Solved, 1)), true
	}
	var earlier []float64
	for _, g := range wins[:len(wins)/2] {
		value, _ := measure(g)
		earlier = append(earlier, value)
	}
	difference, since := shiftOf(wins, measure)
	if before := mean(earlier); before > 0 && math.Abs(difference) >= leastShift*before {
		return max(difference/before, -1), since
	}
	return 0, time.Time{}
}
