package findings

import (
	"math"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
)

// Pattern is how a player does at one pattern.
type Pattern struct {
	Pattern solver.Pattern
	// Strength is from 0 to [coach.MaxStrength].
	Strength int
	IsDue    bool
	// Seen, Solved and Time are from the latest games if IsFromGames. Otherwise they are from all that
	// the coach has noted, which IsFromPractice says was no game.
	Seen, Solved                int
	Time                        time.Duration
	IsFromGames, IsFromPractice bool
	// Course is the seconds for a move over runs of games, and Gain the share by which it clearly got faster, or slower if negative.
	Course []float64
	Gain   float64
}

// Patterns takes the games with the earliest first.
func Patterns(games []Game, skills []coach.Skill, now time.Time) (patterns []Pattern) {
	tallies := Tallies(games)
	for _, skill := range coach.EverySkill(skills) {
		tally := tallies[skill.Pattern]
		p := Pattern{
			Pattern: skill.Pattern, Strength: max(skill.Strength, strengthOf(tally)), IsDue: skill.IsDue(now),
			Seen: tally.Seen, Solved: tally.Solved, Time: tally.Typical(), IsFromGames: tally.Seen > 0,
		}
		if tally.Seen == 0 {
			p.Seen, p.Solved, p.Time, p.IsFromPractice = skill.Seen, skill.Solved, skill.Average(), skill.Seen > 0 && skill.Drilled == skill.Seen
		}
		p.traceTime(games)
		patterns = append(patterns, p)
	}
	return patterns
}

// strengthOf is what games alone show, imported ones too, which the schedule of practice never hears of.
func strengthOf(t review.Tally) (strength int) {
	steps := [coach.MaxStrength]struct{ solved, percent int }{{1, 0}, {5, 70}, {15, 85}, {40, 93}, {100, 97}}
	for _, step := range steps {
		if t.Solved >= step.solved && 100*t.Solved >= step.percent*t.Seen {
			strength++
		}
	}
	return strength
}

func (p *Pattern) traceTime(games []Game) {
	var logTimes []float64
	for _, g := range games {
		if tally := g.Patterns[p.Pattern]; tally.Solved > 0 {
			logTimes = append(logTimes, tally.LogTime/float64(tally.Solved))
		}
	}
	if len(logTimes) < fewestValues {
		return
	}
	for _, logTime := range runMeans(logTimes, 2*runs) {
		p.Course = append(p.Course, math.Exp(logTime))
	}
	if difference := shift(logTimes); math.Abs(difference) >= leastShift {
		p.Gain = math.Expm1(-difference)
	}
}
