package coach

import (
	"slices"
	"time"

	"minesweeper/game/solver"
)

// MaxStrength is the strength of a pattern that is mastered.
const MaxStrength = 5

// restDays is how long a pattern rests, by its strength.
var restDays = [MaxStrength + 1]time.Duration{0, 1, 3, 7, 21, 60}

// restLeeway lets someone who plays each evening come a little earlier than the day before.
const restLeeway = 4 * time.Hour

// Skill is how a player does at one pattern.
type Skill struct {
	Pattern      solver.Pattern
	Seen, Solved int
	// Time is the sum over the times that it was solved.
	Time time.Duration
	// Strength is from 0 to MaxStrength, and says how long the pattern may rest.
	Strength int
	// Missed holds from a miss until the next right answer.
	Missed bool
	// Due is when to practise it again.
	Due time.Time
}

// isReliable reports whether misses are rare enough to be slips of the hand.
func isReliable(seen, solved int) bool {
	const triesPerSlip = 20
	return seen >= triesPerSlip*max(seen-solved, 1)
}

// NoteDrill records one drill.
func NoteDrill(skill *Skill, solved bool, took time.Duration, now time.Time) {
	if solved {
		NoteGame(skill, 1, 1, took, now)
	} else {
		NoteGame(skill, 1, 0, 0, now)
	}
}

// NoteGame records how often a real game called for a pattern, how often it was solved, and how long those took in all.
// Any miss makes the pattern due at once. A game without one lengthens its rest, but only if it was due.
func NoteGame(skill *Skill, seen, solved int, took time.Duration, now time.Time) {
	if seen <= 0 {
		return
	}
	skill.Seen += seen
	skill.Solved += solved
	if solved > 0 {
		skill.Time += took
	}
	switch {
	case solved < seen && isReliable(seen, solved):
		// Slips cost one step, however many come before the next right answer.
		if !skill.Missed {
			skill.Strength = max(skill.Strength-1, 0)
		}
		skill.Missed, skill.Due = true, now
	case solved < seen:
		skill.Strength, skill.Missed, skill.Due = 0, true, now
	case skill.isDue(now):
		skill.Strength, skill.Missed = min(skill.Strength+1, MaxStrength), false
		skill.Due = now.Add(restDays[skill.Strength]*24*time.Hour - restLeeway)
	}
}

func (s Skill) isDue(now time.Time) bool {
	return s.Missed || s.Seen > 0 && !now.Before(s.Due)
}

// Standing is a player's progress at one pattern.
type Standing struct {
	Pattern      solver.Pattern
	Seen, Solved int
	// Average is the time of a right answer, or 0 if there was none.
	Average time.Duration
	// Strength is from 0 to MaxStrength.
	Strength int
	// Due is when to practise it again. A pattern that was never seen is not due.
	Due   time.Time
	IsDue bool
}

// Standings returns the progress at every pattern, the easiest first.
func Standings(skills []Skill, now time.Time) []Standing {
	var standings []Standing
	for _, skill := range everySkill(skills) {
		standing := Standing{
			Pattern: skill.Pattern, Seen: skill.Seen, Solved: skill.Solved,
			Strength: skill.Strength, Due: skill.Due, IsDue: skill.isDue(now),
		}
		if skill.Solved > 0 {
			standing.Average = skill.Time / time.Duration(skill.Solved)
		}
		standings = append(standings, standing)
	}
	return standings
}

// everySkill returns a skill for each pattern, met or not, the easiest first.
func everySkill(stored []Skill) []Skill {
	var skills []Skill
	for _, pattern := range solver.Patterns() {
		skills = append(skills, skillAt(stored, pattern))
	}
	return skills
}

func skillAt(stored []Skill, pattern solver.Pattern) Skill {
	if i := slices.IndexFunc(stored, func(s Skill) bool { return s.Pattern == pattern }); i >= 0 {
		return stored[i]
	}
	return Skill{Pattern: pattern}
}
