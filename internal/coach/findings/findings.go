package findings

import (
	"math"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/review"
)

// Kind is what a finding is about. Its values are those of the stats command's JSON.
type Kind string

// The first four are trends, and the rest are costs. So is each [review.HabitKind].
const (
	Faster          Kind = "faster"
	Slower          Kind = "slower"
	WinsMore        Kind = "wins_more"
	WinsLess        Kind = "wins_less"
	MissedPattern   Kind = "missed_pattern"
	AvoidableLosses Kind = "avoidable_losses"
	SlowPattern     Kind = "slow_pattern"
	NeedlessRisks   Kind = "needless_risks"
)

// Finding is one thing that the games support. Its zero value is none.
type Finding struct {
	Kind    Kind
	Pattern solver.Pattern
	// Amount is a share of speed or of games for a trend, the seconds a game for a slow pattern or a habit, or the needless risks a win.
	Amount float64
	// Count and Of are the misses among a pattern's moves, the avoidable losses among all, or a habit's clicks or pauses a game.
	Count, Of int
	// Since divides the later games from the earlier.
	Since time.Time
	// Habit is set for its kinds, and Change is the share by which it has clearly grown since, or shrunk if negative.
	Habit  review.Habit
	Change float64
}

// Findings are the clearest change, and what costs most now, the costliest first.
type Findings struct {
	Trend Finding
	Costs []Finding
	// IsTooSoon says that there are too few games for any trend.
	IsTooSoon bool
}

// Find takes the games of one size, the earliest first.
func Find(games []Game) Findings {
	f := Findings{IsTooSoon: len(games) < fewestValues}
	speed, winning := speedTrend(games), winTrend(latest(games))
	f.Trend = speed
	if speed.Kind != Faster && winning.Kind == WinsMore || speed.Kind == "" {
		f.Trend = winning
	}
	wins := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return !g.IsWon })
	others := slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return g.IsWon })
	lately := slices.Concat(recent(wins), recent(others))
	losses, times := avoidableLosses(recent(latest(games))), habits(wins)
	isRacer := len(times) > 0 && (times[0].Habit.IsCompared || times[0].Habit.IsFastest)
	risks := []Finding{losses, missedPattern(lately)}
	times = append(times, slowPattern(lately))
	f.Costs = slices.Concat(risks, times)
	if isRacer && losses.Kind == "" {
		f.Costs = slices.Concat(times, risks) // A fast player who loses little is first told of time.
	}
	f.Costs = slices.DeleteFunc(f.Costs, func(cost Finding) bool { return cost.Kind == "" })
	return f
}

// recent returns the later half, or more if that is few.
func recent(games []Game) []Game {
	const fewest = 100
	return games[max(len(games)-max(len(games)/2, fewest), 0):]
}

// shiftOf measures each game against the mean of its kind of board, so that a move to easier boards is no progress.
func shiftOf(games []Game, measure func(Game) (value float64, counts bool)) (difference float64, since time.Time) {
	var counted []Game
	var values []float64
	byKind := make(map[game.Dealing][]float64)
	for _, g := range games {
		if value, counts := measure(g); counts {
			counted, values, byKind[g.Dealing] = append(counted, g), append(values, value), append(byKind[g.Dealing], value)
		}
	}
	means := make(map[game.Dealing]float64)
	for kind, own := range byKind {
		means[kind] = mean(own)
	}
	for i, g := range counted {
		values[i] -= means[g.Dealing]
	}
	if difference = shift(values); difference == 0 {
		return 0, time.Time{}
	}
	return difference, counted[len(counted)/2].Ended
}

// leastShift is the smallest change that is worth a word.
const leastShift = 0.05

func speedTrend(games []Game) Finding {
	difference, since := shiftOf(games, func(g Game) (float64, bool) {
		return math.Log(float64(g.BBBV) / g.Time.Seconds()), g.IsWon && g.Time > 0 && g.BBBV > 0
	})
	switch {
	case difference >= leastShift:
		return Finding{Kind: Faster, Amount: math.Expm1(difference), Since: since}
	case difference <= -leastShift:
		return Finding{Kind: Slower, Amount: -math.Expm1(difference), Since: since}
	}
	return Finding{}
}

func winTrend(games []Game) Finding {
	difference, since := shiftOf(games, func(g Game) (won float64, counts bool) {
		if g.IsWon {
			won = 1
		}
		return won, !g.IsLoneReplay
	})
	switch {
	case difference >= leastShift:
		return Finding{Kind: WinsMore, Amount: difference, Since: since}
	case difference <= -leastShift:
		return Finding{Kind: WinsLess, Amount: -difference, Since: since}
	}
	return Finding{}
}

// missedPattern finds the pattern with the most misses beyond its share of them. Nearly everyone misses
// two numbers more often than one, so that share goes by how often tournament players miss each.
func missedPattern(games []Game) (worst Finding) {
	const fewestMisses, mostChance, leastRatio = 5, 0.001, 1.5
	tallies := Tallies(games)
	usualMisses := func(pattern solver.Pattern) float64 {
		return float64(tallies[pattern].Seen) * review.TournamentMissRate(pattern)
	}
	allMisses, allUsual, mostExcess := 0, 0.0, 0.0
	for _, pattern := range solver.Patterns() {
		allMisses, allUsual = allMisses+tallies[pattern].Seen-tallies[pattern].Solved, allUsual+usualMisses(pattern)
	}
	for _, pattern := range solver.Patterns() {
		tally := tallies[pattern]
		misses, share := tally.Seen-tally.Solved, usualMisses(pattern)/allUsual
		if misses < fewestMisses || share >= 1 || float64(misses) < leastRatio*usualMisses(pattern) {
			continue
		}
		if excess := float64(misses) - share*float64(allMisses); excess > mostExcess && chanceOfAtLeast(misses, allMisses, share) < mostChance {
			worst, mostExcess = Finding{Kind: MissedPattern, Pattern: pattern, Count: misses, Of: tally.Seen}, excess
		}
	}
	return worst
}

// avoidableLosses finds that most losses were avoidable, unless losses are too rare to cost much.
func avoidableLosses(games []Game) Finding {
	const mostChance, leastShareOfGames = 0.005, 0.1
	f := Finding{Kind: AvoidableLosses}
	for _, g := range games {
		switch g.Ending {
		case review.LostToBlunder, review.LostToNeedlessRisk:
			f.Count, f.Of = f.Count+1, f.Of+1
		case review.LostToForcedGuess:
			f.Of++
		}
	}
	if float64(f.Count) < leastShareOfGames*float64(len(games)) || chanceOfAtLeast(f.Count, f.Of, 0.5) >= mostChance {
		return Finding{}
	}
	return f
}

// slowPattern compares each pattern's time, as a multiple of the player's time for a single number, with the tournament's ratio.
func slowPattern(games []Game) (worst Finding) {
	const leastRatio, leastSeconds = 1.25, 0.5
	for _, pattern := range solver.Patterns()[1:] {
		theirRatio := review.TournamentRatio(pattern)
		var logRatios []float64
		lost := 0.0
		for _, g := range games {
			if own, single := g.Patterns[pattern], g.Patterns[solver.Single]; theirRatio > 0 && own.Solved > 0 && single.Solved > 0 {
				allowed := theirRatio * single.Typical().Seconds()
				logRatios = append(logRatios, math.Log(own.Typical().Seconds()/allowed))
				lost += float64(own.Solved) * (own.Typical().Seconds() - allowed) / float64(len(games))
			}
		}
		if lost > max(worst.Amount, leastSeconds) && isClearlyAbove(logRatios, math.Log(leastRatio)) {
			worst = Finding{Kind: SlowPattern, Pattern: pattern, Amount: lost}
		}
	}
	return worst
}
